import type { Unit } from '../../deployment/model.js';
import { resolvePath } from '../../tree/file-tree.js';
import { readDocuments } from '../../yaml/documents.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import type { Snapshot } from './snapshot.js';

/** A node, and the way to tell where a part of it is written. */
export interface Written {
  readonly node: YamlNode;
  readonly file: string;
  readonly lineOf: (node: YamlNode) => number;
}

/** A strategic merge patch, which is a map, or a JSON patch, which is a list. */
export interface Patch extends Written {
  /** Undefined where it applies to any. */
  readonly kind: string | undefined;
  readonly name: string | undefined;
}

export interface Overlay extends Written {
  /** In the order in which they apply. */
  readonly patches: readonly Patch[];
}

/** The kustomizations of the units that have one, with their patches. */
export async function loadOverlays({ sources }: Snapshot, units: Iterable<Unit>): Promise<Map<Unit, Overlay>> {
  const own = [...units].filter(({ type }) => type === 'kustomize');
  const files = await sources.load(new Set(own.map(({ file }) => file)), readDocuments);
  const entries = (unit: Unit): YamlNode[] =>
    ['patchesStrategicMerge', 'patches', 'patchesJson6902'].flatMap((key) =>
      itemsOf(valueAt(files.get(unit.file)?.roots[0], key)),
    );
  const pathOf = (unit: Unit, entry: YamlNode): string | undefined => {
    const written = textOf(entry.type === 'scalar' ? entry : valueAt(entry, 'path'));
    return written === undefined || /\n|: /.test(written) ? undefined : resolvePath(unit.path, written);
  };
  const paths = own.flatMap((unit) => entries(unit).flatMap((entry) => pathOf(unit, entry) ?? []));
  const patchFiles = await sources.load(new Set(paths), readDocuments);

  const overlays = new Map<Unit, Overlay>();
  for (const unit of own) {
    const { file } = unit;
    const { roots: [node] = [], lineOf } = files.get(file) ?? {};
    if (!node || !lineOf) continue;
    const patches = entries(unit).flatMap((entry) => {
      const path = pathOf(unit, entry);
      if (path === undefined) return inlinePatches({ node: entry, file, lineOf });
      const documents = patchFiles.get(path);
      return documents?.roots.map((root) => patchOf({ node: root, file: path, lineOf: documents.lineOf }, entry)) ?? [];
    });
    overlays.set(unit, { node, file, lineOf, patches });
  }
  return overlays;
}

/** The patches that an entry of `patches` holds as text. */
export function inlinePatches({ node: entry, file, lineOf }: Written): Patch[] {
  const text = textOf(entry.type === 'scalar' ? entry : valueAt(entry, 'patch'));
  const roots = text === undefined ? [] : readDocuments(text).roots;
  return roots.map((node) => patchOf({ node, file, lineOf: () => lineOf(entry) }, entry));
}

function patchOf(written: Written, entry: YamlNode): Patch {
  const target = valueAt(entry, 'target');
  const name = target ? valueAt(target, 'name') : valueAt(written.node, 'metadata', 'name');
  return { ...written, kind: textOf(valueAt(target ?? written.node, 'kind')), name: textOf(name) };
}

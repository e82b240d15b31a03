import type { Unit } from '../../deployment/model.js';
import { type PatchEntry, patchesOf } from '../../tools/kustomize/kustomization.js';
import { resolvePath } from '../../tree/file-tree.js';
import { readDocuments } from '../../yaml/documents.js';
import { textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import type { AuditedTree } from './audited-tree.js';

/** A node, and the way to tell where a part of it is written. */
export interface SourceNode {
  readonly node: YamlNode;
  readonly file: string;
  readonly lineOf: (node: YamlNode) => number;
}

/** A strategic merge patch, which is a map, or a JSON patch, which is a list. */
export interface Patch extends SourceNode {
  /** Undefined where it applies to any. */
  readonly kind: string | undefined;
  readonly name: string | undefined;
}

export interface Overlay extends SourceNode {
  /** In the order in which they apply. */
  readonly patches: readonly Patch[];
}

/** The kustomizations of the units that have one, with their patches. */
export async function loadOverlays({ sources }: AuditedTree, units: Iterable<Unit>): Promise<Map<Unit, Overlay>> {
  const own = [...units].filter(({ type }) => type === 'kustomize');
  const files = await sources.load(new Set(own.map(({ file }) => file)), readDocuments);
  const entries = (unit: Unit): PatchEntry[] => patchesOf(files.get(unit.file)?.roots[0]);
  const pathOf = (unit: Unit, { path }: PatchEntry): string | undefined => path && resolvePath(unit.path, path);
  const paths = own.flatMap((unit) => entries(unit).flatMap((entry) => pathOf(unit, entry) ?? []));
  const patchFiles = await sources.load(new Set(paths), readDocuments);

  const overlays = new Map<Unit, Overlay>();
  for (const unit of own) {
    const { file } = unit;
    const { roots: [node] = [], lineOf } = files.get(file) ?? {};
    if (!node || !lineOf) continue;
    const patches = entries(unit).flatMap((entry) => {
      const path = pathOf(unit, entry);
      if (path === undefined) return inlinePatches(entry, { node, file, lineOf });
      const documents = patchFiles.get(path);
      return documents?.roots.map((root) => patchOf({ node: root, file: path, lineOf: documents.lineOf }, entry)) ?? [];
    });
    overlays.set(unit, { node, file, lineOf, patches });
  }
  return overlays;
}

/** The patches that an entry holds as text. */
export function inlinePatches(entry: PatchEntry, { file, lineOf }: SourceNode): Patch[] {
  const { roots } = readDocuments(textOf(entry.inline) ?? '');
  return roots.map((node) => patchOf({ node, file, lineOf: () => lineOf(entry.node) }, entry));
}

function patchOf(written: SourceNode, { target }: PatchEntry): Patch {
  const name = target ? valueAt(target, 'name') : valueAt(written.node, 'metadata', 'name');
  return { ...written, kind: textOf(valueAt(target ?? written.node, 'kind')), name: textOf(name) };
}

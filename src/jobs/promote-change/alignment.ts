// Renames the source's namespaces, resources and files to the destination's, so that their texts can be compared.
import { posix } from 'node:path';
import type { Route, Stages } from '../../environments/stages.js';
import { readRoots } from '../../kubernetes/members.js';
import { resourceId, resourcesIn } from '../../kubernetes/resource-id.js';
import {
  type Affixes,
  affixesOf,
  KUSTOMIZATION_NAMES,
  kustomizationIn,
  namingOf,
} from '../../tools/kustomize/kustomization.js';
import { type FileTree, isRegularFile, isWithin, pathsUnder, resolvePath } from '../../tree/file-tree.js';
import { below, childOf } from '../../tree/paths.js';
import { isManifestPath } from '../../yaml/files.js';
import { textOf, walk, type YamlNode } from '../../yaml/node.js';
import { applySplices, type Splice } from '../../yaml/splice.js';

/** `key` is empty for an element of a list. */
export type Rename = (key: string, text: string) => string;

export const isNameKey = (key: string): boolean => /^name$|[a-z]Name$/.test(key) && key !== 'newName';

/** `text` with its one-line values renamed in place. */
export function renamed(text: string, rename: Rename): string {
  const splices: Splice[] = [];
  const visit = (key: string, node: YamlNode): void => {
    if (node.type !== 'scalar' || node.text.includes('\n')) return;
    const [{ start, end }, to] = [node, rename(key, node.text)];
    if (to !== node.text) splices.push({ start, end, text: text.slice(start, end).replace(node.text, () => to) });
  };
  for (const root of readRoots(text) ?? []) {
    walk(root, (node) => {
      if (node.type === 'map') for (const { key, value } of node.pairs) visit(textOf(key) ?? '', value);
      if (node.type === 'list') for (const item of node.items) visit('', item);
    });
  }
  return applySplices(text, splices);
}

/** The regular files of an environment, which is a directory or one file. */
export function filesOf(tree: FileTree, environment: string): string[] {
  return [environment, ...pathsUnder(tree, environment)].filter((path) => isRegularFile(tree, path));
}

/** What an overlay calls things. */
export interface Naming extends Affixes {
  readonly namespace: string | undefined;
  /** The names of the resources and patches in the overlay's own files. */
  readonly names: ReadonlySet<string | undefined>;
  readonly namespaces: ReadonlySet<string | undefined>;
}

export async function namesIn(tree: FileTree, environment: string): Promise<Naming> {
  const roots = new Map<string | undefined, YamlNode[]>();
  await tree.readEach(filesOf(tree, environment).filter(isManifestPath), (path, bytes) => {
    roots.set(path, readRoots(bytes.toString())?.flatMap(resourcesIn) ?? []);
  });
  const kustomization = roots.get(kustomizationIn(tree, environment))?.[0];
  const ids = [...roots.values()].flat().map(resourceId);
  return {
    namespace: textOf(namingOf(kustomization).namespace),
    ...affixesOf(kustomization),
    names: new Set(ids.map((id) => id?.name)),
    namespaces: new Set(ids.map((id) => id?.namespace)),
  };
}

export function alignNamespace(text: string, source: Naming, destination: Naming, stages: Stages): string {
  const known = [destination.namespace, ...destination.namespaces].filter((name) => name !== undefined);
  if (text === source.namespace && destination.namespace !== undefined) return destination.namespace;
  if (known.includes(text)) return text;
  if (known.includes(stages.translate(text))) return stages.translate(text);
  const [[theirs, ...more], [ours, ...others]] = [[...source.namespaces].filter(Boolean), [...new Set(known)]];
  return theirs === text && ours !== undefined && more.length + others.length === 0 ? ours : text;
}

/** The destination's file for one of the source's, whether or not it exists. */
export function counterpartOf(file: string, tree: FileTree, { from, to }: Route, stages: Stages): string {
  if (file === from) return to;
  const name = below(from, file);
  if (KUSTOMIZATION_NAMES.includes(name)) return kustomizationIn(tree, to) ?? childOf(to, name);
  const translated = childOf(to, stages.translate(name));
  const respelt = translated.replace(/\.ya?ml$/, (ending) => (ending === '.yml' ? '.yaml' : '.yml'));
  return [childOf(to, name), respelt].find((path) => tree.kind(path) && !tree.kind(translated)) ?? translated;
}

/** Gives the namespaces, resource names and file names in the source's files as the destination has them. */
export async function alignment(source: FileTree, tree: FileTree, route: Route, stages: Stages): Promise<Rename> {
  const [theirs, ours] = await Promise.all([namesIn(source, route.from), namesIn(tree, route.to)]);
  return (key, text) => {
    if (/namespace$/i.test(key)) return alignNamespace(text, theirs, ours, stages);
    if (isNameKey(key)) {
      const { prefix, suffix } = theirs;
      const isAffixed = prefix + suffix !== '' && text.startsWith(prefix) && text.endsWith(suffix);
      if (isAffixed) return ours.prefix + text.slice(prefix.length, text.length - suffix.length) + ours.suffix;
      return theirs.names.has(text) && !ours.names.has(text) ? stages.translate(text) : text;
    }
    const [, lead = '', reference = ''] = /^((?:[^=]*=)?(?:\.\/)?)(.*)$/s.exec(text) ?? [];
    const file = resolvePath(route.from, reference);
    if (file === undefined || file === route.from || !isWithin(file, route.from) || !source.kind(file)) return text;
    return lead + posix.relative(`/${route.to}`, `/${counterpartOf(file, tree, route, stages)}`);
  };
}

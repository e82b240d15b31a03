import type { Failure } from '../../deployment/rendering.js';
import { readRoots } from '../../kubernetes/members.js';
import { type Value, valueOf } from '../../kubernetes/values.js';
import type { FileTree } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { KUSTOMIZATION_NAMES } from './kustomization.js';
import { kustomizeYaml } from './rewrite.js';

export type KustomizationData = Readonly<Record<string, Value | undefined>>;

/** What a controller does to a directory's kustomization before it builds. It gets undefined where there is none. */
export type KustomizationEdit = (
  written: KustomizationData | undefined,
  tree: FileTree,
) => Promise<KustomizationData | Failure> | KustomizationData | Failure;

/** The file to write for an edit. Undefined where the kustomization does not parse, which Kustomize explains best. */
export async function editedKustomization(
  tree: FileTree,
  directory: string,
  edit: KustomizationEdit,
): Promise<{ path: string; text: string } | Failure | undefined> {
  const existing = KUSTOMIZATION_NAMES.map((name) => childOf(directory, name)).find((path) => tree.kind(path));
  const bytes = existing === undefined ? undefined : await tree.read((await followSymlinks(tree, existing)).path ?? '');
  const root = bytes && readRoots(bytes.toString())?.[0];
  if (existing !== undefined && root?.type !== 'map') return undefined;
  const edited = await edit(root && (valueOf(root) as KustomizationData), tree);
  if (typeof edited.failure === 'string') return edited as Failure;
  const text = kustomizeYaml(edited);
  return { path: existing ?? childOf(directory, 'kustomization.yaml'), text };
}

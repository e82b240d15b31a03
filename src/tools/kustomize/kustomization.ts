// The fields of a kustomization, with their nodes. Each reader also takes what has the same fields, such as a Flux `spec`.
import { type FileTree, isRegularFile } from '../../tree/file-tree.js';
import { childOf, nameOf } from '../../tree/paths.js';
import { fieldOf } from '../../yaml/go-field.js';
import { itemsOf, textOf, type YamlNode } from '../../yaml/node.js';

type Node = YamlNode | undefined;

export const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export const GENERATOR_KEYS = { ConfigMap: 'configMapGenerator', Secret: 'secretGenerator' } as const;

export function isKustomizationFile(path: string): boolean {
  return KUSTOMIZATION_NAMES.includes(nameOf(path));
}

export function kustomizationIn(tree: FileTree, directory: string): string | undefined {
  return KUSTOMIZATION_NAMES.map((name) => childOf(directory, name)).find((path) => isRegularFile(tree, path));
}

export interface PatchEntry {
  readonly node: YamlNode;
  readonly target: Node;
  /** The patch's file, from the kustomization's directory. */
  readonly path: string | undefined;
  /** The string that holds the patch, where it has no file. */
  readonly inline: Node;
}

/** In the order in which Kustomize applies them. */
export function patchesOf(root: Node): PatchEntry[] {
  return listOf(root, 'patchesStrategicMerge', 'patches', 'patchesJson6902').map((node) => {
    const [file, inline] =
      node.type !== 'scalar'
        ? [fieldOf(node, 'path'), fieldOf(node, 'patch')]
        : isInline(node)
          ? [undefined, node]
          : [node];
    return { node, target: fieldOf(node, 'target'), path: pathIn(file), inline };
  });
}

export interface Generator {
  readonly node: YamlNode;
  readonly kind: keyof typeof GENERATOR_KEYS;
  readonly name: string;
  /** Each is a `key=value`. */
  readonly literals: readonly YamlNode[];
  readonly envFiles: readonly string[];
}

export function generatorsOf(root: Node): Generator[] {
  return (['ConfigMap', 'Secret'] as const).flatMap((kind) =>
    listOf(root, GENERATOR_KEYS[kind]).map((node) => ({
      ...named(node),
      kind,
      literals: listOf(node, 'literals'),
      envFiles: [...listOf(node, 'envs'), fieldOf(node, 'env')].flatMap((item) => pathIn(item) ?? []),
    })),
  );
}

export function imagesOf(root: Node): { node: YamlNode; name: string; newName: Node }[] {
  return listOf(root, 'images').map((node) => ({ ...named(node), newName: fieldOf(node, 'newName') }));
}

export function replicasOf(root: Node): { node: YamlNode; name: string; count: Node }[] {
  return listOf(root, 'replicas').map((node) => ({ ...named(node), count: fieldOf(node, 'count') }));
}

/** What it sets in the names of all resources, by the key that sets it. */
export function namingOf(root: Node): Record<'namespace' | 'namePrefix' | 'nameSuffix', Node> {
  const [namespace, namePrefix, nameSuffix] = ['namespace', 'namePrefix', 'nameSuffix'].map((key) =>
    fieldOf(root, key),
  );
  return { namespace, namePrefix, nameSuffix };
}

export interface Affixes {
  readonly prefix: string;
  readonly suffix: string;
}

/** Of a kustomization, or of a transformer's configuration. */
export function affixesOf(root: Node): Affixes {
  const { namePrefix = fieldOf(root, 'prefix'), nameSuffix = fieldOf(root, 'suffix') } = namingOf(root);
  return { prefix: textOf(namePrefix) ?? '', suffix: textOf(nameSuffix) ?? '' };
}

/** The maps of labels and annotations that it gives to all resources, each with the key that holds it. */
export function commonMetadataOf(root: Node): { key: string; pairs: Node }[] {
  return [
    ...['commonLabels', 'commonAnnotations'].map((key) => ({ key, pairs: fieldOf(root, key) })),
    ...listOf(root, 'labels').map((entry) => ({ key: 'labels', pairs: fieldOf(entry, 'pairs') })),
  ];
}

function named(node: YamlNode): { node: YamlNode; name: string } {
  return { node, name: textOf(fieldOf(node, 'name')) ?? '' };
}

/** Whether a string that could name a file is itself the YAML. */
export function isInline(node: YamlNode): boolean {
  return /\n.|: |^\s*[{[]/s.test(textOf(node) ?? '') && !textOf(node)?.startsWith('{{');
}

export function pathIn(node: Node): string | undefined {
  const text = textOf(node)?.trim();
  return !text || (node?.type === 'scalar' && node.style === 'plain' && /^(~|null)$/.test(text)) ? undefined : text;
}

export function listOf(node: Node, ...keys: string[]): YamlNode[] {
  return keys.reduce<YamlNode[]>((all, key) => all.concat(itemsOf(fieldOf(node, key))), []);
}

import { stringify } from 'yaml';
import { kubernetesValue, type Value, valueOf } from '../../kubernetes/values.js';
import { readDocuments } from '../../yaml/documents.js';
import { dealias, entriesOf, type YamlNode, type YamlScalar } from '../../yaml/node.js';
import type { Reference } from './references.js';

/** A reference, with the path that takes its place. With none, the entry that has it is left out. */
export interface Replacement {
  readonly reference: Reference;
  readonly path?: string;
}

export function kustomizeYaml(data: unknown): string {
  return stringify(data, { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false });
}

/** A kustomization, whose entries are the items of its lists, or a file whose entries are plugin configurations. */
export function rewritten(bytes: Buffer, isKustomization: boolean, replacements: readonly Replacement[]): string {
  const isKept = (written: YamlNode): boolean => {
    const { start, end } = dealias(written) ?? written;
    return !replacements.some(({ reference: { offset }, path }) => !path && start <= offset && offset < end);
  };
  const read = (scalar: YamlScalar): Value => {
    const own = replacements.filter(({ reference }) => reference.offset === scalar.start);
    const replace = (text: string, { reference, path = '' }: Replacement): string =>
      text.replaceAll(reference.path, () => path);
    return own.length > 0 ? own.reduce(replace, scalar.text) : kubernetesValue(scalar);
  };
  const { roots } = readDocuments(bytes);
  if (!isKustomization)
    return roots
      .filter(isKept)
      .map((root) => kustomizeYaml(valueOf(root, read)))
      .join('---\n');
  const fields = [...entriesOf(roots[0])].flatMap(([key, written]): [string, Value][] => {
    const node = dealias(written) ?? written;
    if (node.type === 'list') return [[key, node.items.filter(isKept).map((item) => valueOf(item, read))]];
    return isKept(node) ? [[key, valueOf(node, read)]] : [];
  });
  return kustomizeYaml(Object.fromEntries(fields));
}

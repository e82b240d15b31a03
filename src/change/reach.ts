// What a document sets in other resources: through patches, and through a kustomization's own fields.
import { fullSelector } from '../kubernetes/lists/selectors.js';
import { targetKind } from '../secrets/places.js';
import { isListStep, type Operation, operationsOf } from '../tools/kustomize/json-patch.js';
import { isKustomizationFile, type PatchEntry, patchesOf } from '../tools/kustomize/kustomization.js';
import { transformersOf } from '../tools/kustomize/transformers.js';
import { walkBuilt } from '../yaml/deferred.js';
import { scalarFingerprint } from '../yaml/equality.js';
import type { FieldPath } from '../yaml/field-path.js';
import { literalOf } from '../yaml/literal.js';
import { dealias, textOf, valueAt, walk, type YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';

/** A field that an edit may change in a rendered resource. */
export interface Reach {
  /** Undefined where it may be any. */
  readonly kind: string | undefined;
  /** An index stands for an element of which nothing is known. */
  readonly path: FieldPath;
  /** Whether the fields below `path` may change too, as they do in a removal. */
  readonly deep: boolean;
}

/** Settings with the same `identity` have the same effect. */
type Setting = Reach & { readonly identity: string };

/** What may render differently once a document is edited. `targets` are those for which its file is a patch. */
export function reachOfEdit(
  file: string,
  before: YamlNode,
  after: YamlNode,
  targets: readonly (YamlNode | undefined)[],
): Reach[] {
  const [old, next] = [settingsOf(file, before, targets), settingsOf(file, after, targets)];
  const only = (these: Setting[], others: Setting[]): Setting[] => {
    const known = new Set(others.map(({ identity }) => identity));
    return these.filter(({ identity }) => !known.has(identity));
  };
  return [...only(old, next), ...only(next, old)];
}

function settingsOf(file: string, root: YamlNode, targets: readonly (YamlNode | undefined)[]): Setting[] {
  // A patch's position is part of its identity, since a later one overrides it.
  const groups = (targets.length === 0 && root.type === 'list' ? [undefined] : targets).map((target) =>
    ofPatch(root, target),
  );
  if (isKustomizationFile(file)) groups.push(ofTransformers(root));
  // Flux and Argo CD hold the same entries in their own resources.
  // An escape may spell the word.
  const mayHavePatch = (text: string): boolean => /patch|\\/i.test(text);
  walkBuilt(root, (node) => patchesOf(node).forEach((entry) => groups.push(ofEntry(entry))), mayHavePatch);
  return groups.flatMap((group, at) => group.map((one) => ({ ...one, identity: `${at} ${one.identity}` })));
}

function ofTransformers(root: YamlNode): Setting[] {
  return transformersOf(root).flatMap(({ key, node, paths, kinds = [undefined] }) => {
    const identity = `${key} ${contentOf(node)}`;
    return kinds.flatMap((kind) => paths.map((at) => ({ kind, path: pathOf(at), deep: at.length === 0, identity })));
  });
}

function ofEntry({ node, target, path, inline }: PatchEntry): Setting[] {
  const patch = textOf(inline);
  // Other resources have `patches` of another sort, as a Crossplane Composition does.
  if (patch === undefined && (path === undefined || node.type === 'scalar')) return [];
  const documents = parseDocuments(patch ?? '');
  if (patch === undefined || documents.some(({ problem, aliases }) => problem ?? aliases[0]))
    return [{ kind: targetKind(target), path: [], deep: true, identity: contentOf(node) }];
  return documents.flatMap(({ root }) => (root ? ofPatch(root, target) : []));
}

function ofPatch(patch: YamlNode, target: YamlNode | undefined): Setting[] {
  const kind = target ? targetKind(target) : textOf(valueAt(patch, 'kind'));
  const aim = `${kind} ${contentOf(target ?? valueAt(patch, 'metadata', 'name'))}`;
  const settings = patch.type === 'list' ? operationsOf(patch).flatMap(ofOperation) : leaves(patch, [], '');
  return settings.map((one) => ({ ...one, kind, identity: `${aim} ${one.identity}` }));
}

function ofOperation({ op, path: pointer, from, value }: Operation, at: number): Omit<Setting, 'kind'>[] {
  if (op === undefined || op === 'test' || pointer === undefined) return [];
  const identity = JSON.stringify([at, op, pointer, from]);
  const deep = value?.type !== 'scalar' || op === 'remove';
  const ends = op === 'move' && from !== undefined ? [pointer, from] : [pointer];
  return [
    ...ends.map((end) => ({ path: pathOf(end), deep, identity })),
    ...(value ? leaves(value, pathOf(pointer), identity) : []),
  ];
}

function leaves(node: YamlNode, path: FieldPath, trail: string): Omit<Setting, 'kind'>[] {
  if (node.type === 'list' && node.items.length > 0) {
    return node.items.flatMap((item, at) =>
      leaves(item, [...path, fullSelector(item)], `${trail}[${at} ${textOf(valueAt(item, 'name'))}]`),
    );
  }
  if (node.type === 'map') {
    return node.pairs.flatMap(({ key, value }) => {
      const name = textOf(key) ?? '';
      const below = `${trail}.${JSON.stringify(name)}`;
      // A directive such as `$patch: delete` acts on the map that holds it.
      if (name.startsWith('$')) return [{ path, deep: true, identity: below + contentOf(value) }];
      return leaves(value, [...path, { type: 'key', key: name }], below);
    });
  }
  const deep = node.type !== 'scalar' || literalOf(node).type === 'null';
  return [{ path, deep, identity: trail + contentOf(node) }];
}

function pathOf(pointer: readonly string[]): FieldPath {
  return pointer.map((key) => (isListStep(key) ? { type: 'index', index: Number(key) || 0 } : { type: 'key', key }));
}

function contentOf(node: YamlNode | undefined): string {
  const scalars: string[] = [];
  if (node) walk(dealias(node) ?? node, (part) => part.type === 'scalar' && scalars.push(scalarFingerprint(part)));
  return JSON.stringify(scalars);
}

// Lines up the versions of a map or a list. Aliases are followed, so take the nodes from `readRoots` or a render.
import type { Segment } from '../yaml/field-path.js';
import { literalOf } from '../yaml/literal.js';
import { dealias, isMergeKey, itemsOf, mergedMaps, textOf, type YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { templateOffset } from '../yaml/template.js';
import { identifyElements } from './lists/identify.js';
import type { Identity } from './lists/identity.js';
import type { ListPlace, ListRules } from './lists/rules.js';
import { readResources } from './resources.js';

export type Version = YamlNode | undefined;

/** One entry or element, in each version that has it. */
export interface Member {
  readonly segment: Segment;
  readonly nodes: readonly Version[];
  /** In a list, its position in each version. */
  readonly positions: readonly (number | undefined)[];
}

/** The root of each document. Undefined for a template, for text that is no YAML, and for aliases without end. */
export function readRoots(text: string): YamlNode[] | undefined {
  // Helm and Kustomize take a lone CR for a line break, and this parser does not.
  if (/\r(?!\n)/.test(text)) return undefined;
  const documents = parseDocuments(text);
  const roots = documents.flatMap(({ root }) => root ?? []);
  if (documents.some((document) => document.problem ?? templateOffset(text, document) !== undefined)) return undefined;
  if (documents.some(({ aliases }) => aliases.length > 0) && 'failure' in readResources(text)) return undefined;
  return roots.every((root) => root.type !== 'scalar' || root.text === '') ? roots : undefined;
}

/** A map's entries as a reader finds them. */
export function entriesOf(map: Version): Map<string, YamlNode> {
  if (map?.type !== 'map') return new Map();
  const own = map.pairs.filter(({ key }) => !isMergeKey(key));
  return new Map([
    ...mergedMaps(map)
      .reverse()
      .flatMap((merged) => [...entriesOf(merged)]),
    ...own.map(({ key, value }): [string, YamlNode] => [textOf(key) ?? '', dealias(value)!]),
  ]);
}

/** Equal for equal values, whatever their spelling and order of keys. Empty for none. */
export function fingerprint(node: Version): string {
  if (!node || node.type === 'alias') return node ? fingerprint(node.target) : '';
  if (node.type === 'scalar') return JSON.stringify(Object.values(literalOf(node)));
  if (node.type === 'list') return `[${node.items.map(fingerprint).join()}]`;
  const entries = [...entriesOf(node)].map(([key, value]) => JSON.stringify(key) + fingerprint(value));
  return `{${entries.sort().join()}}`;
}

/** Undefined unless the versions that exist are all maps, or all lists with a key. */
export function membersOf(versions: readonly Version[], place: ListPlace, rules: ListRules): Member[] | undefined {
  if (versions.every((node) => !node || node.type === 'map')) {
    const maps = versions.map(entriesOf);
    return [...new Set(maps.flatMap((map) => [...map.keys()]))].map((key) => ({
      segment: { type: 'key', key },
      nodes: maps.map((map) => map.get(key)),
      positions: [],
    }));
  }
  if (versions.some((node) => node && node.type !== 'list')) return undefined;
  const lists = versions.map(itemsOf);
  const identities = identifyElements(lists, place, rules);
  if (!identities) return undefined;
  const indexes = identities.map(positionsByKey);
  return [...new Set(indexes.flatMap((index) => [...index.keys()]))].map((key) => {
    const positions = indexes.map((index) => index.get(key));
    const last = positions.findLastIndex((at) => at !== undefined);
    return {
      segment: identities[last]![positions[last]!]!.selector ?? { type: 'index', index: positions[last]! },
      nodes: positions.map((at, version) => (at === undefined ? undefined : lists[version]![at])),
      positions,
    };
  });
}

/** Elements that share a key are told apart by their order. */
export function positionsByKey(identities: readonly Pick<Identity, 'key'>[]): Map<string, number> {
  const seen = new Map<string, number>();
  return new Map(
    identities.map(({ key }, at) => [`${seen.set(key, (seen.get(key) ?? 0) + 1).get(key)} ${key}`, at] as const),
  );
}

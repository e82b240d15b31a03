// Lines up the versions of a map or a list. Aliases are followed, so take the nodes from `readRoots` or a render.
import type { Child } from '../yaml/differences.js';
import type { Segment } from '../yaml/field-path.js';
import { entriesOf, itemsOf, type YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { templateOffset } from '../yaml/template.js';
import { identifyElements } from './lists/identify.js';
import type { Identity } from './lists/identity.js';
import type { ListPlace, ListRules } from './lists/rules.js';
import { readResources } from './resources.js';

export type Version = YamlNode | undefined;
type Position = number | undefined;

/** One entry or element, in each version that has it. */
export interface Member {
  /** A map's key, or the identity of an element, which several may share. */
  readonly key: string;
  readonly segment: Segment;
  readonly nodes: readonly Version[];
  /** In a list, its position in each version. */
  readonly positions: readonly Position[];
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

/** Undefined unless the versions that exist are all maps, or all lists with a key. */
export function membersOf(versions: readonly Version[], place: ListPlace, rules: ListRules): Member[] | undefined {
  if (versions.every((node) => !node || node.type === 'map')) {
    const maps = versions.map(entriesOf);
    return [...new Set(maps.flatMap((map) => [...map.keys()]))].map((key) => ({
      key,
      segment: { type: 'key', key },
      nodes: maps.map((map) => map.get(key)),
      positions: [],
    }));
  }
  if (versions.some((node) => node && node.type !== 'list')) return undefined;
  const lists = versions.map(itemsOf);
  const identities = identifyElements(lists, place, rules);
  if (!identities) return undefined;
  const members = new Map<string, { key: string; segment: Segment; nodes: Version[]; positions: Position[] }>();
  for (const [version, all] of identities.entries()) {
    const nth = counter();
    for (const [index, { key, selector }] of all.entries()) {
      const id = nth(key);
      const { nodes, positions } = members.get(id) ?? {
        nodes: versions.map((): Version => undefined),
        positions: versions.map((): Position => undefined),
      };
      [nodes[version], positions[version]] = [lists[version]?.[index], index];
      members.set(id, { key, segment: selector ?? { type: 'index', index }, nodes, positions });
    }
  }
  return [...members.values()];
}

/** For the members of two versions. */
export function asChild({ segment, nodes: [before, after] }: Member): Child {
  return { segment, before, after };
}

/** Whether the elements that two versions of a list share stand in a different order. */
export function isReordered(members: readonly Member[]): boolean {
  const shared = members.flatMap(({ positions: [from, to] }) =>
    from === undefined || to === undefined ? [] : { from, to },
  );
  return shared.sort((a, b) => a.from - b.from).some(({ to }, at) => to < (shared[at - 1]?.to ?? 0));
}

/** Elements that share a key are told apart by their order. */
export function positionsByKey(identities: readonly Pick<Identity, 'key'>[]): Map<string, number> {
  const nth = counter();
  return new Map(identities.map(({ key }, at) => [nth(key), at]));
}

/** Prefixes each key with how often it has come so far. */
function counter(): (key: string) => string {
  const seen = new Map<string, number>();
  return (key) => `${seen.set(key, (seen.get(key) ?? 0) + 1).get(key)} ${key}`;
}

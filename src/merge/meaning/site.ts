import { identifyElements } from '../../kubernetes/lists/identify.js';
import type { Segment } from '../../yaml/field-path.js';
import { itemsOf, type YamlNode } from '../../yaml/node.js';
import type { Reason } from '../conflict.js';
import type { Location } from '../location.js';
import { type Matchable, matchEntries } from '../match.js';
import type { Both, Three } from '../three.js';

/** One map, list or scalar in the merged result, and in the versions that it came from. */
export interface Site extends Both<YamlNode> {
  readonly merged: YamlNode;
  readonly trail: string;
  readonly location: Location;
  /** What holds it in the merged result. */
  readonly parent: YamlNode | undefined;
}

export interface Fault {
  readonly reason: Reason;
  /** In a map, the keys that the conflict shows. Default: all. */
  readonly keys?: readonly string[];
}

/** Says what the merged result means at one site that neither side meant. */
export type Rule = (site: Site) => Fault | undefined;

export interface MergedElement extends Three<YamlNode | undefined> {
  readonly merged: YamlNode;
  readonly segment: Segment;
}

/** The elements of a merged list, each with what it was in the three versions. */
export function elementsOf({ base, ours, theirs, merged, location }: Site): MergedElement[] {
  const { rules, values } = location.run;
  const lists = [merged, base, ours, theirs].map(itemsOf);
  const identities = identifyElements(lists, location, rules);
  const [result = [], ...versions] = lists.map((items, version) =>
    items.map((value, at): Matchable => ({ value, identity: identities?.[version]?.[at] ?? UNKEYED })),
  );
  const [inBase, inOurs, inTheirs] = versions.map((entries) => {
    const numbers = matchEntries({ base: result, ours: entries, theirs: [] }, values).ours;
    return new Map(numbers.map((number, at) => [number, entries[at]?.value]));
  });
  return itemsOf(merged).map((node, index) => ({
    merged: node,
    base: inBase?.get(index),
    ours: inOurs?.get(index),
    theirs: inTheirs?.get(index),
    segment: result[index]?.identity.selector ?? { type: 'index', index },
  }));
}

const UNKEYED = { key: '', repeatable: true };

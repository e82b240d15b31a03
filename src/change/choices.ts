import { type IsSecret, segmentsBelow } from '../kubernetes/lists/selectors.js';
import { nearest } from '../text/nearest.js';
import { listSome } from '../text/phrases.js';
import { type FieldPath, formatFieldPath, type Segment } from '../yaml/field-path.js';
import type { YamlNode } from '../yaml/node.js';

/** Ranking costs a pass over a node's children, so only this many refusals at one node get it. */
const MOST_RANKED = 20;

const listings = new WeakMap<YamlNode, { readonly all: string[]; asked: number }>();

function format(segment: Segment): string {
  return formatFieldPath([segment]).replace(/^\$\.?/, '');
}

/** A sentence for a refusal that lists what can follow the path so far, nearest to `wanted` first. */
export function choices(
  { node, path }: { node: YamlNode; path: FieldPath },
  isSecret: IsSecret,
  wanted?: Segment,
): string {
  const listing = listings.get(node) ?? { all: segmentsBelow(node, isSecret).map(format), asked: 0 };
  listings.set(node, listing);
  const { all } = listing;
  if (all.length === 0) return ' Nothing below it has a name to be addressed by.';
  const ordered = wanted && listing.asked++ < MOST_RANKED ? nearest(format(wanted), all, all.length) : all;
  return ` ${formatFieldPath(path)} has: ${listSome(ordered, 20)}.`;
}

// The habits of a document, which new text follows.
import { countBefore } from '../text/order.js';
import { walkBuilt } from './deferred.js';
import { columnOf, type Layout } from './insert.js';
import { literalOf } from './literal.js';
import { textOf, type YamlMap, type YamlNode } from './node.js';
import { spell } from './quoting.js';

/** Two keys are in order by chance half of the time. */
const FEWEST_SORTED = 3;
/** So many strings show a habit, and the rest of a large document need not be built. */
const ENOUGH_STRINGS = 2000;

/** As in the first block map and the first block list under a key. */
export function indentsOf(text: string, root: YamlNode): Required<Pick<Layout, 'indent' | 'listIndent'>> {
  const found: { map?: number; list?: number } = {};
  const visit = (node: YamlNode): void => {
    for (const { start, value } of node.type === 'map' ? node.pairs : []) {
      if ('flow' in value && !value.flow) found[value.type] ??= columnOf(text, value.start) - columnOf(text, start);
    }
  };
  walkBuilt(
    root,
    visit,
    (part, { flow }) => !flow && (found.map === undefined || (found.list === undefined && /^ *-\s/m.test(part))),
  );
  return { indent: found.map || 2, listIndent: found.list ?? found.map ?? 2 };
}

/** How most of the first strings in a node are written. Undefined where none shows a habit. */
export function quotesOf(root: YamlNode): Layout['quotes'] {
  const counts = { plain: 0, needless: 0, single: 0, double: 0 };
  const needsMore = (): boolean => counts.plain + counts.single + counts.double < ENOUGH_STRINGS;
  const visit = (node: YamlNode): void => {
    if (!needsMore()) return;
    const values = node.type === 'map' ? node.pairs.map(({ value }) => value) : node.type === 'list' ? node.items : [];
    for (const value of values) {
      if (value.type !== 'scalar' || value.style === 'literal' || value.style === 'folded') continue;
      const literal = literalOf(value);
      if (literal.type === 'string') counts[value.style]++;
      if (value.style !== 'plain' && spell(literal, 'flow') === value.text) counts.needless++;
    }
  };
  walkBuilt(root, visit, needsMore);
  const { plain, needless, single, double } = counts;
  return plain + needless === 0
    ? undefined
    : { style: single > double ? 'single' : 'double', always: needless > plain };
}

/** The position of a new key in a sorted map. Undefined for another, and for a resource, which is sorted by chance. */
export function sortedPlaces({ pairs }: YamlMap): ((key: string) => number) | undefined {
  const keys = pairs.map(({ key }) => textOf(key) ?? '');
  const isSorted = keys.every((key, at) => key >= (keys[at - 1] ?? ''));
  if (keys.length < FEWEST_SORTED || !isSorted || keys[0] === 'apiVersion') return undefined;
  return (key) => countBefore(keys, (other) => other < key);
}

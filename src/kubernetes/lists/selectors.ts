import { groupBy } from '../../text/multimap.js';
import type { Segment, SelectorSegment } from '../../yaml/field-path.js';
import {
  dealias,
  isMergeKey,
  textOf,
  valueAt,
  type YamlList,
  type YamlMap,
  type YamlNode,
  type YamlPair,
} from '../../yaml/node.js';
import { SELECTOR_KEYS } from './known-keys.js';
import { nestedValue } from './nested-key.js';

/** Telling elements apart is quadratic where they share their keys. */
const MOST_LISTED = 1000;

/** Lookups are indexed, so that many changes to one wide map or list stay linear. */
const pairIndexes = new WeakMap<YamlMap, Map<string | undefined, YamlPair[]>>();
const fullSelectors = new WeakMap<YamlNode, SelectorSegment>();
const itemIndexes = new WeakMap<YamlList, Map<string, Map<string | undefined, number[]>>>();

export function pairsWithKey(map: YamlMap, key: string): readonly YamlPair[] {
  const index = pairIndexes.get(map) ?? groupBy(map.pairs, (pair) => textOf(pair.key));
  pairIndexes.set(map, index);
  return index.get(key) ?? [];
}

/** A port without a protocol is TCP. */
function fieldOf(item: YamlNode | undefined, key: string): string | undefined {
  const isPort = key === 'protocol' && (valueAt(item, 'port') ?? valueAt(item, 'containerPort'));
  return textOf(key === '' ? item : nestedValue(item, key)) ?? (isPort ? 'TCP' : undefined);
}

export function fieldsOf(segment: Segment): SelectorSegment['fields'] {
  return segment.type === 'selector' ? segment.fields : segment.type === 'key' ? [['name', segment.key]] : [];
}

/** The positions of the elements that a segment picks. */
export function positionsOf(list: YamlList, segment: Segment): number[] {
  if (segment.type === 'index') return list.items[segment.index] ? [segment.index] : [];
  const [[key, value] = ['', ''], ...rest] = fieldsOf(segment);
  const indexes = itemIndexes.get(list) ?? new Map<string, Map<string | undefined, number[]>>();
  const index = indexes.get(key) ?? groupBy(list.items.keys(), (at) => fieldOf(list.items[at], key));
  itemIndexes.set(list, indexes.set(key, index));
  const positions = index.get(value) ?? [];
  return positions.filter((at) => rest.every(([other, text]) => fieldOf(list.items[at], other) === text));
}

/** A selector with every scalar field of an element, nested ones too, which any pattern for that element matches. */
export function fullSelector(item: YamlNode): SelectorSegment {
  const nested = (node: YamlNode, prefix: string): [string, string][] =>
    (node.type === 'map' ? node.pairs : []).flatMap(({ key, value }): [string, string][] => {
      const [own, text] = [textOf(key) ?? '', textOf(value)];
      if (own.includes('.') && nestedValue(node, own) !== dealias(value)) return [];
      return text === undefined ? nested(value, `${prefix}${own}.`) : prefix ? [[prefix + own, text]] : [];
    });
  const selector = fullSelectors.get(item) ?? { type: 'selector', fields: [...ownFields(item), ...nested(item, '')] };
  fullSelectors.set(item, selector);
  return selector;
}

function ownFields(item: YamlNode): SelectorSegment['fields'] {
  const own = item.type === 'map' ? item.pairs.flatMap(({ key }) => (isMergeKey(key) ? [] : (textOf(key) ?? []))) : [];
  return [...new Set(['', ...own, ...SELECTOR_KEYS.flat()])].flatMap((key): [string, string][] => {
    const value = fieldOf(item, key);
    return value === undefined ? [] : [[key, value]];
  });
}

/** Picks the values that a message must not show. */
export type IsSecret = (node: YamlNode) => boolean;

/** The shortest selector that picks just this element, and shows no secret. Undefined where none does. */
export function selectorOf(list: YamlList, item: YamlNode, isSecret?: IsSecret): SelectorSegment | undefined {
  const fields = ownFields(item).filter(([key]) => !isSecret?.(valueAt(item, key) ?? item));
  const choices = [...SELECTOR_KEYS, ...fields.map(([key]) => [key]), fields.map(([key]) => key)];
  return choices
    .map((keys) => ({ keys, fields: keys.flatMap((key) => fields.filter((field) => field[0] === key)) }))
    .filter((choice) => choice.keys.length > 0 && choice.fields.length === choice.keys.length)
    .map((choice): SelectorSegment => ({ type: 'selector', fields: choice.fields }))
    .find((selector) => positionsOf(list, selector).length === 1);
}

/** The segments that lead one step down from a node. */
export function segmentsBelow(node: YamlNode, isSecret: IsSecret): Segment[] {
  if (node.type === 'list')
    return node.items.slice(0, MOST_LISTED).flatMap((item) => selectorOf(node, item, isSecret) ?? []);
  if (node.type !== 'map') return [];
  return node.pairs.flatMap(({ key }): Segment[] => (isMergeKey(key) ? [] : [{ type: 'key', key: textOf(key) ?? '' }]));
}

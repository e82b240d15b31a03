import { isFields } from '../unknown.js';
import { joinWithin } from './text.js';
import { asInteger, asList, asText, type Functions, show, truthOf } from './values.js';

const MOST_COUNTED = 10_000;

/** Equal for values that are deeply equal. */
const identityOf = (value: unknown): string => `${typeof value} ${show(value)}`;
const textsOf = (value: unknown): string[] =>
  [value].flat().flatMap((item) => ((item ?? null) === null ? [] : show(item)));

export const LIST_FUNCTIONS: Functions = {
  len: (value) => {
    if (typeof value === 'string') return BigInt(Buffer.byteLength(value));
    return BigInt((isFields(value) ? Object.keys(value) : asList(value)).length);
  },
  first: (list) => asList(list)[0] ?? null,
  last: (list) => asList(list).at(-1) ?? null,
  rest: (list) => asList(list).slice(1),
  initial: (list) => asList(list).slice(0, -1),
  reverse: (list) => [...asList(list)].reverse(),
  append: (list, item) => [...asList(list), item],
  prepend: (list, item) => [item, ...asList(list)],
  concat: (...lists) => lists.flatMap(asList),
  compact: (list) => asList(list).filter(truthOf),
  uniq: (list) => [...new Map(asList(list).map((item) => [identityOf(item), item])).values()],
  has: (item, list) =>
    asList(list ?? [])
      .map(identityOf)
      .includes(identityOf(item)),
  without: (list, ...items) => {
    const unwanted = new Set(items.map(identityOf));
    return asList(list).filter((item) => !unwanted.has(identityOf(item)));
  },
  slice: (list, ...bounds) => asList(list).slice(...bounds.map(asInteger)),
  join: (separator, list) => joinWithin(textsOf(list), asText(separator)),
  toStrings: textsOf,
  sortAlpha: (list) => textsOf(list).sort(),
  until: (count) => {
    const length = asInteger(count);
    return length < 0 || length > MOST_COUNTED ? undefined : Array.from({ length }, (_, index) => BigInt(index));
  },
};

import {
  fieldOf,
  type Fields,
  isFields,
  isKnown,
  mergeFields,
  nameOfUnknown,
  OF_STRINGS,
  OTHER_KEYS,
  unknown,
} from '../unknown.js';
import { asFields, asInteger, asList, asText, type Functions, show, TemplateError, truthOf } from './values.js';

/** The maps that a template has made, which alone it may change: parameters are shared between Applications. */
const made = new WeakSet<Fields>();

function own<Value>(value: Value): Value {
  if (isFields(value)) made.add(value);
  return value;
}

function change(target: unknown, keys: unknown[], changed: (fields: Fields) => Fields): Fields {
  const fields = asFields(target);
  if (!made.has(fields) || !isKnown(keys)) throw new TemplateError('it changes a map in a way that is not supported');
  const result = changed(fields);
  for (const key of Object.keys(fields)) if (!Object.hasOwn(result, key)) Reflect.deleteProperty(fields, key);
  return Object.defineProperties(fields, Object.getOwnPropertyDescriptors(result));
}

/** `weak` gives only what `strong` lacks or has empty. */
export function withDefaults(strong: Fields, weak: Fields): Fields {
  const kept = Object.entries(strong).flatMap(([key, value]): [string, unknown][] => {
    const other = Object.hasOwn(weak, key) ? weak[key] : undefined;
    if (isFields(value) && isFields(other)) return [[key, withDefaults(value, other)]];
    return other !== undefined && truthOf(value) === false ? [] : [[key, value]];
  });
  return { ...weak, ...Object.fromEntries(kept) };
}

function index(value: unknown, key: unknown): unknown {
  const name = nameOfUnknown(value);
  if (name !== undefined || !isKnown(key)) return unknown(name === undefined ? 'index' : `${name}.${show(key)}`);
  if (isFields(value)) return fieldOf(value, asText(key)) ?? (value[OF_STRINGS] ? '' : null);
  const [list, position] = [asList(value), asInteger(key)];
  if (position < 0 || position >= list.length) throw new TemplateError('an index is out of range');
  return list[position] ?? null;
}

function hasKey(value: unknown, key: unknown): boolean | undefined {
  if (nameOfUnknown(value) !== undefined || !isKnown(key)) return undefined;
  const fields = asFields(value);
  return Object.hasOwn(fields, asText(key)) || (fields[OTHER_KEYS]?.(asText(key)) === undefined ? false : undefined);
}

function dig(...values: unknown[]): unknown {
  let value = values.at(-1);
  for (const key of values.slice(0, -2)) {
    const has = hasKey(value, key);
    if (!has) return has === false ? values.at(-2) : undefined;
    value = index(value, key);
  }
  return value;
}

export const TOLERANT_MAP_FUNCTIONS: Functions = {
  index: (value, ...keys) => keys.reduce(index, value),
  get: (value, key) => (hasKey(value, key) === false ? '' : index(value, key)),
  hasKey,
  dig,
  list: (...values) => values,
  dict: (...values) => {
    const entries = values.flatMap((key, at) => (at % 2 === 0 ? [[show(key), values[at + 1] ?? ''] as const] : []));
    return entries.every(([key]) => isKnown(key)) ? own(Object.fromEntries(entries)) : undefined;
  },
  // Nothing changes the maps inside a copy, so they can be shared.
  deepCopy: (value) => (isFields(value) ? own({ ...value }) : value),
  set: (target, key, value) => change(target, [key], (fields) => ({ ...fields, [asText(key)]: value })),
  unset: (target, key) => change(target, [key], (fields) => pick(fields, [key], false)),
  merge: (target, ...others) => change(target, others, (fields) => others.map(asFields).reduce(withDefaults, fields)),
  mergeOverwrite: (target, ...others) =>
    change(target, others, (fields) => others.map(asFields).reduce(mergeFields, fields)),
};

function pick(fields: unknown, keys: unknown[], isWanted: boolean): Fields {
  const named = new Set(keys);
  return own(Object.fromEntries(Object.entries(asFields(fields)).filter(([key]) => named.has(key) === isWanted)));
}

export const MAP_FUNCTIONS: Functions = {
  keys: (...maps) => maps.flatMap((fields) => Object.keys(asFields(fields)).sort()),
  pick: (fields, ...keys) => pick(fields, keys, true),
  omit: (fields, ...keys) => pick(fields, keys, false),
};

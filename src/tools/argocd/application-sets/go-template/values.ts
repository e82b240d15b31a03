// Go's values as plain data: an int is a bigint, a float64 is a number, and a missing value is undefined.
import { parseDocument, type Tags } from 'yaml';
import { MOST_SIZE } from '../budget.js';
import { type Fields, isFields, isKnown, nameOfUnknown, OTHER_KEYS, replaceUnknowns } from '../unknown.js';

/** A template that Go would refuse, or that cannot be followed here. The message quotes no value. */
export class TemplateError extends Error {}

/** An error that is sure to be Go's too, and no limit of this evaluator. */
export class InvalidTemplate extends TemplateError {}

/** Whether a value counts as true. Undefined where only the cluster knows. */
export function truthOf(value: unknown): boolean | undefined {
  if (typeof value === 'string' && !isKnown(value)) {
    const rest = replaceUnknowns(value, () => '');
    return rest !== '' && isKnown(rest) ? true : undefined;
  }
  if (Array.isArray(value)) return value.length > 0;
  if (isFields(value)) return Object.keys(value).length > 0 || (value[OTHER_KEYS] ? undefined : false);
  return Boolean(value);
}

export function sortedEntries(fields: Fields): [string, unknown][] {
  return Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** As Go's `%v` prints it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean' || typeof value === 'bigint') return String(value);
  if (typeof value === 'number') {
    const [digits = '', exponent = '0'] = value.toExponential().split('e');
    const power = Number(exponent);
    if (power >= -4 && power < 6) return String(value);
    return `${digits}e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
  }
  if (Array.isArray(value)) return `[${value.map(show).join(' ')}]`;
  if (!isFields(value)) return '<nil>';
  const entries = sortedEntries(value).map(([key, item]) => `${key}:${show(item)}`);
  return `map[${entries.join(' ')}]`;
}

export function asText(value: unknown): string {
  if (typeof value !== 'string') throw new TemplateError('a function is given something else than a string');
  return value;
}

export function asList(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new TemplateError('a function is given something else than a list');
  return value;
}

export function asFields(value: unknown): Fields {
  if (!isFields(value)) throw new TemplateError('a function is given something else than a map');
  return value;
}

/** As Sprig converts: what is no number is zero. */
export function asInteger(value: unknown): number {
  if (typeof value === 'string' && /^[-+]?0\w/.test(value))
    throw new TemplateError('a number with a leading zero is converted');
  const number = typeof value === 'string' && !/^[-+]?\d+(\.0+)?$/.test(value) ? 0 : Math.trunc(Number(value) || 0);
  if (!Number.isSafeInteger(number)) throw new TemplateError('a number is too large');
  return number;
}

const withoutTimes = (tags: Tags): Tags =>
  tags.filter((tag) => typeof tag === 'string' || !(tag.tag.endsWith(':timestamp') || tag.format === 'TIME'));

/** The first document as Argo CD reads it: YAML 1.1, less dates and times. Undefined if it does not parse. */
export function parseYaml(text: string): unknown {
  if (text.length > MOST_SIZE) return undefined;
  if (nameOfUnknown(text.trim()) !== undefined) return text.trim();
  const document = parseDocument(text, {
    version: '1.1',
    customTags: withoutTimes,
    uniqueKeys: false,
    logLevel: 'silent',
  });
  try {
    return document.errors.length > 0 ? undefined : document.toJS();
  } catch {
    // An alias is unresolved or repeated too often, or `<<` merges what is no map.
    return undefined;
  }
}

/** Template functions by name. One gives undefined for a result that cannot be told, and null for Go's nil. */
export type Functions = Readonly<Record<string, (...values: unknown[]) => unknown>>;

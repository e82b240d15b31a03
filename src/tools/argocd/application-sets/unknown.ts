// What only the cluster knows travels through generators and templates as text between two private-use characters.
// Unlike `{{name}}`, that is a plain YAML scalar, and filling a template a second time leaves it alone.

const MARKED = /\uE000([^\uE000\uE001]*)\uE001/g;
/** The last two are the variables of an object that Flux or Helm has not filled in. */
const HAS_UNKNOWN = /\uE000|\$\{[A-Za-z_]\w+[^{}]{0,200}\}|\$VARIABLE/;

/** Gives what a map may hold under a key that it is not known to have, or undefined if it surely has none. */
export const OTHER_KEYS = Symbol('other keys');
/** Marks Go's `map[string]string`, in which a missing key can give the empty string. */
export const OF_STRINGS = Symbol('of strings');

export interface Fields {
  [key: string]: unknown;
  [OTHER_KEYS]?: (key: string) => string | undefined;
  [OF_STRINGS]?: boolean;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An unknown value of any type. */
export function unknown(name: string): string {
  return `\uE000${name.replace(/[^\w./[\] -]/g, '').slice(0, 200)}\uE001`;
}

/** A map that may have any key besides those of `known`. */
export function openFields(prefix: string, known: Fields = {}): Fields {
  return { ...known, [OTHER_KEYS]: (key) => unknown(prefix + key) };
}

export function fieldOf(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : fields[OTHER_KEYS]?.(key);
}

/** The name of a value of which nothing is known. */
export function nameOfUnknown(value: unknown): string | undefined {
  return typeof value === 'string' ? /^\uE000([^\uE000\uE001]*)\uE001$/.exec(value)?.[1] : undefined;
}

export function isKnown(value: unknown): boolean {
  if (typeof value === 'string') return !HAS_UNKNOWN.test(value);
  if (Array.isArray(value)) return value.every(isKnown);
  return !isFields(value) || (!value[OTHER_KEYS] && Object.entries(value).every(isKnown));
}

export function replaceUnknowns(text: string, replacement: (name: string) => string): string {
  return text.includes('\uE000') ? text.replace(MARKED, (_, name: string) => replacement(name)) : text;
}

/** Plain data in which `change` has replaced each string and key. A map without a change is shared, not copied. */
export function mapStrings(data: unknown, change: (text: string) => string): unknown {
  if (typeof data === 'string') return change(data);
  if (Array.isArray(data)) return data.map((item) => mapStrings(item, change));
  return isFields(data) ? mapFields(data, change) : data;
}

export function mapFields(fields: Fields, change: (text: string) => string): Fields {
  let copy: Fields | undefined;
  for (const key of Object.keys(fields)) {
    const [name, value] = [change(key), mapStrings(fields[key], change)];
    if (name === key && value === fields[key]) continue;
    copy ??= { ...fields };
    if (name !== key) Reflect.deleteProperty(copy, key);
    if (name !== '__proto__') copy[name] = value;
  }
  return copy ?? fields;
}

/** Maps are merged at every depth. Anything else of `strong` replaces what `weak` has. */
export function mergeFields(weak: Fields, strong: Fields): Fields {
  const shared = Object.entries(strong).flatMap(([key, value]): [string, Fields][] => {
    const other = Object.hasOwn(weak, key) ? weak[key] : undefined;
    return isFields(value) && isFields(other) ? [[key, mergeFields(other, value)]] : [];
  });
  const merged: Fields = { ...weak, ...strong, ...Object.fromEntries(shared) };
  const [first, second] = [strong[OTHER_KEYS], weak[OTHER_KEYS]];
  if (first && second) merged[OTHER_KEYS] = (key) => first(key) ?? second(key);
  return merged;
}

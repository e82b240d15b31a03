import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { MOST_SIZE, TooLarge } from '../budget.js';
import { asInteger, asText, type Functions } from './values.js';

/** Argo CD's `normalize`: a valid DNS name. */
export function normalizeName(name: string): string {
  const valid = name.toLowerCase().replace(/[^-a-z\d.]/gu, '-');
  return trimChars('-.', valid.slice(0, 253));
}

function trimChars(chars: string, text: string): string {
  let [start, end] = [0, text.length];
  const set = new Set(chars);
  while (start < end && set.has(text.charAt(start))) start++;
  while (start < end && set.has(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

function slugify(...values: unknown[]): string {
  const [most = 50n, keepsWords = true] = values.slice(0, -1);
  const slug = normalizeName(asText(values.at(-1))).replace(/[-.]+/g, '-');
  const length = asInteger(most);
  if (length <= 0 || slug.length <= length) return slug;
  const boundary = keepsWords ? slug.lastIndexOf('-', length) : -1;
  return slug.slice(0, boundary === -1 ? length : boundary);
}

/** Joins with a separator that may be repeated past any reasonable size. */
export function joinWithin(parts: readonly string[], separator: string): string {
  if (parts.length * separator.length > 2 * MOST_SIZE) throw new TooLarge();
  return parts.join(separator);
}

export function repeat(count: unknown, text: unknown): string {
  if (asInteger(count) * asText(text).length > MOST_SIZE) throw new TooLarge();
  return asText(text).repeat(Math.max(asInteger(count), 0));
}

const ofTexts =
  (call: (...texts: string[]) => unknown) =>
  (...values: unknown[]): unknown =>
    values.length === call.length ? call(...values.map(asText)) : undefined;
/** Go counts bytes, and splits words by Unicode's rules. */
const ofAscii = (text: unknown, call: (text: string) => unknown): unknown =>
  /^[ -~\s]*$/.test(asText(text)) ? call(asText(text)) : undefined;
const hash = (algorithm: string): Functions[string] =>
  ofTexts((text) => createHash(algorithm).update(text).digest('hex'));
const clean = (path: string): string => posix.normalize(path).replace(/(?<=.)\/$/, '');

export const TEXT_FUNCTIONS: Functions = {
  normalize: ofTexts(normalizeName),
  slugify,
  lower: ofTexts((text) => text.toLowerCase()),
  upper: ofTexts((text) => text.toUpperCase()),
  title: (text) => ofAscii(text, (ascii) => ascii.replace(/\b[a-z]/g, (initial) => initial.toUpperCase())),
  trim: ofTexts((text) => text.trim()),
  trimAll: ofTexts(trimChars),
  trimPrefix: ofTexts((prefix, text) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimSuffix: ofTexts((suffix, text) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
  nospace: ofTexts((text) => text.replace(/\s/g, '')),
  contains: ofTexts((part, text) => text.includes(part)),
  hasPrefix: ofTexts((prefix, text) => text.startsWith(prefix)),
  hasSuffix: ofTexts((suffix, text) => text.endsWith(suffix)),
  replace: ofTexts((old, replacement, text) => (old === '' ? undefined : joinWithin(text.split(old), replacement))),
  repeat,
  trunc: (count, text) =>
    ofAscii(text, (ascii) => (asInteger(count) < 0 ? ascii.slice(asInteger(count)) : ascii.slice(0, asInteger(count)))),
  substr: (start, end, text) =>
    ofAscii(text, (ascii) =>
      ascii.slice(Math.max(asInteger(start), 0), asInteger(end) < 0 ? undefined : asInteger(end)),
    ),
  splitList: ofTexts((separator, text) => text.split(separator)),
  split: ofTexts((separator, text) => Object.fromEntries(text.split(separator).map((part, at) => [`_${at}`, part]))),
  base: ofTexts((path) => posix.basename(path) || (path === '' ? '.' : '/')),
  dir: ofTexts((path) => clean(path.slice(0, path.lastIndexOf('/') + 1))),
  ext: ofTexts((path) => /\.[^./]*$/.exec(path)?.[0] ?? ''),
  clean: ofTexts(clean),
  b64enc: ofTexts((text) => Buffer.from(text).toString('base64')),
  b64dec: ofTexts((text) => {
    const decoded = Buffer.from(text, 'base64').toString();
    return Buffer.from(decoded).toString('base64') === text ? decoded : undefined;
  }),
  sha1sum: hash('sha1'),
  sha256sum: hash('sha256'),
};

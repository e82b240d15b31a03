// Finds a known secret in other text: as it is, percent-encoded, or anywhere inside Base64.
import { unescape } from 'node:querystring';
import { escapeRegExp } from '../text/regexp.js';
import { MASK } from './nodes.js';

/** A shorter value is masked only as a word of its own, since it is also a part of many others. */
export const LEAST_DISTINCT = 8;
const LEAST_ENCODED = 6;
const BASE64 = /[\w+/-]+={0,2}/g;

/** Gives a text without the secrets. */
export type CopyMask = (text: string) => string;

export function copyMask(given: Iterable<string>): CopyMask {
  const secrets = [...new Set(given)].filter(Boolean).sort((a, b) => b.length - a.length);
  const cores = secrets.filter(({ length }) => length >= LEAST_ENCODED).flatMap(base64Cores);
  return (text) => {
    const decoded = /[%+]/.test(text) ? [text, unescape(text), unescape(text.replaceAll('+', ' '))] : [text];
    const plain = secrets
      .filter((secret) => decoded.some((each) => each.includes(secret)))
      .reduce((masked, secret) => masked.replace(patternOf(secret), MASK), text);
    const present = cores.filter((core) => plain.includes(core));
    if (present.length === 0) return plain;
    return plain.replace(BASE64, (run) => (present.some((core) => run.includes(core)) ? MASK : run));
  };
}

/** Encoders differ in which characters they escape. A long secret is only looked for as it is. */
function patternOf(secret: string): RegExp {
  const either = (char: string): string => {
    const bytes = Buffer.from(char).toString('hex').replace(/../g, '%$&');
    return `(?:${escapeRegExp(char)}|${bytes}|${bytes.toUpperCase()}${char === ' ' ? '|\\+' : ''})`;
  };
  const pattern = secret.replace(/[^A-Za-z\d]/gu, secret.length > 1000 ? escapeRegExp : either);
  const isWord = secret.length < LEAST_DISTINCT;
  return new RegExp(isWord ? String.raw`(?<![\p{L}\p{N}])${pattern}(?![\p{L}\p{N}])` : pattern, 'gu');
}

/** The Base64 characters that only the secret decides, for each of the three places where it can start. */
function base64Cores(secret: string): string[] {
  return [0, 1, 2].flatMap((lead) => {
    const bytes = Buffer.concat([Buffer.alloc(lead), Buffer.from(secret)]);
    const [from, to] = [Math.ceil((lead * 4) / 3), Math.floor((bytes.length * 4) / 3)];
    return [...new Set([bytes.toString('base64'), bytes.toString('base64url')].map((text) => text.slice(from, to)))];
  });
}

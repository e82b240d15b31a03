import { copyMask, LEAST_DISTINCT } from './copies.js';
import { assignsCredential, GIT_HOST_TOKEN } from './credential-text.js';
import { namesCredential } from './credentials.js';
import { MASK } from './nodes.js';

/** A value as it may be quoted: whole or line by line, escaped, and in or out of Base64. */
function spellingsOf(value: string): string[] {
  const decoded = /^[A-Za-z\d+/\s]{4,}={0,2}\s*$/.test(value) ? Buffer.from(value, 'base64').toString() : '';
  const plain = [value, /[^\P{Cc}\s]|\ufffd/u.test(decoded) ? '' : decoded];
  return [...plain, ...plain.flatMap((text) => text.split('\n')), Buffer.from(value).toString('base64')]
    .map((text) => text.trim())
    .flatMap((text) => [text, JSON.stringify(text).slice(1, -1)])
    .filter((text) => /[\p{L}\p{N}]/u.test(text) || text.length >= LEAST_DISTINCT);
}

/** The ways in which Go programs print an object's data, a value cut short, and a string's bytes. */
const QUOTATIONS: readonly [RegExp, string][] = [
  [/(\b(?:data|stringData|literals|value)\\*["']?:\s*)(?:[{[]|map\[|\n)[^]*/i, `$1${MASK}`],
  [/(!!\w+ )`[^`]*`/g, `$1${MASK}`],
  [/\[\d+( \d+)+\]/g, MASK],
  [/(invalid map key: ).*/g, `$1${MASK}`],
  [/(unknown anchor )'.*'/g, `$1${MASK}`],
];

/** A renderer's message without the secrets of its input. The names of `files` stay readable. */
export function redactMessage(message: string, secrets: readonly string[], files: readonly string[]): string {
  if (secrets.length === 0) return message;
  const mask = copyMask(secrets.flatMap(spellingsOf));
  const cut = QUOTATIONS.reduce((text, [pattern, mask]) => text.replace(pattern, mask), message);
  const isFile = (word: string): boolean => files.some((file) => `/${file}`.endsWith(`/${word}`));
  let [redacted, from] = ['', 0];
  for (const { 0: word, index } of cut.matchAll(/(?<![\w./-])[\w./-]+\.(?:ya?ml|tpl)(?::\d+)*/g)) {
    if (!isFile(word.replace(/:.*/, ''))) continue;
    redacted += mask(cut.slice(from, index)) + word;
    from = index + word.length;
  }
  return redacted + mask(cut.slice(from));
}

/** Source code without the tokens and URL passwords that are written into it. Variables stay readable. */
export function maskCredentials(code: string): string {
  return code
    .replace(GIT_HOST_TOKEN, (whole, token: string) => whole.slice(0, -token.length) + MASK)
    .replace(/(\/\/[^\s:/@]+:)[^\s$@{][^\s@]*@/g, `$1${MASK}@`);
}

/** A template's action that speaks of a credential may have it as a default or an argument. */
export function maskAction(action: string): string {
  const isSensitive = assignsCredential(action) || action.split(/[^\w-]+/).some(namesCredential);
  return isSensitive ? action.replace(/"(?:[^"\\]|\\.)*"|`[^`]*`|'[^']*'/g, MASK) : action;
}

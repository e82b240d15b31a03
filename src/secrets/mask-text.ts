import { escapeRegExp } from '../text/regexp.js';
import { MASK } from './nodes.js';

/** A shorter value is masked only as a word of its own, since it is also a part of many others. */
const LEAST_DISTINCT = 8;

/** A value as it may be quoted: whole or line by line, escaped, and in or out of Base64. */
function spellingsOf(value: string): string[] {
  const decoded = /^[A-Za-z\d+/\s]{4,}={0,2}\s*$/.test(value) ? Buffer.from(value, 'base64').toString() : '';
  const plain = [value, /[^\P{Cc}\s]|\ufffd/u.test(decoded) ? '' : decoded];
  return [...plain, ...plain.flatMap((text) => text.split('\n')), Buffer.from(value).toString('base64')]
    .map((text) => text.trim())
    .flatMap((text) => [text, JSON.stringify(text).slice(1, -1)])
    .filter((text) => /[\p{L}\p{N}]/u.test(text) || text.length >= LEAST_DISTINCT);
}

/** `text` with every one of `secrets` masked, the longest first. */
export function maskAll(text: string, secrets: Iterable<string>): string {
  const present = [...secrets].filter((secret) => text.includes(secret)).sort((a, b) => b.length - a.length);
  return present.reduce((masked, secret) => {
    if (secret.length >= LEAST_DISTINCT) return masked.replaceAll(secret, MASK);
    return masked.replace(new RegExp(String.raw`(?<![\p{L}\p{N}])${escapeRegExp(secret)}(?![\p{L}\p{N}])`, 'gu'), MASK);
  }, text);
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
  const spellings = new Set(secrets.flatMap(spellingsOf));
  const cut = QUOTATIONS.reduce((text, [pattern, mask]) => text.replace(pattern, mask), message);
  const isFile = (word: string): boolean => files.some((file) => `/${file}`.endsWith(`/${word}`));
  let [redacted, from] = ['', 0];
  for (const { 0: word, index } of cut.matchAll(/(?<![\w./-])[\w./-]+\.(?:ya?ml|tpl)(?::\d+)*/g)) {
    if (!isFile(word.replace(/:.*/, ''))) continue;
    redacted += maskAll(cut.slice(from, index), spellings) + word;
    from = index + word.length;
  }
  return redacted + maskAll(cut.slice(from), spellings);
}

/** Source code without the tokens and URL passwords that are written into it. Variables stay readable. */
export function maskCredentials(code: string): string {
  return code
    .replace(/\b(gh[pousr]_|github_pat_|glpat-)[\w-]{8,}/g, `$1${MASK}`)
    .replace(/(\/\/[^\s:/@]+:)[^\s$@{][^\s@]*@/g, `$1${MASK}@`);
}

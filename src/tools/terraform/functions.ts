import { posix } from 'node:path';
import { UNKNOWN } from '../../deployment/pattern.js';
import { matchOf, PICKED, ROOT } from './marks.js';
import { combine, isList, type List, memberOf, NOT_KNOWN, textsOf, type Value, type Values } from './values.js';

/** The directories above the repository. They are many, so that only an index from the end finds a known one. */
const ABOVE_ROOT: readonly string[] = Array.from({ length: 32 }, () => UNKNOWN);
const MOST_GROWTH = 2 ** 18;

/** The functions whose first argument is a list. */
export const LIST_FUNCTIONS = new Map<string, (list: List, args: readonly string[]) => Values>([
  ['length', ({ items }) => [String(items.length)]],
  ['reverse', ({ items }) => [{ items: items.toReversed() }]],
  ['element', (list, [index = UNKNOWN]) => memberOf(list, String(Number(index) % list.items.length))],
  ['slice', ({ items }, args) => (args.every(isNumber) ? [{ items: items.slice(...args.map(Number)) }] : NOT_KNOWN)],
]);

export function join(separator: string, list: Value): string[] {
  return isList(list) ? combine(list.items.map(textsOf)).map((parts) => parts.join(separator)) : [UNKNOWN];
}

/** A function or an operator of HCL whose arguments are texts. */
export function applyFunction(name: string, [first = UNKNOWN, ...rest]: readonly string[]): Value {
  const [second = UNKNOWN, third = UNKNOWN] = rest;
  if (['abspath', 'pathexpand', 'tostring', 'trimspace', 'mark_as_read'].includes(name)) return first;
  if (name === 'format')
    return first.replace(/%%|%[^a-z%]{0,9}[a-z]/g, (verb) => (verb === '%%' ? '%' : formatted(verb, rest.shift())));
  if (name === 'fileset') return matchOf(second);
  if (name === 'lower' && first === PICKED) return first;
  if ([first, ...rest].some((text) => text.includes(UNKNOWN))) return UNKNOWN;
  switch (name) {
    case 'dirname':
      return first.startsWith(ROOT) ? `${first}/..` : posix.dirname(first);
    case 'basename': {
      const last = posix.basename(posix.normalize(first));
      return [ROOT, '.', '..'].includes(last) ? UNKNOWN : last;
    }
    case 'split':
      return split(first, second);
    case 'lower':
      return first.startsWith(ROOT) ? UNKNOWN : first.toLowerCase();
    case 'trimprefix':
      return first.startsWith(second) ? first.slice(second.length) : first;
    case 'trimsuffix':
      return first.endsWith(second) ? first.slice(0, first.length - second.length) : first;
    case 'replace':
      // Between slashes stands a regular expression, which could take exponential time.
      return /^\/.*\/$/s.test(second) || first.length * third.length > MOST_GROWTH
        ? UNKNOWN
        : first.split(second).join(third);
    case '-':
      return isNumber(first) && isNumber(second) ? String(Number(first) - Number(second)) : UNKNOWN;
    case '==':
    case '!=':
      // The text "1" is not the number 1, and here both are texts.
      return /^(\d|true$|false$)/.test(first) ? UNKNOWN : String((first === second) === (name === '=='));
    default:
      return UNKNOWN;
  }
}

function split(separator: string, text: string): Value {
  if (!text.includes(ROOT)) return { items: text.split(separator).map((part) => [part]) };
  const [start, ...names] = posix.normalize(text).split('/');
  return separator === '/' && start === ROOT ? { items: [...ABOVE_ROOT, ...names].map((part) => [part]) } : UNKNOWN;
}

function isNumber(text: string): boolean {
  return /^\d+$/.test(text);
}

function formatted(verb: string, value = UNKNOWN): string {
  return verb === '%s' || verb === '%v' ? value : UNKNOWN;
}

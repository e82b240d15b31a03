import { isFields } from '../unknown.js';
import { asInteger, type Functions, TemplateError, truthOf } from './values.js';

function equals(a: unknown, b: unknown): boolean {
  if ((a ?? null) === null || (b ?? null) === null) return (a ?? null) === (b ?? null);
  if (typeof a !== typeof b || typeof a === 'object') throw new TemplateError('values of unlike types are compared');
  return a === b;
}

function isLess(a: unknown, b: unknown): boolean {
  if (typeof a === 'string' && typeof b === 'string') return a < b;
  if (typeof a === 'number' && typeof b === 'number') return a < b;
  if (typeof a === 'bigint' && typeof b === 'bigint') return a < b;
  throw new TemplateError('values of unlike types are compared');
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'slice';
  if (isFields(value)) return 'map';
  const kinds: Record<string, string> = { string: 'string', boolean: 'bool', number: 'float64', bigint: 'int' };
  return kinds[typeof value] ?? 'invalid';
}

const integer = (value: unknown): bigint => BigInt(asInteger(value));
const isEmpty = (value: unknown): boolean | undefined => (truthOf(value) === undefined ? undefined : !truthOf(value));

export const LOGIC_FUNCTIONS: Functions = {
  eq: (a, ...others) => others.some((other) => equals(a, other)),
  ne: (a, b) => !equals(a, b),
  lt: (a, b) => isLess(a, b),
  le: (a, b) => !isLess(b, a),
  gt: (a, b) => isLess(b, a),
  ge: (a, b) => !isLess(a, b),
  all: (...values) => values.every(truthOf),
  any: (...values) => values.some(truthOf),
  kindOf,
  kindIs: (kind, value) => kindOf(value) === kind,
  int: integer,
  int64: integer,
  atoi: (text) => (typeof text === 'string' && /^[-+]?\d{1,18}$/.test(text) ? BigInt(text) : 0n),
  add: (...values) => values.map(integer).reduce((a, b) => a + b, 0n),
  add1: (value) => integer(value) + 1n,
  sub: (a, b) => integer(a) - integer(b),
  mul: (...values) => values.map(integer).reduce((a, b) => BigInt.asIntN(64, a * b), 1n),
  div: (a, b) => (integer(b) === 0n ? undefined : integer(a) / integer(b)),
  mod: (a, b) => (integer(b) === 0n ? undefined : integer(a) % integer(b)),
  max: (first, ...others) => others.map(integer).reduce((a, b) => (a > b ? a : b), integer(first)),
  min: (first, ...others) => others.map(integer).reduce((a, b) => (a < b ? a : b), integer(first)),
  fail: () => {
    throw new TemplateError('it calls fail');
  },
};

export const TOLERANT_LOGIC_FUNCTIONS: Functions = {
  not: isEmpty,
  empty: isEmpty,
  default: (fallback, value = null) => (truthOf(value) === undefined ? undefined : truthOf(value) ? value : fallback),
  ternary: (yes, no, condition) => (typeof condition === 'boolean' ? (condition ? yes : no) : undefined),
  coalesce: (...values) => {
    const first = values.find((value) => truthOf(value) !== false) ?? null;
    return truthOf(first) === undefined ? undefined : first;
  },
};

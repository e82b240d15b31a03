import { MASK } from '../secrets/nodes.js';
import { formatLiteral, type Literal, sameLiteral, sameNumber } from '../yaml/literal.js';
import { type Place, Refusal } from './refusal.js';

export function showValue(value: Literal, secret: boolean): string {
  return secret ? MASK : formatLiteral(value);
}

/** Throws `Refusal` unless the field holds `expected`. Quotes do not count, since a model cannot be sure of them. */
export function checkExpected(current: Literal, expected: Literal | undefined, secret: boolean, place: Place): void {
  if (expected === undefined || isSameValue(current, expected)) return;
  const [found, wanted] = [showValue(current, secret), showValue(expected, secret)];
  const remedy =
    expected.type === 'null'
      ? 'To change it whatever it holds, leave old_value out.'
      : 'Decide again from the current value.';
  throw new Refusal('stale-value', `${place.path} is ${found}, not the old_value ${wanted}. ${remedy}`, place);
}

function isSameValue(a: Literal, b: Literal): boolean {
  if (a.type === 'null' || b.type === 'null') return sameLiteral(a, b);
  return a.text === b.text || (a.type === 'number' && b.type === 'number' && sameNumber(a.text, b.text));
}

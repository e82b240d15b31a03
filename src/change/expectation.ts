import { MASK } from '../secrets/nodes.js';
import { formatFieldPath } from '../yaml/field-path.js';
import { formatLiteral, type Literal, literalOf, sameLiteral, sameNumber } from '../yaml/literal.js';
import { entriesOf, itemsOf, type YamlNode } from '../yaml/node.js';
import type { Position } from './field.js';
import { isLiteral, type Json } from './json.js';
import { type Place, Refusal } from './refusal.js';
import type { Subject } from './source.js';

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

/** Like `checkExpected`, for any value. */
export function checkHolds(subject: Subject, { node, path }: Position, expected: Json | undefined): void {
  if (expected === undefined || isSameData(node, expected)) return;
  const place = { path: formatFieldPath(path) };
  if (node.type === 'scalar' && isLiteral(expected)) {
    const secret = subject.inSecretFile || subject.source.isSecret(subject.document, node, expected.text);
    checkExpected(literalOf(node), expected, secret, place);
  }
  const message = `${place.path} is a ${node.type} that differs from old_value. Decide again from the current value, or leave old_value out.`;
  throw new Refusal('stale-value', message, place);
}

function isSameData(node: YamlNode | undefined, expected: Json): boolean {
  if (isLiteral(expected)) return node?.type === 'scalar' && isSameValue(literalOf(node), expected);
  const [items, entries] = [itemsOf(node), entriesOf(node)];
  if (Array.isArray(expected))
    return (
      node?.type === 'list' &&
      items.length === expected.length &&
      expected.every((item, at) => isSameData(items[at], item))
    );
  return (
    node?.type === 'map' &&
    entries.size === expected.size &&
    [...expected].every(([key, value]) => isSameData(entries.get(key), value))
  );
}

function isSameValue(a: Literal, b: Literal): boolean {
  if (a.type === 'null' || b.type === 'null') return sameLiteral(a, b);
  return a.text === b.text || (a.type === 'number' && b.type === 'number' && sameNumber(a.text, b.text));
}

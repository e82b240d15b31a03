import { literalOf, sameLiteral } from './literal.js';
import { textOf, type YamlMap, type YamlNode, type YamlScalar } from './node.js';

export type Pointer = readonly (string | number)[];

export interface Difference {
  readonly pointer: Pointer;
  /** Undefined where the field is missing. */
  readonly before: YamlNode | undefined;
  readonly after: YamlNode | undefined;
}

type SameScalar = (before: YamlScalar, after: YamlScalar) => boolean;

export const sameScalar: SameScalar = (before, after) => sameLiteral(literalOf(before), literalOf(after));

/** Where two nodes differ as data. Lists are compared by position, and aliases by name. */
export function differences(
  before: YamlNode | undefined,
  after: YamlNode | undefined,
  same = sameScalar,
  pointer: Pointer = [],
): Difference[] {
  if (before?.type === 'map' && after?.type === 'map') {
    const [old, next] = [entriesOf(before), entriesOf(after)];
    return [...new Set([...old.keys(), ...next.keys()])].flatMap((key) =>
      differences(old.get(key), next.get(key), same, [...pointer, key]),
    );
  }
  if (before?.type === 'list' && after?.type === 'list') {
    const longer = before.items.length > after.items.length ? before : after;
    return longer.items.flatMap((_, at) => differences(before.items[at], after.items[at], same, [...pointer, at]));
  }
  if (before?.type === 'scalar' && after?.type === 'scalar' && same(before, after)) return [];
  if (before?.type === 'alias' && after?.type === 'alias' && before.name === after.name) return [];
  return [{ pointer, before, after }];
}

function entriesOf(map: YamlMap): Map<string, YamlNode> {
  return new Map(map.pairs.map(({ key, value }) => [textOf(key) ?? '', value]));
}

export function startsWith(pointer: Pointer, start: Pointer): boolean {
  return start.every((step, depth) => step === pointer[depth]);
}

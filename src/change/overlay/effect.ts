import { describeResource, resourceId } from '../../kubernetes/resource-id.js';
import { listSome } from '../../text/phrases.js';
import { HASH_SUFFIX } from '../../tools/kustomize/precedence.js';
import { type Difference, differences, startsWith } from '../../yaml/differences.js';
import { sameScalar } from '../../yaml/equality.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import { type Literal, literalOf, sameLiteral, sameNumber } from '../../yaml/literal.js';
import { entriesOf, itemsOf, type YamlNode, type YamlScalar } from '../../yaml/node.js';
import { isNull, scalarType } from '../../yaml/scalar-value.js';
import { Refusal } from '../refusal.js';
import type { Subject } from '../source.js';
import type { RenderedResource } from './overlay.js';
import type { Judge } from './prover.js';
import type { RenderedChange } from './rendered-change.js';

/** What an edit did to the rendered output. */
export interface Effect {
  /** Whether the wanted field changed at all. */
  readonly touched: boolean;
  /** The field's new value, if that is the wanted one. */
  readonly reached: Literal | undefined;
  /** Every other change, as a message prints it. */
  readonly others: readonly string[];
}

/** Whether a rendered value is the wanted one. Kustomize respells numbers, and quotes keep a string a string. */
export function isWanted(value: Literal, { current, wanted, secret }: RenderedChange): boolean {
  if (value.type === 'number' && wanted.type === 'number') return sameNumber(value.text, wanted.text);
  if (value.type !== 'string' || wanted.type === 'null') return sameLiteral(value, wanted);
  // Long base 64 is wrapped.
  const isSameText = value.text === wanted.text || (secret && value.text.replaceAll('\n', '') === wanted.text);
  return isSameText && (wanted.type === 'string' || current.type === 'string');
}

interface Paired {
  readonly old: Map<string, YamlNode>;
  readonly next: Map<string, YamlNode>;
  readonly same: (a: YamlScalar, b: YamlScalar) => boolean;
}

/** A generator's new hash, in its name and wherever that is used, is no difference between two builds. */
function paired(before: readonly Subject[], after: readonly Subject[]): Paired {
  const [old, next] = [byIdentity(before), byIdentity(after)];
  const renamed = new Map(
    [...old].map(([key, node]) => [resourceId(node)?.name, resourceId(next.get(key))?.name] as const),
  );
  return { old, next, same: (a, b) => sameScalar(a, b) || (a.text !== b.text && renamed.get(a.text) === b.text) };
}

/**
 * Where a build is not as `wanted`. Kustomize may respell a number, wrap base 64, drop what is empty, and give a
 * reference the rendered name of its resource.
 */
export function departures(wanted: readonly Subject[], built: readonly RenderedResource[]): string[] {
  const { old, next, same } = paired(
    wanted,
    built.map(({ resource }) => resource),
  );
  const isAlike = (a: YamlScalar, b: YamlScalar): boolean =>
    same(a, b) ||
    (scalarType(a) === 'number' && scalarType(b) === 'number' && sameNumber(a.text, b.text)) ||
    (/^([\w+/=]+\n)+$/.test(b.text) && !a.text.includes('\n') && b.text.replaceAll('\n', '') === a.text) ||
    (a.text !== b.text && built.some(({ id, names }) => id.name === b.text && names.has(a.text)));
  const isEmpty = (node: YamlNode | undefined): boolean =>
    !node || (node.type === 'scalar' ? isNull(node) : entriesOf(node).size + itemsOf(node).length === 0);
  return [...new Set([...old.keys(), ...next.keys()])].flatMap((key) =>
    differences(old.get(key), next.get(key), { sameScalar: isAlike })
      .filter(({ before, after }) => !before || !isEmpty(before) || !isEmpty(after))
      .map((difference) => describe(old.get(key) ?? next.get(key), difference)),
  );
}

/** Compares two builds. */
export function effectOf(before: readonly Subject[], after: readonly Subject[], change: RenderedChange): Effect {
  const { old, next, same } = paired(before, after);
  const own = identityOf(change.resource.node);
  const { pointer } = change.field;
  const others: string[] = [];
  let [touched, reached]: [boolean, Literal | undefined] = [false, undefined];
  for (const key of new Set([...old.keys(), ...next.keys()])) {
    for (const difference of differences(old.get(key), next.get(key), { sameScalar: same })) {
      const isOnTheWay = key === own && startsWith(pointer, difference.pointer);
      touched ||= isOnTheWay;
      if (!isOnTheWay || difference.pointer.length < pointer.length)
        others.push(describe(old.get(key) ?? next.get(key), difference));
      else if (difference.after?.type === 'scalar' && isWanted(literalOf(difference.after), change))
        reached = literalOf(difference.after);
    }
  }
  return { touched, reached, others };
}

/** Accepts a build that differs from `before` in just the change's field, and gives the value that it has there. */
export function onlyChanging(before: readonly Subject[], change: RenderedChange): Judge<Literal> {
  return ({ documents }, { file }) => {
    const { touched, reached, others } = effectOf(before, documents, change);
    if (!touched || (reached && others.length === 0)) return reached;
    const problem = others.length > 0 ? `would also change ${listSome(others)}` : 'would not render as the new value';
    return new Refusal('no-effect', `An edit to ${change.label} in ${file} ${problem}.`);
  };
}

export function identityOf(node: YamlNode): string {
  const id = resourceId(node);
  const isGenerated = id?.kind === 'ConfigMap' || id?.kind === 'Secret';
  return JSON.stringify([
    id?.group,
    id?.kind,
    id?.namespace,
    isGenerated ? id.name?.replace(HASH_SUFFIX, '') : id?.name,
  ]);
}

/** Two resources whose names differ only by something like a hash are told apart by their order. */
function byIdentity(resources: readonly Subject[]): Map<string, YamlNode> {
  const nodes = new Map<string, YamlNode>();
  for (const { node } of resources) {
    let key = identityOf(node);
    while (nodes.has(key)) key += '+';
    nodes.set(key, node);
  }
  return nodes;
}

function describe(resource: YamlNode | undefined, { path }: Difference): string {
  const id = resourceId(resource);
  return `${id ? describeResource(id) : 'a document'}${path.length > 0 ? ` ${formatFieldPath(path)}` : ''}`;
}

import { trailOfPointer } from '../../kubernetes/trail.js';
import { newClash } from '../../kubernetes/unions.js';
import { groupBy } from '../../text/multimap.js';
import { itemsOf, stringNode, textOf, valueAt, type YamlMap, type YamlNode } from '../../yaml/node.js';
import { type Operation, operationsIn } from './operations.js';
import type { Rule } from './site.js';

/** Maps whose keys may be numbers. */
const FREE_KEYS = /^(data|stringData|binaryData|labels|annotations|tcp|udp)$/;

/**
 * In a JSON patch, or across the inline ones of a kustomization: an index now names another element than it did for
 * its author, an operation undoes the other side's, or the two set fields that exclude each other.
 */
export const patchesCollide: Rule = ({ merged, ours, theirs, location: { run } }) => {
  const result = operationsIn(merged, run.values);
  if (result.length === 0) return undefined;
  const sides = [ours, theirs].map((list) => operationsIn(list, run.values));
  if (result.some((operation) => isShifted(operation, result, sides))) return { reason: 'shifted' };
  const [onlyOurs = [], onlyTheirs = []] = sides.toReversed().map((other) => {
    const known = new Set(other.map(({ aim, content }) => aim + content));
    return result.filter(({ aim, content }) => !known.has(aim + content));
  });
  for (const [own, other] of [
    [onlyOurs, onlyTheirs],
    [onlyTheirs, onlyOurs],
  ] as const) {
    if (own.some((operation) => missesOwnElement(operation, own, other, result))) return { reason: 'shifted' };
    if (own.some((one) => other.some((rival) => undoes(rival, one, result, sides)))) return { reason: 'cancelled' };
  }
  const earlier = sides.map(mapsSetBy);
  for (const [place, map] of mapsSetBy(result)) {
    const versions = earlier.map((maps) => maps.get(place));
    if (newClash(map, versions, trailOfPointer(place.slice(place.indexOf(' ') + 1)))) return { reason: 'exclusive' };
  }
  return undefined;
};

function isShifted(operation: Operation, result: readonly Operation[], sides: readonly Operation[][]): boolean {
  const pointers = [operation.path, operation.from ?? []];
  if (!pointers.some((pointer) => pointer.some((_, depth) => isIndex(pointer, depth)))) return false;
  const alike = sides.flatMap((all) => all.filter(({ aim }) => aim === operation.aim).map((own) => ({ own, all })));
  const equal = alike.filter(({ own }) => own.content === operation.content);
  const authors = equal.length > 0 ? equal : alike;
  const now = meaningOf(operation, result);
  return authors.length > 0 && authors.every(({ own, all }) => meaningOf(own, all) !== now);
}

/** Whether an index may mean what its side appended, which now comes after what the other side appended. */
function missesOwnElement(
  operation: Operation,
  own: readonly Operation[],
  other: readonly Operation[],
  all: readonly Operation[],
): boolean {
  const { path, target } = operation;
  return path.some((step, depth) => {
    if (!isIndex(path, depth) || step === '0') return false;
    const end = [...path.slice(0, depth), '-'].join('/');
    const [ours = -1, theirs = -1] = [own, other].map((side) =>
      all.findIndex((one) => one.path.join('/') === end && side.includes(one) && mayMeet(one.target, target)),
    );
    return theirs !== -1 && theirs < ours && ours < all.indexOf(operation);
  });
}

/** Whether `rival` removes or later overwrites the place of `operation`, which no side had it do. */
function undoes(
  rival: Operation,
  operation: Operation,
  all: readonly Operation[],
  sides: readonly Operation[][],
): boolean {
  const { op, path } = rival;
  const isElement = path.at(-1) === '-' || isIndex(path, path.length - 1);
  if (!path.every((step, depth) => step === operation.path[depth]) || rival.scope !== operation.scope) return false;
  if (op === 'test' || (inserts(rival) && isElement) || rival.content === operation.content) return false;
  if (sides.some((side) => [rival, operation].every((one) => side.some(({ aim }) => aim === one.aim)))) return false;
  return all.indexOf(rival) > all.indexOf(operation) ? operation.op !== 'test' : op === 'remove' && !isElement;
}

function meaningOf(operation: Operation, all: readonly Operation[]): string {
  const before = all.slice(0, all.indexOf(operation)).filter(({ target }) => mayMeet(target, operation.target));
  const { path, from = [] } = operation;
  return `${traceBack(path, before, inserts(operation))} ${traceBack(from, before, false)}`;
}

/** What a pointer named before the earlier operations ran: a place in the resource, or in what one of them brought. */
function traceBack(pointer: readonly string[], before: readonly Operation[], isGap: boolean): string {
  const steps = [...pointer];
  const within = (path: readonly string[], length: number): boolean =>
    path.slice(0, length).every((step, depth) => step === steps[depth]);
  const inSameList = (path: readonly string[]): boolean =>
    isIndex(path, path.length - 1) && isIndex(steps, path.length - 1) && within(path, path.length - 1);

  for (const earlier of before.toReversed()) {
    const { op, path, from, value } = earlier;
    const depth = path.length - 1;
    if (inserts(earlier) && inSameList(path)) {
      const offset = Number(steps[depth]) - Number(path[depth]);
      if (offset === 0 && !(isGap && depth === steps.length - 1))
        return `new ${textOf(valueAt(value, 'name'))} ${steps.join('/')}`;
      if (offset > 0) steps[depth] = String(Number(steps[depth]) - 1);
    } else if (op !== 'test' && within(path, path.length) && isIndex(steps, path.length)) {
      const element = itemsOf(value)[Number(steps[path.length])];
      return `replaced ${textOf(valueAt(element, 'name') ?? element)} ${steps.join('/')}`;
    }
    const removed = op === 'remove' ? path : op === 'move' ? from : undefined;
    const at = (removed?.length ?? 0) - 1;
    if (removed && inSameList(removed) && Number(steps[at]) >= Number(removed[at]))
      steps[at] = String(Number(steps[at]) + 1);
  }
  return steps.join('/');
}

function inserts({ op }: Operation): boolean {
  return op === 'add' || op === 'copy' || op === 'move';
}

function isIndex(pointer: readonly string[], depth: number): boolean {
  return /^\d+$/.test(pointer[depth] ?? '') && !FREE_KEYS.test(pointer[depth - 1] ?? '');
}

/** Whether two targets may pick one resource. Their fields are regular expressions, so only plain ones rule it out. */
function mayMeet(one: YamlNode | undefined, other: YamlNode | undefined): boolean {
  return ['group', 'kind', 'namespace', 'name'].every((key) => {
    const [first = '', second = ''] = [one, other].map((target) => textOf(valueAt(target, key)));
    return first === second || ![first, second].every((text) => /^[\w.:-]+$/.test(text));
  });
}

/** The fields that operations leave set, as one map for each target and parent. */
function mapsSetBy(operations: readonly Operation[]): Map<string, YamlMap> {
  const placeOf = ({ scope, path }: Operation): string => `${scope} ${path.slice(0, -1).join('/')}`;
  const mapOf = (group: readonly Operation[]): YamlMap => ({
    ...stringNode(''),
    type: 'map',
    flow: true,
    pairs: group.map(({ path, value = stringNode('') }) => ({
      key: stringNode(path.at(-1) ?? ''),
      value,
      start: 0,
      colon: undefined,
    })),
  });
  const changes = operations.filter(({ op }) => op !== 'test');
  return new Map([...groupBy(changes, placeOf)].map(([place, group]) => [place, mapOf(group)]));
}

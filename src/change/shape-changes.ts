// What add, insert and remove mean at the end of a path.
import { configuredIdentities, holdsResources, isCommandLine } from '../kubernetes/lists/identify.js';
import { byResource, byText } from '../kubernetes/lists/identity.js';
import { knownIdentities } from '../kubernetes/lists/known-keys.js';
import { compileRules, type ListRules } from '../kubernetes/lists/rules.js';
import { groupBy } from '../text/multimap.js';
import { formatFieldPath } from '../yaml/field-path.js';
import { nodeOf } from '../yaml/insert.js';
import { itemsOf, type YamlNode } from '../yaml/node.js';
import type { ShapeChange } from './change.js';
import type { Destination } from './embedded.js';
import { checkHolds } from './expectation.js';
import { findNode, follow, type Position, refuseMissing } from './field.js';
import { below, type Way } from './leaves.js';
import { Refusal } from './refusal.js';

/** A change that has found its place, and is still to be judged. */
export interface Located {
  /** The value that comes or goes. */
  readonly way: Way;
  /** Where a refusal points. */
  readonly position: Position;
  /** Checks what the change expects of the file, and records it. Throws `Refusal`. */
  readonly make: () => void;
}

/** By list, by way of identifying, and by key: the elements that have it, new ones too. */
const identities = new WeakMap<YamlNode, Map<number, Map<string, YamlNode[]>>>();

/** `kind` is the resource's. Throws `Refusal`. */
export function locateShape(
  change: ShapeChange,
  destination: Destination,
  kind: string | undefined,
  rules = compileRules(),
): Located {
  const { edits, subject, from, path } = destination;
  if (change.op === 'remove') {
    const position = findNode(subject, path, from);
    const make = (): void => {
      checkHolds(subject, position, change.expected);
      edits.remove(position);
    };
    return { way: position, position, make };
  }

  const { value } = change;
  if (change.op === 'insert') {
    const list = findNode(subject, path, from);
    const next = change.before && findNode(subject, [change.before], list);
    const [index, element] = [Number(next?.pointer.at(-1) ?? lengthOf(list.node)), nodeOf(value)];
    const make = (): void => {
      checkIsNew(destination, list, element, kind, rules);
      edits.insert(list, value, index);
    };
    return { way: below(list, { type: 'index', index }, element), position: list, make };
  }

  const found = follow(subject, path, from);
  const { parent, node } = found.position;
  const isVacated = found.missing.length === 0 && edits.has(node) && parent;
  const [position, missing] = isVacated ? [parent, path.slice(-1)] : [found.position, found.missing];
  const keys = missing.flatMap((segment) => (segment.type === 'key' ? segment.key : []));
  const isMap = position.node.type === 'map' || position.node.start === position.node.end;
  if (missing.length > 0 && (keys.length < missing.length || !isMap)) throw refuseMissing(subject, position, missing);
  const way = missing.reduce<Way>((at, segment) => below(at, segment, nodeOf(new Map())), position);
  const make = (): void => {
    if (missing.length === 0) throw exists(position, 'exists already. Use set to change a scalar');
    edits.add(position, keys, value);
  };
  return { way: { ...way, node: nodeOf(value) }, position, make };
}

function lengthOf(node: YamlNode): number {
  return node.type === 'list' ? node.items.length : 0;
}

/** A word may rightly come twice in a command. */
function checkIsNew(
  { edits, subject }: Destination,
  list: Position,
  element: YamlNode,
  kind: string | undefined,
  rules: ListRules,
): void {
  const place = { file: subject.source.file, kind, path: list.fullPath };
  const configured = configuredIdentities(place, rules);
  if (!configured && isCommandLine(place.path)) return;
  const ways = configured ?? (holdsResources(place) ? [byResource] : [...knownIdentities(place), byText()]);
  const at = ways.findIndex((identify) => identify(element));
  const identity = ways[at]?.(element);
  if (!identity || identity.repeatable) return;
  const indexes = identities.get(list.node) ?? new Map<number, Map<string, YamlNode[]>>();
  const index = indexes.get(at) ?? groupBy(itemsOf(list.node), (item) => ways[at]?.(item)?.key ?? '\0');
  identities.set(list.node, indexes.set(at, index));
  if (index.get(identity.key)?.some((twin) => !edits.has(twin))) {
    const by = identity.selector?.fields.map(([key]) => key).join(' and ') ?? 'identity';
    throw exists(list, `has an element of the same ${by} already. Change that one`);
  }
  index.set(identity.key, [element]);
}

function exists({ path }: Position, problem: string): Refusal {
  const here = formatFieldPath(path);
  return new Refusal('field-exists', `${here} ${problem}, or remove it in the same batch.`, { path: here });
}

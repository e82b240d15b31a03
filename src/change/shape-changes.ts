// What add, insert and remove mean at the end of a path.
import type { ListRules } from '../kubernetes/lists/rules.js';
import { type FieldPath, formatFieldPath } from '../yaml/field-path.js';
import { nodeOf } from '../yaml/insert.js';
import type { YamlNode } from '../yaml/node.js';
import type { ShapeChange } from './change.js';
import { ListKeys, listKeyedBy } from './duplicates.js';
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

/** `kind` is the resource's. Throws `Refusal`. */
export function locateShape(
  change: ShapeChange,
  destination: Destination,
  kind: string | undefined,
  rules?: ListRules,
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
      const keys = new ListKeys(list, { file: subject.source.file, kind }, rules);
      keys.checkIsNew(element, (twin) => edits.has(twin));
      edits.expect(list, (edited) => keys.checkEdited(edited));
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
    if (missing.length === 0) throw exists(position);
    edits.add(position, keys, value);
    watchRenaming(destination, position, missing, kind, rules);
  };
  return { way: { ...way, node: nodeOf(value) }, position, make };
}

function lengthOf(node: YamlNode): number {
  return node.type === 'list' ? node.items.length : 0;
}

/** Has the list checked once all edits are in, if the field at `path` of `element` is its key. */
export function watchRenaming(
  { edits, subject }: Destination,
  element: Position | undefined,
  path: FieldPath,
  kind: string | undefined,
  rules?: ListRules,
): void {
  const list = listKeyedBy(element, path);
  if (list)
    edits.expect(list, (edited) => new ListKeys(list, { file: subject.source.file, kind }, rules).checkEdited(edited));
}

function exists({ path }: Position): Refusal {
  const here = formatFieldPath(path);
  const message = `${here} exists already. Use set to change a scalar, or remove it in the same batch.`;
  return new Refusal('field-exists', message, { path: here });
}

import {
  fieldsOf,
  fullSelector,
  type IsSecret,
  pairsWithKey,
  positionsOf,
  selectorOf,
} from '../kubernetes/lists/selectors.js';
import { MASK } from '../secrets/nodes.js';
import { listSome } from '../text/phrases.js';
import { type FieldPath, formatFieldPath, type Segment } from '../yaml/field-path.js';
import { isMergeKey, valueAt, type YamlList, type YamlMap, type YamlNode, type YamlPair } from '../yaml/node.js';
import type { Syntax } from '../yaml/quoting.js';
import type { ScalarSite } from '../yaml/set-scalar.js';
import { checkNotShared, refuseAlias } from './anchors.js';
import { BY_NAME } from './change.js';
import { choices } from './choices.js';
import type { EditCode } from './codes.js';
import { Refusal } from './refusal.js';
import type { Subject } from './source.js';

/** A node that a path has reached. */
export interface Position {
  readonly node: YamlNode;
  /** As reports print it. */
  readonly path: FieldPath;
  /** With all scalar fields of each list element, so that policy does not depend on how a change picks it. */
  readonly fullPath: FieldPath;
  /** The same way by keys and list positions. */
  readonly pointer: readonly (string | number)[];
  readonly syntax: Syntax;
  readonly pair: YamlPair | undefined;
  readonly entryStart: number;
  /** The collection that holds the node. */
  readonly parent?: Position | undefined;
}

export interface Field extends Position, ScalarSite {}

/** The scalar that `path` names, if it is safe to edit. Throws `Refusal`. */
export function findField(subject: Subject, path: FieldPath, from?: Position): Field {
  const position = findNode(subject, path, from);
  const { node } = position;
  if (node.type !== 'scalar') {
    const message = `${formatFieldPath(position.path)} is a ${node.type}.${choicesIn(subject, position)}`;
    throw refuse('not-a-scalar', message, subject, position);
  }
  checkNotShared(subject, position);
  return { ...position, scalar: node };
}

/** The node that `path` names. Throws `Refusal`. */
export function findNode(subject: Subject, path: FieldPath, from?: Position): Position {
  const { position, missing } = follow(subject, path, from);
  if (missing.length > 0) throw refuseMissing(subject, position, missing);
  return position;
}

export function refuseMissing(subject: Subject, position: Position, missing: FieldPath): Refusal {
  const { node, path } = position;
  const [segment] = missing;
  if (node.type === 'list' && segment?.type === 'key' && /^-?\d+$/.test(segment.key)) {
    const message = `field_path has the list index ${segment.key}. ${BY_NAME}${choicesIn(subject, position)}`;
    return refuse('invalid-change', message, subject, position);
  }
  const rest = missing.map((own) => shown(subject, node, own));
  const wanted = formatFieldPath([...path, ...rest.slice(0, 1)]);
  const hint =
    node.type === 'scalar' ? ` ${formatFieldPath(path)} is a scalar.` : choicesIn(subject, position, segment);
  return refuse('field-not-found', `There is no ${wanted}.${hint}`, subject, { ...position, path: [...path, ...rest] });
}

/** `[=value]` spells out a whole value, which may be a secret. `node` is the element, or the list that lacks it. */
function shown({ source, document, inSecretFile, inSecretString }: Subject, node: YamlNode, segment: Segment): Segment {
  if (inSecretString && segment.type === 'selector')
    return { type: 'selector', fields: segment.fields.map(([key]) => [key, MASK]) };
  const [key, text = ''] = fieldsOf(segment)[0] ?? [];
  const isSecret = key === '' && (inSecretFile || source.isSecret(document, node, text));
  return isSecret ? { type: 'selector', fields: [['', MASK]] } : segment;
}

/** Goes down `path` as far as it exists. Throws `Refusal` at an alias, and where the way is ambiguous. */
export function follow(subject: Subject, path: FieldPath, from?: Position): { position: Position; missing: FieldPath } {
  const { node } = subject;
  let position: Position = from ?? {
    node,
    path: [],
    fullPath: [],
    pointer: [],
    syntax: 'block',
    pair: undefined,
    entryStart: node.start,
  };
  for (const [depth, segment] of path.entries()) {
    const { node } = position;
    const next =
      node.type === 'map'
        ? intoMap(subject, position, node, segment)
        : node.type === 'list'
          ? intoList(subject, position, node, segment)
          : undefined;
    if (!next) return { position, missing: path.slice(depth) };
    if (next.node.type === 'alias') throw refuseAlias(subject, next, `is the alias *${next.node.name}`);
    position = { ...next, parent: position };
  }
  return { position, missing: [] };
}

function intoMap(subject: Subject, from: Position, map: YamlMap, segment: Segment): Position | undefined {
  if (segment.type !== 'key') return undefined;
  const pairs = pairsWithKey(map, segment.key);
  const [pair] = pairs;
  const path = [...from.path, segment];
  if (pair ? isMergeKey(pair.key) : pairsWithKey(map, '<<').length > 0 && valueAt(map, segment.key))
    throw refuseAlias(subject, { ...from, path }, 'comes from a merge key (<<)');
  if (!pair) return undefined;
  const [fullPath, pointer] = [
    [...from.fullPath, segment],
    [...from.pointer, segment.key],
  ];
  const position = {
    node: pair.value,
    path,
    fullPath,
    pointer,
    syntax: syntaxIn(subject, map),
    pair,
    entryStart: pair.start,
  };
  if (pairs.length === 1) return position;
  const lines = listSome(pairs.map(({ start }) => String(subject.source.lineAt(start))));
  throw refuse(
    'ambiguous-field',
    `${formatFieldPath(path)} is written on lines ${lines}. Remove all but one first.`,
    subject,
    position,
  );
}

function intoList(subject: Subject, from: Position, list: YamlList, segment: Segment): Position | undefined {
  const positions = positionsOf(list, segment);
  const [at] = positions;
  const items = positions.flatMap((index) => list.items[index] ?? []);
  const [node] = items;
  if (at === undefined || !node) return undefined;
  const path: FieldPath = [
    ...from.path,
    segment.type === 'index' ? segment : shown(subject, node, { type: 'selector', fields: fieldsOf(segment) }),
  ];
  const [fullPath, pointer] = [
    [...from.fullPath, fullSelector(node)],
    [...from.pointer, at],
  ];
  const position = {
    node,
    path,
    fullPath,
    pointer,
    syntax: syntaxIn(subject, list),
    pair: undefined,
    entryStart: list.dashes[at] ?? node.start,
  };
  if (positions.length === 1) return position;

  const candidates = items.slice(0, 20).map((item) => {
    const selector = selectorOf(list, item, secretsOf(subject));
    return `${selector ? formatFieldPath([selector]).slice(1) : 'the one'} on line ${subject.source.lineAt(item.start)}`;
  });
  const message = `${formatFieldPath(path)} matches ${positions.length} elements: ${listSome(candidates)}. Pick one by more of its keys.`;
  throw refuse('ambiguous-field', message, subject, position);
}

/** The keys inside a secret string are part of the secret. */
function choicesIn(subject: Subject, position: Position, wanted?: Segment): string {
  return subject.inSecretString ? '' : choices(position, secretsOf(subject), wanted);
}

function secretsOf({ source, document, inSecretFile }: Subject): IsSecret {
  return (node) => inSecretFile || source.isSecret(document, node);
}

export function syntaxIn({ source, document: { root } }: Subject, collection: YamlMap | YamlList): Syntax {
  if (!collection.flow) return 'block';
  const opensAsJson = root !== undefined && /^[[{][\s[{]*"/.test(source.text.slice(root.start, root.start + 200));
  return opensAsJson || /\.json$/i.test(source.file) ? 'json' : 'flow';
}

function refuse(code: EditCode, message: string, { source }: Subject, { path, entryStart }: Position): Refusal {
  return new Refusal(code, message, { ...source.placeAt(entryStart), path: formatFieldPath(path) });
}

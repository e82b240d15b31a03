import { fieldsOf } from '../kubernetes/lists/selectors.js';
import { differences } from '../yaml/differences.js';
import { type FieldPath, formatFieldPath, type Segment } from '../yaml/field-path.js';
import { append, columnOf, fill, type Fragment, type Layout } from '../yaml/insert.js';
import { type Literal, stringLiteral } from '../yaml/literal.js';
import { walk } from '../yaml/node.js';
import type { Splice } from '../yaml/splice.js';
import { checkNotShared } from './anchors.js';
import { follow, type Position, syntaxIn } from './field.js';
import { Refusal } from './refusal.js';
import { splicedDocument } from './rewrite.js';
import type { Subject } from './source.js';

/**
 * Adds a missing field, and the maps and list elements on its way, by insertion alone. Pick elements by selectors in
 * `path`: a bare key is a map's unless the list exists. Throws `Refusal` if the field exists or has no place.
 */
export function insertField(subject: Subject, path: FieldPath, value: Fragment): Splice {
  const { position, missing } = follow(subject, path);
  const [first, ...rest] = missing;
  if (!first) throw noPlace(subject, position, 'exists already');
  const segment: Segment = position.node.type === 'list' ? { type: 'selector', fields: fieldsOf(first) } : first;
  return extend(subject, position, nest([segment, ...rest], value));
}

/** Adds an element at the end of the list at `path`, which is made if it is missing. Throws `Refusal`. */
export function appendElement(subject: Subject, path: FieldPath, element: Fragment): Splice {
  const { position, missing } = follow(subject, path);
  return extend(subject, position, nest(missing, [element]));
}

/** `value` inside the maps and lists that `path` goes through. */
export function nest(path: FieldPath, value: Fragment): Fragment {
  return path.reduceRight<Fragment>((inner, segment) => {
    if (segment.type === 'key') return new Map([[segment.key, inner]]);
    const keys = fieldsOf(segment).map(([key, text]): [string, Fragment] => [key, keyValue(key, text)]);
    return [inner instanceof Map ? new Map([...keys, ...inner]) : inner];
  }, value);
}

/** A selector has only text, and of the keys that identify an element only ports are numbers. */
function keyValue(key: string, text: string): Literal {
  return /port$/i.test(key) && /^[1-9]\d*$/.test(text) ? { type: 'number', text } : stringLiteral(text);
}

function extend(subject: Subject, position: Position, more: Fragment): Splice {
  const { source, document } = subject;
  const { node, pair } = position;
  checkNotShared(subject, position);
  const listIndent = listIndentOf(subject);
  let splice: Splice;
  if ((node.type === 'map' && more instanceof Map) || (node.type === 'list' && Array.isArray(more))) {
    splice = append(source.text, node, more, { syntax: syntaxIn(subject, node), listIndent });
  } else if (pair && node.start === node.end) {
    splice = fill(source.text, pair, more, { syntax: position.syntax, listIndent });
  } else {
    throw noPlace(subject, position, `is a ${node.type}, so the field cannot be added to it`);
  }

  const [found, another] = differences(document.root, splicedDocument(source, document, [splice]));
  if (found?.after && !another && (found.before ?? node) === node) return splice;
  throw noPlace(subject, position, 'is written so that nothing can be added without changing the rest');
}

/** As in the document's first block list under a key. */
export function listIndentOf({ source: { text }, document, node: own }: Subject): Layout['listIndent'] {
  let indent: number | undefined;
  walk(document.root ?? own, (node) => {
    for (const { start, value } of node.type === 'map' ? node.pairs : []) {
      if (value.type === 'list' && !value.flow)
        indent ??= columnOf(text, value.dashes[0] ?? value.start) - columnOf(text, start);
    }
  });
  return indent ?? 2;
}

function noPlace({ source }: Subject, { path, entryStart }: Position, problem: string): Refusal {
  const here = formatFieldPath(path);
  return new Refusal('field-not-found', `${here} ${problem}.`, { ...source.placeAt(entryStart), path: here });
}

import { lineBreakOf, lineStart, nextLineStart } from '../text/lines.js';
import { differences, startsWith } from '../yaml/differences.js';
import { type FieldPath, formatFieldPath } from '../yaml/field-path.js';
import { blockLines, columnOf, flowText, type Fragment } from '../yaml/insert.js';
import type { Literal } from '../yaml/literal.js';
import { valueOnceWritten } from '../yaml/set-scalar.js';
import { applySplices, type Splice } from '../yaml/splice.js';
import { checkNotShared } from './anchors.js';
import { DocumentEdits } from './document-edits.js';
import { findField, follow, type Position, syntaxIn } from './field.js';
import { insertField, listIndentOf } from './insert-field.js';
import { Refusal } from './refusal.js';
import { rewriteDocument } from './rewrite.js';
import { SourceFile, type Subject, subjectsIn } from './source.js';

/** One edit to a document. `at` is the field or, for `append`, the list. */
export type Operation = { readonly at: FieldPath } & (
  | { readonly action: 'set'; readonly value: Literal }
  | { readonly action: 'add' | 'append'; readonly value: Fragment }
  /** For a list, `kept` has each new element's position in the old list, or -1. */
  | { readonly action: 'replace'; readonly value: Fragment; readonly kept?: readonly number[] }
  /** `displaced` is for a field that gives way to one that excludes it, which an overlay may do with a new patch. */
  | { readonly action: 'remove'; readonly displaced?: boolean }
);

/** The file's text with the operations made in one of its resources. Throws `Refusal`. */
export function applyOperations(subject: Subject, operations: readonly Operation[]): string {
  const startOf = ({ at }: Operation): number => follow(subject, at).position.node.start;
  // Removals go last and from the end, so that the positions of elements hold.
  const removals = operations.filter(({ action }) => action === 'remove').sort((a, b) => startOf(b) - startOf(a));
  return [...operations.filter(({ action }) => action !== 'remove'), ...removals].reduce(applyOperation, subject).source
    .text;
}

/** The file's text with new values in scalars of one document. Throws `Refusal`. */
export function setScalars(subject: Subject, values: readonly (readonly [FieldPath, Literal])[]): string {
  const assignments = values.map(([path, value]) => {
    const site = findField(subject, path);
    return { site, value: valueOnceWritten(site.scalar, value) };
  });
  return applySplices(subject.source.text, rewriteDocument(subject.source, subject.document, assignments).splices);
}

function applyOperation(subject: Subject, operation: Operation): Subject {
  const { source, node } = subject;
  const { text } = source;
  const { action, at } = operation;
  const { position, missing } = follow(subject, at);
  const refuse = (): never => {
    const message = `${formatFieldPath(at)} is written so that it cannot be changed without changing the rest. Change it by hand.`;
    throw new Refusal('invalid-yaml', message, source.placeAt(position.entryStart));
  };
  const index = subjectsIn(source).findIndex((other) => other.node === node);
  const reopen = (edited: string): Subject => subjectsIn(new SourceFile(source.file, edited))[index] ?? refuse();
  if (action === 'set') return reopen(setScalars(subject, [[at, operation.value]]));
  if (missing.length > 0 && (action === 'remove' || action === 'replace')) refuse();
  if (action !== 'replace') {
    const edits = new DocumentEdits(subject, 'last');
    if (action === 'remove') edits.remove(position);
    else insertField(edits, at, operation.value, action === 'append');
    return reopen(applySplices(text, edits.rewrite().splices));
  }

  checkNotShared(subject, position);
  const result = reopen(applySplices(text, [replacing(subject, position, operation.value, operation.kept)]));
  const within = position.pair ? position.pointer : position.pointer.slice(0, -1);
  return differences(node, result.node).every(({ pointer }) => startsWith(pointer, within)) ? result : refuse();
}

/** Puts a value that fits on one line in a node's place. */
function inline(text: string, { node, pair }: Position, value: string): Splice {
  const ending = /\r?\n$/.exec(text.slice(node.start, node.end))?.[0] ?? '';
  return pair?.colon === undefined
    ? { start: node.start, end: node.end, text: value + ending }
    : { start: pair.colon + 1, end: node.end, text: ` ${value}${ending}` };
}

/** The elements that a list keeps also keep their spelling and their comments. */
function replacing(subject: Subject, position: Position, value: Fragment, kept: readonly number[] = []): Splice {
  const { text } = subject.source;
  const { node, syntax } = position;
  if (node.type !== 'list' || !Array.isArray(value) || value.length === 0)
    return inline(text, position, flowText(value, syntax === 'json' ? syntax : 'flow'));
  if (node.flow) {
    const parts = value.map((element, at) => {
      const own = node.items[kept[at] ?? -1];
      return own ? text.slice(own.propsStart, own.end) : flowText(element, syntaxIn(subject, node));
    });
    const [first, second] = node.items;
    const gap = first && second ? text.slice(first.end, second.propsStart).replace(/[ \t]*#.*/g, '') : ', ';
    return {
      start: first?.propsStart ?? node.start + 1,
      end: node.items.at(-1)?.end ?? node.start + 1,
      text: parts.join(gap),
    };
  }
  const lineBreak = lineBreakOf(text);
  const [dash = node.start] = node.dashes;
  const [start, end] = [lineStart(text, dash), nextLineStart(text, node.end - 1)];
  const bounds = [start, ...node.items.map((item) => nextLineStart(text, item.end - 1))];
  const indent = ' '.repeat(columnOf(text, dash));
  const layout = { syntax: 'block', listIndent: listIndentOf(subject) } as const;
  const parts = value.map((element, at) => {
    const own = kept[at] ?? -1;
    if (own !== -1) return text.slice(bounds[own], bounds[own + 1]).replace(/\r?\n$/, '');
    return blockLines([element], layout)
      .map((line) => indent + line)
      .join(lineBreak);
  });
  return { start, end, text: parts.join(lineBreak) + (text[end - 1] === '\n' ? lineBreak : '') };
}

// Turns a promotion's edits into splices on the destination's text.
import { checkNotShared } from './anchors.js';
import { follow, type Position, syntaxIn } from './field.js';
import { appendElement, insertField, listIndentOf } from './insert-field.js';
import { setting } from './overlay/candidate.js';
import { subjectsIn } from './overlay/overlay.js';
import { Refusal } from './refusal.js';
import { Source, type Subject } from './source.js';
import { lineBreakOf, lineStart, nextLineStart } from '../text/lines.js';
import { differences, startsWith } from '../yaml/differences.js';
import { formatFieldPath } from '../yaml/field-path.js';
import { blockLines, columnOf, flowText, type Fragment } from '../yaml/insert.js';
import type { YamlList, YamlMap } from '../yaml/node.js';
import { applySplices, type Splice } from '../yaml/splice.js';
import type { Edit } from '../jobs/promote-change/decision.js';

/** The file's text with the edits made in one of its resources. Throws `Refusal`. */
export function applyEdits({ source, node }: Subject, edits: readonly Edit[]): string {
  const position = subjectsIn(source).findIndex((subject) => subject.node === node);
  const reopen = (text: string): Subject | undefined => subjectsIn(new Source(source.file, text))[position];
  // Removals go last and from the end, so that the positions of elements hold.
  const removals = edits.filter(({ action }) => action === 'remove').sort((a, b) => b.own!.start - a.own!.start);
  return [...edits.filter(({ action }) => action !== 'remove'), ...removals].reduce(
    (text, edit) => applyEdit(reopen(text)!, edit, reopen),
    source.text,
  );
}

function applyEdit(subject: Subject, edit: Edit, reopen: (text: string) => Subject | undefined): string {
  const { text } = subject.source;
  if (edit.action === 'set') return setting(subject, [[edit.at, edit.value]], subject.node).apply();
  if (edit.action === 'add') return applySplices(text, [insertField(subject, edit.at, edit.value)]);
  if (edit.action === 'append') return applySplices(text, [appendElement(subject, edit.at, edit.value)]);

  const { position } = follow(subject, edit.at);
  const holder = follow(subject, edit.at.slice(0, -1)).position;
  checkNotShared(subject, position);
  const splice =
    edit.action === 'replace' ? replacing(subject, position, edit.value, edit.kept) : removing(text, holder, position);
  const result = applySplices(text, [splice]);
  const within = position.pair ? position.pointer : holder.pointer;
  const changed = reopen(result)?.node;
  const isEmptied = edit.action === 'remove' && sizeOf(holder) === 1;
  const isSound = differences(subject.node, changed).every(({ pointer }) =>
    startsWith(pointer, isEmptied ? holder.pointer : within),
  );
  if (changed && isSound) return result;
  const message = `${formatFieldPath(edit.path)} is written so that it cannot be changed without changing the rest. Change it by hand.`;
  throw new Refusal('invalid-yaml', message, subject.source.placeAt(position.entryStart));
}

function sizeOf({ node }: Position): number {
  return node.type === 'list' ? node.items.length : (node as YamlMap).pairs.length;
}

function removing(text: string, holder: Position, { entryStart, node }: Position): Splice {
  const collection = holder.node as YamlMap | YamlList;
  if (sizeOf(holder) === 1) return inline(text, holder, collection.type === 'map' ? '{}' : '[]');
  const entries =
    collection.type === 'map'
      ? collection.pairs.map(({ start, value }) => ({ start, end: value.end }))
      : collection.items.map((item, at) => ({ start: collection.dashes[at] ?? item.propsStart, end: item.end }));
  const at = entries.findIndex(({ end }) => end === node.end);
  const start = lineStart(text, entryStart);
  if (!collection.flow && /^ *$/.test(text.slice(start, entryStart)))
    return { start, end: nextLineStart(text, node.end - 1), text: '' };
  const following = entries[at + 1];
  return following
    ? { start: entries[at]!.start, end: following.start, text: '' }
    : { start: entries[at - 1]!.end, end: node.end, text: '' };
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
  const bounds = [lineStart(text, node.dashes[0]!), ...node.items.map(({ end }) => nextLineStart(text, end - 1))];
  const indent = ' '.repeat(columnOf(text, node.dashes[0]!));
  const layout = { syntax: 'block', listIndent: listIndentOf(subject) } as const;
  const parts = value.map((element, at) => {
    const own = kept[at] ?? -1;
    if (own !== -1) return text.slice(bounds[own], bounds[own + 1]).replace(/\r?\n$/, '');
    return blockLines([element], layout)
      .map((line) => indent + line)
      .join(lineBreak);
  });
  const end = bounds.at(-1)!;
  return { start: bounds[0]!, end, text: parts.join(lineBreak) + (text[end - 1] === '\n' ? lineBreak : '') };
}

import { isCommandLine } from '../kubernetes/lists/identify.js';
import { parseDocuments } from '../yaml/parse.js';
import {
  commentsIn,
  type EntryText,
  isBlockCollection,
  isBlockScalar,
  isCollection,
  type EntryParts,
  partsAt,
  sameParts,
} from './entry-text.js';
import { mergeSequences } from './hunks.js';
import { isBlank, linesOf, shiftLines } from './indentation.js';
import type { Location } from './location.js';
import { canMergeInside, mergeCollection } from './merge-collection.js';
import { wordingOf } from './merge-sections.js';
import { nodesOf } from './rows.js';
import { allOf, type Both, mapBoth, mapThree, otherSide, pickLayout, type Side, type Three, winner } from './three.js';

/** Merged text, and the value that it must read as. */
export interface Merged extends EntryParts {
  readonly value: number;
}

/** The merged text of a value alone. `front` has the anchor of the side `from`, and `content` has none. */
export interface MergedValue extends Pick<EntryParts, 'front' | 'below' | 'compact'> {
  readonly content: number;
  readonly from: Side;
}

export function takeEntry(entry: EntryText, column: number, location: Location): Merged {
  return { ...partsAt(entry, column), value: location.run.values.of(entry.value) };
}

/** Merges an entry that both sides have, to stand at `column`. Its key, anchor, value and comment merge separately. */
export function mergeEntry(entries: Both<EntryText>, column: number, location: Location): Merged {
  const parts = mapBoth(entries, (entry) => partsAt(entry, column));
  const whole = winner(parts, sameParts);
  if (whole) return takeEntry(entries[whole], column, location);

  const { front, below, compact, content, from } = mergeValue(entries, parts, column, location);
  const anchors = mapThree(entries, (entry) => entry?.value.anchor);
  const anchor = anchors[winner(anchors) ?? location.conflict('alias', nodesOf(entries))];
  const isRoot = !entries.ours.key && entries.ours.head !== '-';
  return {
    head: isRoot
      ? mergeCommentLines(
          mapThree(parts, (part) => part?.head ?? ''),
          location,
        )
      : pickLayout(parts, ({ head }) => head),
    front: withAnchor(front, anchors[from], anchor),
    comment: isRoot && isBlockCollection(entries[from].value) ? '' : mergeComment(parts, location),
    below,
    compact,
    value: location.run.values.anchored(anchor, content),
  };
}

function mergeValue(
  entries: Both<EntryText>,
  parts: Both<EntryParts>,
  column: number,
  location: Location,
): MergedValue {
  const contents = mapBoth(entries, ({ value }) => location.run.values.content(value));
  const take = (from: Side): MergedValue => ({ ...parts[from], content: contents[from], from });
  if (location.run.keptApart.delete(entries.ours.value)) return take(location.run.prefer);
  const sameText = (a?: EntryParts, b?: EntryParts): boolean => a?.front === b?.front && a?.below === b?.below;
  const untouched = winner(parts, sameText);
  if (untouched) return take(untouched);
  // Below a value that ends on its own last line there are only comments.
  const inline = allOf(entries).every(
    (entry) => !entry || !(isBlockCollection(entry.value) || isBlockScalar(entry.value)),
  );
  const mergeBelow = (): string =>
    mergeCommentLines(
      mapThree(parts, (part) => part?.below ?? ''),
      location,
    );
  const rewritten = winner(mapBoth(parts, ({ front }) => front));
  if (inline && rewritten) return { ...take(rewritten), below: mergeBelow() };

  const changed = winner(contents);
  if (canMergeInside(entries, changed)) return mergeCollection(entries, column, location) ?? take(location.run.prefer);

  if (changed === undefined) {
    const isText =
      allOf(entries).every((entry) => entry && isBlockScalar(entry.value)) && !isCommandLine(location.path);
    const byLine = isText && location.relaxed ? mergeBlockScalar(parts, column, location) : undefined;
    const reason = isText && !location.relaxed ? 'block-scalar' : entries.base ? 'changed' : 'added';
    return byLine ?? take(location.conflict(reason, nodesOf(entries)));
  }
  // With equal values, a side that only respelled its own is the one that changed something.
  const from = contents.ours === contents.theirs ? (rewritten ?? changed) : changed;
  const below = inline ? mergeBelow() : parts[from].below;
  const lost = newComments(entries, otherSide(from)).filter(
    (comment) => !below.includes(comment) && comment !== entries[otherSide(from)].comment.trim(),
  );
  if (lost.length === 0) return { ...take(from), below };
  return take(
    isCollection(entries[from].value)
      ? location.commentConflict(mapThree(entries, (entry) => (entry ? commentsIn(entry) : [])))
      : location.conflict('changed', nodesOf(entries)),
  );
}

/** The comments that only `side` has in an entry. */
export function newComments(entries: Three<EntryText | undefined>, side: Side): string[] {
  const [own = [], ...others] = [entries[side], entries.base, entries[otherSide(side)]].map((entry) =>
    entry ? commentsIn(entry) : [],
  );
  const known = new Set(others.flat());
  return own.filter((comment) => !known.has(comment));
}

function mergeBlockScalar(parts: Both<EntryParts>, column: number, location: Location): MergedValue | undefined {
  const indents = mapBoth(parts, ({ below }) => /^ *(?=\S)/m.exec(below)?.[0].length ?? 0);
  const indent = pickLayout(indents, (spaces) => spaces);
  const from = winner(mapBoth(parts, ({ front }) => front));
  const lines = mergeSequences(
    mapThree(parts, (part, name) => linesOf(shiftLines(part?.below ?? '', indent - (indents[name] ?? 0)))),
  );
  if (!from || !lines) return undefined;
  const [front, below] = [parts[from].front, lines.join('')];
  const root = parseDocuments(`${' '.repeat(column)}- ${front}\n${below}`)[0]?.root;
  const scalar = root?.type === 'list' && root.items.length === 1 ? root.items[0] : undefined;
  return scalar && { front, below, compact: false, content: location.run.values.content(scalar), from };
}

/** The comment at the end of an entry's line. Spacing alone never conflicts. */
function mergeComment(parts: Both<EntryParts>, location: Location): string {
  const comments = mapThree(parts, (part) => part?.comment.trim() ?? '');
  if (comments.ours === comments.theirs) return pickLayout(parts, ({ comment }) => comment);
  const from = winner(comments) ?? winner(mapThree(comments, wordingOf));
  return parts[from ?? location.commentConflict(mapThree(comments, linesOf))].comment;
}

/** Lines that hold no value. */
export function mergeCommentLines(texts: Three<string>, location: Location): string {
  const lines = mapThree(texts, linesOf);
  const comments = mapThree(lines, (all) => all.filter((line) => !isBlank(line)));
  const worded = (): Side | undefined => winner(mapThree(comments, (all) => all.map(wordingOf).join('\n')));
  return mergeSequences(lines)?.join('') ?? texts[worded() ?? location.commentConflict(comments)];
}

function withAnchor(front: string, current: string | undefined, wanted: string | undefined): string {
  if (current === wanted) return front;
  const bare = current === undefined ? front : front.replace(/ ?&\S+/, '');
  return wanted === undefined ? bare : ` &${wanted}${bare}`;
}

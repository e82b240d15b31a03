import { isNull } from '../yaml/scalar-value.js';
import { blockLayout, type Layout } from './block-layout.js';
import { type EntryText, isCollection, partsAt, writeBlockEntry } from './entry-text.js';
import { asBlockLayout, flowLayout, type FlowLayout, type FlowStyle, writeFlow } from './flow-layout.js';
import { shiftLines, spacesAt } from './indentation.js';
import type { Location } from './location.js';
import { mergeCommentLines, type MergedValue } from './merge-entry.js';
import { type MergedMember, mergeMembers } from './merge-members.js';
import { type Both, mapBoth, mapThree, pickLayout, sameItems, type Side, SIDES, type Three, winner } from './three.js';

const NOTHING: Layout = { entries: [], gaps: [[]], column: 0 };

const isFlow = (entry: EntryText | undefined): boolean =>
  entry !== undefined && isCollection(entry.value) && entry.value.flow;

/** Whether both sides hold the same kind of collection, and the base that kind or nothing. */
export function canMergeInside(entries: Both<EntryText>, changed: Side | undefined): boolean {
  const ours = entries.ours.value;
  // The pair in `[a: 1]` is a map without braces, which cannot take a second.
  const isLike = (entry: EntryText): boolean =>
    isCollection(entry.value) &&
    entry.value.type === ours.type &&
    entry.value.tag === ours.tag &&
    (!entry.value.flow || /[[{]/.test(entry.text.charAt(entry.value.start)));
  if (!isLike(entries.ours) || !isLike(entries.theirs)) return false;
  if (entries.base && !isLike(entries.base)) return isNull(entries.base.value);
  // A side that turned a block into brackets keeps them, unless the other side changed a value.
  return !changed || !entries.base || isFlow(entries.base) || !isFlow(entries[changed]);
}

/** Merges a map or a list entry by entry. Undefined when it conflicts as a whole. */
export function mergeCollection(parents: Both<EntryText>, column: number, location: Location): MergedValue | undefined {
  const blockSides = SIDES.filter((side) => !isFlow(parents[side]));
  const layouts = mapThree(parents, (parent): Layout => {
    if (!parent || !isCollection(parent.value)) return NOTHING;
    if (!parent.value.flow) return blockLayout(parent, parent.value);
    const layout = flowLayout(parent, parent.value);
    return blockSides.length === 0 ? layout : asBlockLayout(layout, parent);
  });
  // The versions whose layout the result follows. Block style wins over brackets.
  const onlyBlock = blockSides.length === 1 ? blockSides[0] : undefined;
  const hasBase = layouts.base.entries.length > 0 && isFlow(parents.base) === (blockSides.length === 0);
  const models: Both<keyof Three<unknown>> = {
    base: hasBase ? 'base' : undefined,
    ours: onlyBlock ?? 'ours',
    theirs: onlyBlock ?? 'theirs',
  };
  const inner = column + pickLayout(models, (name) => layouts[name].column - (parents[name]?.column ?? 0));
  const placed = mapThree(layouts, (layout) => ({
    ...layout,
    gaps: layout.gaps.map((lines) => lines.map((line) => placeLine(line, layout.column, inner))),
  }));
  const pieces = mergeMembers(parents, placed, inner, location);
  if (!pieces) return undefined;

  const members = pieces.filter((piece) => typeof piece !== 'string');
  const content = location.run.values.collection(parents.ours.value, members);
  const isList = parents.ours.value.type === 'list';
  if (blockSides.length === 0) {
    const { style, from } = mergeFlowStyle(
      mapBoth(models, (name) => layouts[name] as FlowLayout),
      location,
    );
    const below = mergeCommentLines(
      mapThree(parents, (parent) => (parent ? partsAt(parent, column).below : '')),
      location,
    );
    return { front: writeFlow(pieces, style, isList, column), below, compact: false, content, from };
  }

  const from = onlyBlock ?? winner(mapBoth(parents, ({ front, compact }) => `${compact}${front}`)) ?? 'ours';
  const { front, compact } = partsAt(parents[from], column);
  const write = (piece: MergedMember | string): string =>
    typeof piece === 'string' ? piece : writeBlockEntry(piece, inner);
  const below = pieces.map(write).join('');
  if (members.length > 0) return { front, below, compact, content, from };
  const empty = isList ? '[]' : '{}';
  if (parents[from].head === '') return { front, below: `${below}${empty}\n`, compact, content, from };
  return { front: `${front} ${empty}`, below, compact: false, content, from };
}

/** Empty brackets say nothing about spacing. The opening, which may hold an anchor or a comment, is that of `from`. */
function mergeFlowStyle(layouts: Both<FlowLayout>, location: Location): { style: FlowStyle; from: Side } {
  const filled = SIDES.filter((side) => layouts[side].entries.length > 0);
  const styles = mapBoth(layouts, ({ style }) => style);
  const rebroken = SIDES.filter((side) => styles[side].breaks !== styles.base?.breaks);
  const spacing =
    [filled, rebroken].find((sides) => sides.length === 1)?.[0] ??
    winner(mapBoth(styles, (style) => JSON.stringify({ ...style, opening: '' })));
  const comments = mapThree(styles, (style): string[] => style?.opening.match(/#.*/g) ?? []);
  const from = sameItems(comments.ours, comments.theirs)
    ? (spacing ?? 'ours')
    : (winner(comments, sameItems) ?? location.commentConflict(comments));
  return { style: { ...styles[spacing ?? 'ours'], opening: styles[from].opening }, from };
}

/** A comment to the left of its collection, as at the margin, stays where it is. */
function placeLine(line: string, from: number, to: number): string {
  return spacesAt(line, 0) < from ? line : shiftLines(line, to - from);
}

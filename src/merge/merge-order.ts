import { type CommentConflict, isComment, isEntry, SectionMerger, type Token } from './merge-sections.js';
import { allOf, mapThree, otherSide, sameItems, type Side, SIDES, type Three, winner } from './three.js';

export interface MergedOrder {
  /** Every entry of any version once, the deleted ones too, and the merged lines between them. */
  readonly tokens: readonly Token[];
  readonly reorderedTwice: boolean;
  readonly commentConflicts: readonly CommentConflict[];
  /** Entries that one side deleted and the other wrote a comment above. */
  readonly annotated: ReadonlySet<number>;
}

/**
 * Merges the order of entries and the lines between them. The entries that all versions share are fixed points, and
 * each section between two of them merges by itself, so an insertion stays beside its neighbour.
 */
export function mergeOrder(versions: Three<readonly Token[]>, prefer: Side): MergedOrder {
  const present = mapThree(versions, (tokens) => new Set(tokens));
  const isShared = (token: Token): token is number => isEntry(token) && allOf(present).every((set) => set.has(token));
  const orders = mapThree(versions, (tokens) => tokens.filter(isShared));
  const leader = winner(orders, sameItems);
  const order = orders[leader ?? prefer];
  const sections = mapThree(versions, (tokens, name) =>
    splitAt(sameItems(orders[name], order) ? tokens : rearrange(tokens, order, isShared), isShared),
  );

  const merger = new SectionMerger(present, prefer);
  for (let index = 0; index <= order.length; index++) {
    merger.add(
      mapThree(sections, (all) => all[index] ?? []),
      order[index],
    );
  }
  return {
    tokens: merger.finish(),
    reorderedTwice: leader === undefined,
    commentConflicts: merger.commentConflicts,
    annotated: annotatedDeletions(versions, present),
  };
}

/** A new comment on an entry that the other side deleted would end up describing the next one. */
function annotatedDeletions(versions: Three<readonly Token[]>, present: Three<ReadonlySet<Token>>): Set<number> {
  const above = new Map(versions.base.map((token, index) => [token, versions.base[index - 1]]));
  const entries = SIDES.flatMap((side) =>
    versions[side].filter((token, index): token is number => {
      const [line, before, other] = [versions[side][index - 1], above.get(token), present[otherSide(side)]];
      if (!isEntry(token) || !present.base.has(token) || other.has(token)) return false;
      if (!isComment(line) || present.base.has(line) || other.has(line)) return false;
      // If the other side kept the old comment, it is a section heading, and rewording it is no conflict.
      return !(isComment(before) && other.has(before) && !present[side].has(before));
    }),
  );
  return new Set(entries);
}

function splitAt(tokens: readonly Token[], isFixed: (token: Token) => boolean): Token[][] {
  const sections: Token[][] = [[]];
  for (const token of tokens) {
    if (isFixed(token)) sections.push([]);
    else sections.at(-1)?.push(token);
  }
  return sections;
}

/** Each shared entry moves with the lines above it and with the other entries that follow it. */
function rearrange(tokens: readonly Token[], order: readonly number[], isShared: (token: Token) => boolean): Token[] {
  const start: Token[] = [];
  const groups = new Map<number, Token[]>();
  let [group, lines]: [Token[], Token[]] = [start, []];
  for (const token of tokens) {
    lines.push(token);
    if (!isEntry(token)) continue;
    if (isShared(token)) groups.set(token, (group = []));
    for (const line of lines) group.push(line);
    lines = [];
  }
  return [start, ...order.map((entry) => groups.get(entry) ?? []), lines].flat();
}

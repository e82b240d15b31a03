import { overlappingHunks, type SideHunk } from './hunks.js';
import { isBlank } from './indentation.js';
import { allOf, otherSide, sameItems, type Side, SIDES, type Three } from './three.js';

/** An entry, by a number that it has in every version, or a comment or blank line. */
export type Token = number | string;

/** Comments that the sides changed in different ways. */
export interface CommentConflict {
  /** The entry that they stand above. */
  readonly above: number | undefined;
  readonly comments: Three<readonly string[]>;
}

export const isEntry = (token: Token | undefined): token is number => typeof token === 'number';
export const isComment = (token: Token | undefined): token is string => typeof token === 'string' && !isBlank(token);

/** A comment without the spacing around its `#`, which formatters change. */
export const wordingOf = (comment: string): string => comment.trim().replace(/^#\s*/, '#');

/** Splits tokens after their last entry. */
function splitTrailing(tokens: readonly Token[]): [entries: Token[], lines: Token[]] {
  const end = tokens.findLastIndex(isEntry) + 1;
  return [tokens.slice(0, end), tokens.slice(end)];
}

/** Merges section by section. A section is what stands between two entries that all versions share. */
export class SectionMerger {
  readonly commentConflicts: CommentConflict[] = [];
  private readonly merged: (readonly Token[])[] = [];
  /** Their comments above an entry that both sides added in different places. They move to where ours has it. */
  private readonly movedComments = new Map<number, string[]>();

  constructor(
    private readonly present: Three<ReadonlySet<Token>>,
    private readonly prefer: Side,
  ) {}

  add(section: Three<readonly Token[]>, next: number | undefined): void {
    const { base } = section;
    let at = 0;
    for (const group of allOf(section).some((tokens) => tokens.length > 0) ? overlappingHunks(section) : []) {
      const [from, to] = [group[0].from, group.reduce((end, hunk) => Math.max(end, hunk.to), 0)];
      this.merged.push(base.slice(at, from), base.slice(from, to).filter(isEntry));
      this.merged.push(this.resolve(group, base, entryFrom(base, from) ?? next));
      at = to;
    }
    this.merged.push(base.slice(at), next === undefined ? [] : [next]);
  }

  finish(): Token[] {
    const seen = new Set<number>();
    return this.merged.flat().flatMap((token) => {
      if (!isEntry(token)) return token;
      return seen.has(token) || !seen.add(token) ? [] : [...(this.movedComments.get(token) ?? []), token];
    });
  }

  private resolve(group: readonly SideHunk<Token>[], base: readonly Token[], above: number | undefined): Token[] {
    const ourHunks = group.filter(({ side }) => side === 'ours');
    const theirHunks = group.filter(({ side }) => side === 'theirs');
    const ours = ourHunks.flatMap(({ items }) => items);
    const theirs = this.withoutOursElsewhere(
      theirHunks.flatMap(({ items }) => items),
      new Set(ours),
    );
    const removed = (hunks: readonly SideHunk<Token>[]): string[] =>
      hunks.flatMap(({ from, to }) => base.slice(from, to).filter(isComment));
    const removedByUs = new Set(removed(ourHunks));
    const comments = {
      base: removed(theirHunks).filter((comment) => removedByUs.has(comment)),
      ours: ours.filter(isComment),
      theirs: theirs.filter(isComment),
    };
    // Where one side only removes a comment, the other may still bring new entries with comments of their own.
    const reworded =
      (comments.ours.length > 0 && comments.theirs.length > 0) ||
      [ours, theirs].some((tokens) => splitTrailing(tokens)[1].some(isComment));
    if (comments.base.length === 0 || !reworded || sameComments(comments.ours, comments.theirs)) {
      return this.combine(ours, theirs);
    }
    const respaced = SIDES.find((side) => onlyRespaced(comments.base, comments[side]));
    if (!respaced) this.commentConflicts.push({ above, comments });
    return (respaced ? otherSide(respaced) : this.prefer) === 'ours'
      ? this.combine(ours, theirs.filter(isEntry))
      : this.combine(ours.filter(isEntry), theirs);
  }

  /** An entry that both sides added in different places stands where ours does. */
  private withoutOursElsewhere(theirs: readonly Token[], here: ReadonlySet<Token>): Token[] {
    const kept: Token[] = [];
    for (const token of theirs) {
      if (!isEntry(token) || here.has(token) || !this.present.ours.has(token)) kept.push(token);
      else {
        const lines = kept.splice(kept.findLastIndex(isEntry) + 1);
        this.movedComments.set(
          token,
          lines.filter(isComment).filter((comment) => !this.present.ours.has(comment)),
        );
      }
    }
    return kept;
  }

  /** Both sides' additions at one place: ours first, and what both added once. */
  private combine(ours: readonly Token[], theirs: readonly Token[]): Token[] {
    const positions = new Map(theirs.map((token, index) => [token, index]));
    const parts: Token[][] = [];
    let [ourStart, theirStart] = [0, 0];
    ours.forEach((token, index) => {
      const found = isEntry(token) ? (positions.get(token) ?? -1) : -1;
      if (!isEntry(token) || found < theirStart) return;
      parts.push(this.join(ours.slice(ourStart, index), theirs.slice(theirStart, found), token), [token]);
      [ourStart, theirStart] = [index + 1, found + 1];
    });
    return [...parts, this.join(ours.slice(ourStart), theirs.slice(theirStart), undefined)].flat();
  }

  private join(ours: readonly Token[], theirs: readonly Token[], sharedNext: number | undefined): Token[] {
    let common = 0;
    while (common < ours.length && !isEntry(ours[common]) && ours[common] === theirs[common]) common++;
    // A heading that both wrote stands once, but each entry keeps its own blank line.
    const heading = ours.slice(0, common).some(isComment) ? ours.slice(0, common) : [];
    const [ourEntries, ourLines] = splitTrailing(ours.slice(heading.length));
    const [theirEntries, theirLines] = splitTrailing(theirs.slice(heading.length));
    const [ourComments, theirComments] = [ourLines.filter(isComment), theirLines.filter(isComment)];

    const separates = ourEntries.length > 0 && theirEntries.length > 0 && !isComment(ourLines.at(-1));
    if (separates) return [heading, ourEntries, ourLines, theirEntries, theirLines].flat();
    let lines = [...ourLines, ...theirLines];
    if (theirComments.length === 0 && ourLines.length > 0) lines = ourLines;
    else if (ourComments.length === 0 || sameComments(ourComments, theirComments)) lines = theirLines;
    else if (sharedNext !== undefined) {
      this.commentConflicts.push({
        above: sharedNext,
        comments: { base: [], ours: ourComments, theirs: theirComments },
      });
      lines = this.prefer === 'ours' ? ourLines : theirLines;
    }
    return [heading, ourEntries, theirEntries, lines].flat();
  }
}

function entryFrom(tokens: readonly Token[], start: number): number | undefined {
  for (let index = start; index < tokens.length; index++) {
    const token = tokens[index];
    if (isEntry(token)) return token;
  }
  return undefined;
}

function onlyRespaced(base: readonly string[], changed: readonly string[]): boolean {
  return sameComments(base, changed) && changed.every((comment, index) => comment !== base[index]);
}

function sameComments(a: readonly string[], b: readonly string[]): boolean {
  return sameItems(a.map(wordingOf), b.map(wordingOf));
}

import { BOM, stripBom } from '../text/decode.js';
import { lineStart } from '../text/lines.js';
import { parseLazily } from '../yaml/parse.js';
import { nodesOver } from '../yaml/spans.js';
import { splitDocuments } from '../yaml/split.js';
import { isBlockScalar } from './entry-text.js';
import { withJsonIndentation } from './json-indentation.js';
import { withLineFeeds } from './line-ends.js';
import { mapThree, SIDES, type Three, winner } from './three.js';

/** Three versions with one trait made the same in all. */
export interface Normalized {
  readonly texts: Three<string>;
  /** Gives a merged text the trait that the sides agree on. */
  restore(this: void, merged: string): string;
}

/** Takes out what holds for a whole file, so that it merges by itself and does not count as a change to every line. */
export function normalizeTexts(versions: Three<string>): Normalized {
  return [withoutBom, withLineFeeds, withJsonIndentation, withLastNewline].reduce<Normalized>(
    (outer, simplify) => {
      const { texts, restore } = simplify(outer.texts);
      return { texts, restore: (merged) => outer.restore(restore(merged)) };
    },
    { texts: versions, restore: (merged) => merged },
  );
}

/** Whether the merged file has a trait. An empty version counts as unchanged. */
function agreed(versions: Three<string>, trait: (text: string) => boolean): boolean {
  const { base, ours, theirs } = mapThree(versions, (text) => (text === '' ? undefined : trait(text)));
  const traits = { base, ours: ours ?? base, theirs: theirs ?? base };
  return traits[winner(traits) ?? 'ours'] ?? false;
}

function withoutBom(versions: Three<string>): Normalized {
  const mark = agreed(versions, (text) => text.startsWith(BOM)) ? BOM : '';
  return { texts: mapThree(versions, stripBom), restore: (merged) => mark + merged };
}

function withLastNewline(versions: Three<string>): Normalized {
  const texts = mapThree(versions, (text) => (text === '' || text.endsWith('\n') ? text : `${text}\n`));
  return {
    texts,
    restore(merged) {
      if (!agreed(versions, (text) => !text.endsWith('\n'))) return merged;
      const lastLine = merged.slice(lineStart(merged, Math.max(merged.length - 1, 0)));
      const wasUnended = SIDES.some((side) => !versions[side].endsWith('\n') && texts[side].endsWith(lastLine));
      return wasUnended || !needsLastNewline(merged) ? merged.slice(0, -1) : merged;
    },
  };
}

/** The last line break of a block scalar is part of its value, and git knows a conflict marker by its own. */
function needsLastNewline(text: string): boolean {
  const { root, problem } = parseLazily(text, splitDocuments(text).at(-1) ?? { start: 0, end: 0 });
  return root ? nodesOver(root, { start: text.length, end: text.length }).some(isBlockScalar) : problem !== undefined;
}

import { hunksBetween } from './hunks.js';
import { linesOf } from './indentation.js';
import type { Normalized } from './normalize.js';
import { mapThree, SIDES, type Three, winner } from './three.js';

/** Undefined for a text without a line break. */
function lineEndsOf(text: string): 'lf' | 'crlf' | 'mixed' | undefined {
  if (text.includes('\r\n')) return /(?<!\r)\n/.test(text) ? 'mixed' : 'crlf';
  return text.includes('\n') ? 'lf' : undefined;
}

/** Gives every version LF. A side that converted the whole file also converts the other side's new lines. */
export function withLineFeeds(versions: Three<string>): Normalized {
  const ends = mapThree(versions, lineEndsOf);
  const texts = mapThree(versions, (text, name) => (ends[name] === 'lf' ? text : text.split('\r\n').join('\n')));
  const changed = SIDES.flatMap((side) => (ends[side] === ends.base ? [] : (ends[side] ?? [])));
  const agreed = changed.find((kind) => kind !== 'mixed') ?? changed[0] ?? ends.base;
  return {
    texts,
    restore(merged) {
      if (agreed === 'mixed') return withOwnLineEnds(merged, versions);
      return agreed === 'crlf' ? merged.split('\n').join('\r\n') : merged;
    },
  };
}

/** Each line ends as it does where it came from, and a spliced one as the line above it. */
function withOwnLineEnds(merged: string, versions: Three<string>): string {
  const lines = linesOf(merged);
  const origins = mapThree(versions, (text) => endsIn(text, lines));
  let end = '\n';
  const ended = lines.map((line, index) => {
    const { base, ours = base, theirs = ours } = mapThree(origins, (ends) => ends[index]);
    const ends = { base, ours: ours ?? theirs, theirs };
    end = ends[winner(ends) ?? 'ours'] ?? end;
    return line.endsWith('\n') ? line.slice(0, -1) + end : line;
  });
  return ended.join('');
}

/** How each of `lines` ends in a version that has it. */
function endsIn(version: string, lines: readonly string[]): (string | undefined)[] {
  const own = linesOf(version);
  const plain = own.map((line) => line.replace(/\r\n$/, '\n'));
  const ends: (string | undefined)[] = [];
  let next = 0;
  for (const { from, to, items } of [...hunksBetween(plain, lines), { from: own.length, to: own.length, items: [] }]) {
    for (; next < from; next++) ends.push(own[next] === plain[next] ? '\n' : '\r\n');
    ends.length += items.length;
    next = to;
  }
  return ends;
}

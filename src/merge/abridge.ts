// Most of a large file is documents that nobody changed. They are set aside as bytes, before anything is decoded.
import { isUtf8 } from 'node:buffer';
import { MAX_YAML_BYTES } from '../yaml/files.js';
import { allOf, mapThree, type Three } from './three.js';

const STAND_IN = /^trunkguard-set-aside: (\d+)\r?\n/m;
const SHORTEST = 20_000;
/** How far a side may have moved against the base for the two to be brought into step again. */
const REACH = 200_000;

export interface Abridged {
  /** With one short document in the place of each long run of documents that all versions share. */
  readonly versions: Three<Buffer>;
  /** Undefined unless the merged text has each of those once. */
  restore(merged: string): Buffer | undefined;
}

/** Undefined where nothing can be set aside. A template's action may reach into other documents, so it stays whole. */
export function abridge(versions: Three<Buffer>, shortest = SHORTEST): Abridged | undefined {
  const { base } = versions;
  if (base.length < shortest || allOf(versions).some(({ length }) => length > MAX_YAML_BYTES)) return undefined;
  const lineBreak = base[base.indexOf('\n') - 1] === 13 ? '\r\n' : '\n';
  const runs = sharedRuns(versions, `\n---${lineBreak}`, shortest);
  if (runs.length === 0 || base.includes('{{') || base.includes('{%') || !isUtf8(base)) return undefined;
  return {
    versions: mapThree(versions, (bytes, name) => {
      let from = 0;
      const parts = runs.flatMap(({ starts, length }, index) => {
        const kept = bytes.subarray(from, starts[name]);
        from = starts[name] + length;
        return [kept, Buffer.from(`trunkguard-set-aside: ${index}${lineBreak}`)];
      });
      return Buffer.concat([...parts, bytes.subarray(from)]);
    }),
    restore(merged) {
      const unused = new Map(runs.map((run, index) => [String(index), run]));
      const parts: Buffer[] = [];
      for (const [at, part] of merged.split(STAND_IN).entries()) {
        const run = at % 2 === 1 ? unused.get(part) : undefined;
        if (at % 2 === 1 && !unused.delete(part)) return undefined;
        parts.push(run ? base.subarray(run.starts.base, run.starts.base + run.length) : Buffer.from(part));
      }
      return unused.size === 0 ? Buffer.concat(parts) : undefined;
    },
  };
}

interface Run {
  readonly starts: Three<number>;
  readonly length: number;
}

/** Each starts after a `marker` line and ends before one. A whole shared document stays on either side of it. */
function sharedRuns(versions: Three<Buffer>, marker: string, shortest: number): Run[] {
  const { base } = versions;
  const runs: Run[] = [];
  let done: Three<number> = { base: 0, ours: 0, theirs: 0 };
  for (let from = 0, leap = 1; ;) {
    const start = base.indexOf(marker, from);
    const second = start === -1 ? -1 : base.indexOf(marker, start + 1);
    if (second === -1) return runs;
    const first = base.subarray(start, second + marker.length);
    const found = mapThree(versions, (bytes, name) => {
      const floor = Math.max(done[name], done[name] + start - done.base - REACH);
      const at = bytes.subarray(floor, floor + 2 * REACH + first.length).indexOf(first);
      return name === 'base' ? start : at === -1 ? -1 : floor + at;
    });
    const shared = allOf(found).includes(-1) ? 0 : sharedLength(versions, found);
    const inner = base.subarray(start, start + shared);
    const last = inner.lastIndexOf(marker, Math.max(inner.lastIndexOf(marker) - 1, 0));
    const length = last + 1 - first.length;
    if (length >= shortest) {
      runs.push({ starts: mapThree(found, (at) => at + first.length), length });
      done = mapThree(found, (at) => at + shared);
      leap = 1;
    }
    // Where most documents changed, ever longer leaps keep the search cheap.
    from = start + Math.max(shared, (leap *= 2));
  }
}

function sharedLength({ base, ours, theirs }: Three<Buffer>, starts: Three<number>): number {
  const part = (bytes: Buffer, from: number, size: number): Buffer => bytes.subarray(from, from + size);
  let length = 0;
  for (let step = 1 << 16; step >= 1;) {
    const own = part(base, starts.base + length, step);
    const isShared =
      own.length === step &&
      own.equals(part(ours, starts.ours + length, step)) &&
      own.equals(part(theirs, starts.theirs + length, step));
    if (isShared) length += step;
    else step >>= 1;
  }
  return length;
}

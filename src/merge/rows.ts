import type { YamlNode } from '../yaml/node.js';
import type { Location } from './location.js';
import { similarity, MOST_COMPARISONS } from './match.js';
import { mapThree, otherSide, type Side, SIDES, type Three } from './three.js';
import type { ValueIds } from './value-ids.js';

/** One entry or document in the versions that have it. */
export interface Row<T> extends Three<T | undefined> {
  /** The base's, or else ours, or else theirs. */
  readonly first: T;
}

interface Valued {
  readonly value: YamlNode | undefined;
}

export function rowsOf<T>(versions: Three<readonly T[]>, numbers: Three<readonly number[]>): Map<number, Row<T>> {
  const rows = new Map<number, { -readonly [Name in keyof Row<T>]: Row<T>[Name] }>();
  for (const name of ['base', ...SIDES] as const) {
    numbers[name].forEach((number, index) => {
      const entry = versions[name][index];
      if (!entry) return;
      const row = rows.get(number) ?? { base: undefined, ours: undefined, theirs: undefined, first: entry };
      row[name] = entry;
      rows.set(number, row);
    });
  }
  return rows;
}

export function nodesOf(row: Three<Valued | undefined>): Three<YamlNode | undefined> {
  return mapThree(row, (version) => version?.value);
}

/**
 * Resolves what both sides removed. Where both added the same thing like it, that is one rename, and the removed
 * one becomes its base. Where each added something else, that conflicts, and only the preferred side's addition stays.
 */
export function resolveReplacements<T extends Valued>(
  rows: Map<number, Row<T>>,
  values: ValueIds,
  locationOf: (row: Row<T>) => Location,
): void {
  const having = (test: (row: Row<T>) => unknown): [number, Row<T>][] => [...rows].filter(([, row]) => test(row));
  // Asking a document for its value parses it, so that comes last.
  const removed = new Set(having(({ base, ours, theirs }) => !ours && !theirs && base?.value).map(([, row]) => row));
  if (removed.size === 0) return;

  const addedByBoth = having(({ base, ours, theirs }) => !base && ours && theirs);
  for (const [number, row] of addedByBoth.length * removed.size > MOST_COMPARISONS ? [] : addedByBoth) {
    const score = ({ first }: Row<T>): number =>
      Math.max(...SIDES.map((side) => similarity(first.value, row[side]?.value, values)));
    const [origin] = [...removed].sort((a, b) => score(b) - score(a));
    if (origin === undefined || score(origin) === 0) continue;
    rows.set(number, { ...row, base: origin.first, first: origin.first });
    removed.delete(origin);
  }

  const addedBy = (side: Side): [number, Row<T>][] =>
    having((row) => !row.base && row[side]?.value && !row[otherSide(side)]);
  const added = [addedBy('ours'), addedBy('theirs')];
  for (const [index, row] of [...removed].entries()) {
    const [ours, theirs] = added.map((all) => all[index] ?? all.at(-1));
    if (!ours || !theirs) return;
    const nodes = nodesOf({ base: row.first, ours: ours[1].first, theirs: theirs[1].first });
    const [dropped] = locationOf(row).conflict('replaced', nodes) === 'ours' ? theirs : ours;
    rows.delete(dropped);
  }
}

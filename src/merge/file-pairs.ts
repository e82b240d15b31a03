import { isYamlPath } from '../yaml/files.js';
import { allOf, type Three, winner } from './three.js';

/** A file's path before and after a change. Undefined where it was added or deleted. */
export interface PathChange {
  readonly from: string | undefined;
  readonly to: string | undefined;
}

/** A file that both sides changed. */
export interface FilePair {
  /** Its path in each version that has it. */
  readonly paths: Three<string | undefined>;
  /** Its path once merged. */
  readonly target: string;
  /** The sides renamed it differently, or one renamed it to a path where the other has another file. */
  readonly clash: boolean;
}

/** The files, by default of YAML, that both sides changed, followed through renames, in the order of their paths. */
export function pairFiles(
  ours: readonly PathChange[],
  theirs: readonly PathChange[],
  isWanted = isYamlPath,
): FilePair[] {
  const [oursFrom, oursTo] = [byPath(ours, 'from'), byPath(ours, 'to')];
  const [theirsFrom, theirsTo] = [byPath(theirs, 'from'), byPath(theirs, 'to')];
  const pairs = ours.flatMap(({ from, to }): FilePair[] => {
    const [sameOrigin, sameTarget] = [theirsFrom.get(from), theirsTo.get(to)];
    if (to !== undefined && sameTarget && sameTarget.from !== from) {
      // Two files came to one path. Like git, treat them as added on both sides, unless one also changed elsewhere.
      const clash = sameOrigin !== undefined || oursFrom.has(sameTarget.from);
      return [{ paths: { base: undefined, ours: to, theirs: to }, target: to, clash }];
    }
    // Their rename of this file meets another of ours, where the clash is reported.
    if (sameOrigin && sameOrigin.to !== to && oursTo.has(sameOrigin.to)) return [];
    const other = sameOrigin ?? sameTarget;
    const remaining = to ?? other?.to;
    if (!other || remaining === undefined) return [];
    const paths = { base: from, ours: to, theirs: other.to };
    const named = winner(paths);
    return [{ paths, target: paths[named ?? 'ours'] ?? remaining, clash: named === undefined }];
  });
  return pairs
    .filter(({ paths }) => allOf(paths).some((path) => path !== undefined && isWanted(path)))
    .sort((a, b) => (a.target < b.target ? -1 : 1));
}

function byPath(changes: readonly PathChange[], end: keyof PathChange): Map<string | undefined, PathChange> {
  return new Map(changes.filter((change) => change[end] !== undefined).map((change) => [change[end], change]));
}

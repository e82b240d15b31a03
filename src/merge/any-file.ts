import { isManifestPath } from '../yaml/files.js';
import { mergeSequences } from './hunks.js';
import {
  fileConflict,
  type FileMerge,
  type FileMergeOptions,
  type LineMerge,
  mergeByLine,
  mergeFile,
} from './merge-file.js';
import { allOf, mapThree, sameItems, type Three, winner } from './three.js';

export type Content = Buffer | undefined;

export const sameContent = (a: Content, b: Content): boolean => (a && b ? a.equals(b) : a === b);

/** Makes in `ours` the change from `base` to `theirs`, for a file of any kind, which any version may lack. */
export async function mergeAnyFile(given: Three<Content>, options: FileMergeOptions): Promise<FileMerge> {
  const versions = withOurLineBreaks(given);
  const { base, ours, theirs } = versions;
  const lineMerge = allowingAdjacentChanges(options.lineMerge);
  // Two files without a common ancestor are not combined, as neither side may want the other's content.
  if (!base && ours && theirs && !ours.equals(theirs))
    return { conflicts: [fileConflict('added', 1)], content: undefined };
  if (isManifestPath(options.file) || !base || !ours || !theirs || winner(versions, sameContent))
    return mergeFile(versions, { ...options, lineMerge });
  return mergeByLine({ base, ours, theirs }, lineMerge);
}

/** Like `mergeSequences`, but it also finds a change that ours already has, right beside one of its own. */
export function mergeOnce<Item>(versions: Three<readonly Item[]>): readonly Item[] | undefined {
  const { base, ours, theirs } = versions;
  const merged = mergeSequences(versions);
  if (merged) return merged;
  const without = mergeSequences({ base: theirs, ours, theirs: base });
  const again = without && mergeSequences({ base, ours: without, theirs });
  return again && sameItems(again, ours) ? ours : undefined;
}

/** git stops when two changes only touch. Here they conflict only if they overlap. */
function allowingAdjacentChanges(lineMerge: LineMerge): LineMerge {
  return async (versions, markerSize) => {
    const merge = await lineMerge(versions, markerSize);
    if (merge.clean || !merge.content) return merge;
    // With the line breaks apart, a last line that lacks one cannot run into the next.
    const lines = mergeOnce(mapThree(versions, (bytes) => bytes.toString('latin1').split('\n')));
    return lines ? { clean: true, content: Buffer.from(lines.join('\n'), 'latin1') } : merge;
  };
}

/** A checkout may have turned LF into CRLF. */
function withOurLineBreaks(versions: Three<Content>): Three<Content> {
  const { base, ours, theirs } = versions;
  const isText = allOf(versions).every((bytes) => !bytes?.includes(0));
  if (!isText || !ours?.includes('\r\n') || base?.includes('\r') || theirs?.includes('\r')) return versions;
  if (/(?<!\r)\n/.test(ours.toString('latin1'))) return versions;
  return mapThree(
    versions,
    (bytes) => bytes && Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1'),
  );
}

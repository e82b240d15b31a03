import { breaksMac, isSopsDotenv, isSopsFile, sameUnderMac } from '../secrets/sops.js';
import { MARKER_SIZE } from './markers.js';
import { fileConflict, type FileMerge, type FileMergeOptions, mergeByLine, mergeFile } from './merge-file.js';
import { allOf, type Three, winner } from './three.js';

/** Like `mergeFile`, but a SOPS file that could not be decrypted afterwards is one conflict, however well it merges. */
export async function mergeKeepingMac(
  versions: Three<Buffer | undefined>,
  options: FileMergeOptions,
): Promise<FileMerge> {
  const { base = Buffer.alloc(0), ours, theirs } = versions;
  if (!ours || !theirs || !allOf(versions).some(isSopsFile)) return mergeFile(versions, options);
  const merge = allOf(versions).some(isSopsDotenv)
    ? { ...(await mergeByLine({ base, ours, theirs }, options.lineMerge, options.markerSize)), byLine: 'is dotenv' }
    : await mergeFile(versions, options);
  const isBroken = merge.content ? breaksMac(merge.content, allOf(versions)) : !winner(versions, sameUnderMac);
  if (!isBroken) return merge;
  const marked = (): Buffer => markedWhole(ours, theirs, options.markerSize ?? MARKER_SIZE);
  return { conflicts: [fileConflict('sops', 1)], content: undefined, marked };
}

/** No blend of the two can be decrypted, so each side stays whole. */
function markedWhole(ours: Buffer, theirs: Buffer, size: number): Buffer {
  const ended = (side: Buffer): string => String(side).replace(/(?<!\n)$/, '\n');
  return Buffer.from(
    `${'<'.repeat(size)} ours\n${ended(ours)}${'='.repeat(size)}\n${ended(theirs)}${'>'.repeat(size)} theirs\n`,
  );
}

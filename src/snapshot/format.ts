// What the writer and the reader of an archive agree on.
import { count } from '../text/phrases.js';
import { Refusal } from './refusal.js';

export const FORMAT_VERSION = 1;
export const MANIFEST_ENTRY = 'manifest.json';
export const FILES_FOLDER = 'files/';

export const MAX_BYTES = 2 ** 30;
export const MAX_FILES = 100_000;
export const MAX_MANIFEST_BYTES = 32 * 2 ** 20;
/** With the manifest, and the headers and padding of every entry. */
export const MAX_ARCHIVE_BYTES = MAX_BYTES + 2 ** 29;

/** Throws `Refusal` past a limit. */
export function checkSize(files: number, bytes: number): void {
  if (files <= MAX_FILES && bytes <= MAX_BYTES) return;
  throw tooLarge(files > MAX_FILES ? count(MAX_FILES, 'file') : '1 GiB');
}

export function tooLarge(limit: string): Refusal {
  return new Refusal('snapshot-too-large', `The snapshot is over the limit of ${limit}. Split it under several names.`);
}

/** A path that is there twice, or is also the directory of another. */
export function clashingPath(paths: readonly string[]): string | undefined {
  const seen = new Set<string>();
  for (const path of paths) if (seen.size === seen.add(path).size) return path;
  for (const path of paths) {
    for (const { index } of path.matchAll(/\//g)) if (seen.has(path.slice(0, index))) return path.slice(0, index);
  }
  return undefined;
}

/** Relative, without `.` or `..`, and outside `.git`, where a file could make git run a program. */
export function isSafePath(path: string): boolean {
  return !path.includes('\0') && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part));
}

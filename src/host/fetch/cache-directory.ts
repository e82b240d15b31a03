import { basename, dirname, join } from 'node:path';
import { CannotRun } from '../../report/cannot-run.js';
import { quote } from '../../text/phrases.js';
import { isWithin } from '../../tree/file-tree.js';
import type { Checkout } from '../checkout.js';
import { realPath, relativeWithin } from '../files.js';
import { Cache } from './cache.js';

/** A new layout gets a new folder, so that releases can share a `cache-dir`. */
const FOLDER = 'remotes-v1';

export async function openCache(input: string, checkout: Checkout): Promise<Cache> {
  return new Cache(await cacheFolder(input, FOLDER, checkout));
}

/** Refuses a directory whose content a commit can decide: with a tracked file in it, or a tracked link on the way. */
export async function cacheFolder(input: string, folder: string, checkout: Checkout): Promise<string> {
  const directory = join(checkout.resolve(input), folder);
  // Some file systems ignore letter case.
  const inTree = (file: string): string | string[] => relativeWithin(checkout.root, file)?.toLowerCase() ?? [];
  const inside = [realPath(directory)].flatMap(inTree);
  const onTheWay = stepsTo(directory).flatMap(inTree);
  const tracked = inside.length + onTheWay.length > 0 ? await checkout.git?.records(['ls-files', '-z']) : [];
  const supplied = tracked?.find((file) => {
    const path = file.toLowerCase();
    return onTheWay.includes(path) || inside.some((cache) => isWithin(path, cache) || isWithin(cache, path));
  });
  if (supplied !== undefined) {
    const problem = `git tracks ${quote(supplied)}, so a change could decide what the cache holds`;
    throw new CannotRun('invalid-input', `The input cache-dir is refused: ${problem}. Use one outside the checkout.`);
  }
  new Cache(directory).hideFromGit();
  return directory;
}

/** Where `file` and each directory above it really lie, before they are followed themselves. */
function stepsTo(file: string): string[] {
  const parent = dirname(file);
  return parent === file ? [] : [...stepsTo(parent), join(realPath(parent), basename(file))];
}

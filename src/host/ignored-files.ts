import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { IgnoredFiles } from '../deployment/sandbox.js';
import { isRegularFile } from '../tree/file-tree.js';
import { childOf } from '../tree/paths.js';
import type { Checkout } from './checkout.js';
import { directoryTree } from './disk-tree.js';
import { realPath } from './files.js';

/** No symlink is followed, so nothing outside the checkout is read. */
export function ignoredFilesOf(checkout: Checkout): IgnoredFiles {
  return async (directory) => {
    const files = new Map<string, Buffer>();
    const place = join(checkout.root, directory);
    if (realPath(place) !== place || !existsSync(place) || !statSync(place).isDirectory()) return files;
    const [onDisk, known] = [directoryTree(place), await checkout.tree(undefined)];
    const ignored = onDisk.paths.filter((path) => isRegularFile(onDisk, path) && !known.kind(childOf(directory, path)));
    await onDisk.readEach(ignored, (path, bytes) => void files.set(childOf(directory, path), bytes));
    return files;
  };
}

import { posix } from 'node:path';
import { quote } from '../text/phrases.js';
import { type FileTree, isRegularFile, isWithin, pathsUnder } from '../tree/file-tree.js';
import { isManifestPath } from '../yaml/files.js';
import { Refusal } from './refusal.js';

/** Near matches cost a pass over all resources, so only this many refusals of a batch get them. */
const MOST_SUGGESTED = 20;

/** The files that a batch of changes may look at and edit. */
export class Workspace {
  private files: string[] | undefined;
  private suggestions = 0;

  constructor(
    readonly tree: FileTree,
    /** The working directory, as a path of the tree. */
    readonly directory: string,
    private readonly isInPaths: (path: string) => boolean = () => true,
  ) {}

  includes(path: string): boolean {
    return isWithin(path, this.directory) && this.isInPaths(path);
  }

  /** The files that are searched for a resource. A symlink is not, since the file that it leads to is. */
  manifests(): string[] {
    return (this.files ??= pathsUnder(this.tree, this.directory).filter(
      (path) => isManifestPath(path) && isRegularFile(this.tree, path) && this.isInPaths(path),
    ));
  }

  /** A path of the tree, from the working directory. */
  relative(path: string): string {
    return posix.relative(`/${this.directory}`, `/${path}`) || '.';
  }

  /** `real` is where the symlinks in `given` lead. Throws `Refusal` unless that is inside the working directory. */
  confine(given: string, real: string | undefined): string {
    if (real !== undefined && isWithin(real, this.directory)) return real;
    const message = `${quote(this.relative(given))} leads outside the working directory through a symlink.`;
    throw new Refusal('invalid-change', message);
  }

  /** Counts one more costly search for near matches, and says whether it may be made. */
  mayStillSuggest(): boolean {
    return this.suggestions++ < MOST_SUGGESTED;
  }
}

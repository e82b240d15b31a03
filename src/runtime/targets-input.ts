import type { Checkout } from '../host/checkout.js';
import { CannotRun } from '../report/cannot-run.js';
import { type Input, list, text } from './inputs.js';
import { quote } from '../text/phrases.js';
import { type FileTree, isDirectory, resolvePath } from '../tree/file-tree.js';

export const SHARD_INPUT = {
  shard: text(
    "In place of `targets`: the `shard` of an entry in the scope's `shards`, or `removed` for the targets that the change deletes.",
  ),
};

export interface TargetInputs {
  readonly targets: readonly string[] | undefined;
  readonly shard: string | undefined;
}

/** A list of paths that may also be the scope's `targets`, or an entry of its matrix. */
export function targetList(description: string): Input<string[] | undefined> {
  const plain = list(description);
  const parse = (raw: string | undefined, name: string): string[] | undefined => {
    if (raw === undefined || !/^\s*(\[\s*)?\{\s*"/.test(raw)) return plain.parse(raw, name);
    try {
      const entries = [JSON.parse(raw)].flat() as { path?: unknown; paths?: unknown }[];
      const paths = entries.flatMap(({ path, paths }) => paths ?? path);
      if (paths.every((path) => typeof path === 'string')) return paths;
    } catch {
      // Reported below, like objects of the wrong shape.
    }
    throw new CannotRun(
      'invalid-input',
      `The input ${name} takes paths, or JSON objects that have a path or paths, not ${quote(raw)}.`,
    );
  };
  return { ...plain, parse };
}

/** A person's path starts at the working directory, and the scope's at the root. */
export function directoryInTree(checkout: Checkout, trees: readonly FileTree[], given: string): string {
  const candidates = [checkout.pathInTree(given), resolvePath('.', given)].filter((path) => path !== undefined);
  const found = candidates.find((path) => trees.some((tree) => isDirectory(tree, path)));
  if (found !== undefined) return found;
  throw new CannotRun('invalid-input', `${quote(given)} is no directory of the repository. Check the path.`);
}

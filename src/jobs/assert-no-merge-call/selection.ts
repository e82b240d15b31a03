import type { Checkout } from '../../host/checkout.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { GuardSettings } from '../../runtime/config/guard.js';
import { quote } from '../../text/phrases.js';
import { type FileTree, pathsUnder } from '../../tree/file-tree.js';

type Globs = Pick<GuardSettings, 'paths' | 'exclude'>;

/** The paths to scan. Globs of inputs start at the working directory, and those of the configuration at the root. */
export async function selectPaths(
  tree: FileTree,
  inputs: Globs,
  configured: Globs,
  checkout: Checkout,
): Promise<readonly string[]> {
  const fromRoot = (glob: string): string => {
    const path = checkout.pathInTree(glob);
    if (path !== undefined) return path;
    throw new CannotRun(
      'invalid-input',
      `${quote(glob)} lies outside ${checkout.root}. To scan it, name it in working-directory.`,
    );
  };
  const paths = inputs.paths?.map(fromRoot) ?? configured.paths;
  const exclude = inputs.exclude?.map(fromRoot) ?? configured.exclude;
  const candidates = inputs.paths ? tree.paths : pathsUnder(tree, checkout.prefix);
  if (!paths && !exclude) return candidates;

  const { compilePathGlobs } = await import('../../text/glob.js');
  const [isWanted, isExcluded] = [compilePathGlobs(paths ?? ['.']), compilePathGlobs(exclude ?? [])];
  return candidates.filter((path) => isWanted(path) && !isExcluded(path));
}

import { type IgnoreRule, parseIgnoreRules, stepsTo } from '../../deployment/ignore-file.js';
import type { FileTree } from '../../tree/file-tree.js';
import { ancestorsOf, below, childOf } from '../../tree/paths.js';

export const IGNORE_FILE = '.sourceignore';

const rulesOf = (patterns: string): IgnoreRule[] => parseIgnoreRules(patterns.split(' '));

/** Flux drops only the spaces that end a line. An indent, a tab or a byte order mark is a part of the pattern. */
const rulesIn = (text: string): IgnoreRule[] =>
  parseIgnoreRules(text.split('\n').map((line) => line.replace(/(?<! ) *\r?$/, '')));

/** What Flux leaves out of a source by default. */
const TOOL_SETTINGS = rulesOf(
  '.github/ .circleci/ .travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml',
);
/** A source that has any rule of its own keeps these. */
const MEDIA = rulesOf('*.jpg *.jpeg *.gif *.png *.wmv *.flv *.tar.gz *.zip');

export type IgnoreFiles = ReadonlyMap<string, readonly IgnoreRule[]>;

export const readIgnoreFile = (bytes: Buffer): IgnoreRule[] => rulesIn(bytes.toString());

const pathsByTree = new WeakMap<FileTree, string[]>();

export function ignoreFilesIn(tree: FileTree): string[] {
  const paths = pathsByTree.get(tree) ?? tree.paths.filter((path) => path.endsWith(IGNORE_FILE));
  pathsByTree.set(tree, paths);
  return paths;
}

export async function readIgnoreFiles(tree: FileTree): Promise<IgnoreFiles> {
  const files = new Map<string, IgnoreRule[]>();
  await tree.readEach(ignoreFilesIn(tree), (path, bytes) => files.set(path, readIgnoreFile(bytes)));
  return files;
}

/** Tells which files the archive of a source lacks. The last rule that matches a file or one of its directories decides. */
export function sourceIgnore(files: IgnoreFiles, specIgnore: string | undefined): (path: string) => boolean {
  const defaults = files.size > 0 ? TOOL_SETTINGS : [...TOOL_SETTINGS, ...MEDIA];
  const [first, last] = specIgnore === undefined ? [defaults, []] : [[], rulesIn(specIgnore)];
  return (path) => {
    const own = ancestorsOf(path)
      .reverse()
      .map((parent) => [parent, files.get(childOf(parent, IGNORE_FILE)) ?? []] as const);
    let ignored = false;
    for (const [parent, rules] of [['.', first] as const, ...own, ['.', last] as const]) {
      const steps = rules.length > 0 ? stepsTo(below(parent, path)) : [];
      for (const { matches, directoryOnly, negated } of rules)
        if (steps.some(([step, isParent]) => (isParent || !directoryOnly) && matches(step))) ignored = !negated;
    }
    return ignored;
  };
}

const BUILT_IN: readonly (readonly [RegExp, string])[] = [
  [/^dependabot\/./, "it is Dependabot's"],
  [/^renovate\/./, "it is Renovate's"],
  [/^gh-readonly-queue\/./, "it is a merge queue's"],
  [/^revert-\d+-./, "it is from GitHub's Revert button"],
];

/** Why a branch need not follow the convention, if it need not. */
export async function exemptionOf(
  name: string,
  defaultBranch: string | undefined,
  globs: readonly string[],
): Promise<string | undefined> {
  if (defaultBranch === undefined ? name === 'main' || name === 'master' : name === defaultBranch) {
    return 'it is the default branch';
  }
  const builtIn = BUILT_IN.find(([pattern]) => pattern.test(name));
  if (builtIn || globs.length === 0) return builtIn?.[1];
  const { compileGlobs } = await import('../text/glob.js');
  const glob = globs.find((candidate) => compileGlobs([candidate])(name));
  return glob && `it matches ${glob}`;
}

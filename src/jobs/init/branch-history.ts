import { mergedBranch } from '../../host/commit-log.js';
import type { Git } from '../../host/git.js';

export interface UsedBranch {
  readonly name: string;
  readonly isBots: boolean;
}

export interface BranchHistory {
  /** The branches of the latest merges and the latest remote branches, each once. */
  readonly branches: readonly UsedBranch[];
  /** The bots among the authors. */
  readonly bots: readonly string[];
}

const COMMITS = 1000;
const BRANCHES = 100;
const BOT = /\[bot\]$|(^|[-_. ])bot$|^(fluxcdbot|flux|renovate|dependabot|github[- ]actions|copilot)$/i;

/** What the clone knows. A squashed pull request leaves no branch name, and a shallow clone has few. */
export async function branchHistory(git: Git): Promise<BranchHistory> {
  const rowsOf = async (...args: string[]): Promise<string[][]> =>
    ((await git.ask(args)) ?? '').split('\n').map((line) => line.split('\0'));
  const [commits, remote] = await Promise.all([
    rowsOf('log', '--no-show-signature', `--max-count=${COMMITS}`, '--format=%H%x00%P%x00%an%x00%s', 'HEAD', '--'),
    rowsOf(
      ...['for-each-ref', '--sort=-committerdate', `--count=${BRANCHES}`],
      ...['--format=%(refname:lstrip=3)%00%(authorname)', 'refs/remotes'],
    ),
  ]);
  const authors = new Map(commits.map(([id, , author = '']) => [id, author]));
  const merged = commits.flatMap(([, parents = '', , subject = '']) => {
    const name = mergedBranch(subject);
    return name === undefined ? [] : [[name, authors.get(parents.split(' ')[1]) ?? '']];
  });
  const used = [...remote, ...merged.slice(0, BRANCHES)];
  const branches = new Map(used.map(([name = '', author = '']) => [name, BOT.test(author)]));
  return {
    branches: [...branches].flatMap(([name, isBots]) => (name === '' || name === 'HEAD' ? [] : { name, isBots })),
    bots: [...new Set([...authors.values(), ...used.map(([, author = '']) => author)])].filter((name) =>
      BOT.test(name),
    ),
  };
}

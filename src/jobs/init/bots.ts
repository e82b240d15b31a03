import type { Graph } from '../../graph/graph.js';
import { sortedUnique } from '../../text/order.js';
import { textAt } from '../../yaml/data-access.js';
import type { BranchHistory } from './branch-history.js';

export interface Bots {
  readonly names: readonly string[];
  /** Globs for their branches, beyond the built-in exemptions. */
  readonly branches: readonly string[];
}

/** A bot's configuration file, and the branches that its text asks for. */
const CONFIGURED: readonly { name: string; file: RegExp; branches: (text: string) => string[] }[] = [
  {
    name: 'Renovate',
    file: /^(\.github\/|\.gitlab\/)?(\.?renovate(rc)?(\.json5?|\.jsonc)?|\.?renovate\/.+\.json5?)$/,
    branches: (text) =>
      [...text.matchAll(/\bbranchPrefix["']?\s*:\s*["']([\w./-]+)/g)].flatMap(([, prefix = '']) =>
        prefix.startsWith('renovate/') ? [] : startingWith(prefix),
      ),
  },
  {
    name: 'Dependabot',
    file: /^\.github\/dependabot\.ya?ml$/,
    branches: (text) =>
      [...text.matchAll(/\bseparator:\s*["']?([-_])/g)].flatMap(([, mark]) => startingWith(`dependabot${mark}`)),
  },
  { name: 'Updatecli', file: /^(\.github\/)?updatecli(\.d\/|\/|(-compose)?\.ya?ml$)/, branches: () => ['updatecli_*'] },
];

export async function findBots({ tree, objects }: Graph, history: BranchHistory): Promise<Bots> {
  const [names, branches] = [[...history.bots], authoredBranches(history)];
  for (const bot of CONFIGURED) {
    const files = tree.paths.filter((path) => bot.file.test(path));
    if (files.length > 0) names.push(bot.name);
    await tree.readEach(files, (_, bytes) => branches.push(...bot.branches(bytes.toString())));
  }
  for (const { spec } of objects.filter(({ kind }) => kind === 'ImageUpdateAutomation')) {
    names.push('Flux image automation');
    const pushed = textAt(spec, 'git', 'push', 'branch')?.replace(/\$\{[^}]*\}|\$VARIABLE/g, '*');
    if (pushed && /\w/.test(pushed)) branches.push(pushed);
  }
  return { names: sortedUnique(names), branches: sortedUnique(branches) };
}

/** A bot's branches share their first directory or word, unless people start theirs with it too. */
function authoredBranches({ branches }: BranchHistory): string[] {
  const startOf = (name: string): string | undefined => (/^[\w.-]+\//.exec(name) ?? /^[a-z]+[-_]/i.exec(name))?.[0];
  const peoples = new Set(branches.filter(({ isBots }) => !isBots).map(({ name }) => startOf(name)));
  return branches.flatMap(({ name, isBots }) => {
    const start = startOf(name);
    if (!isBots || start === 'renovate/' || start === 'dependabot/' || start === undefined) return [];
    return peoples.has(start) ? [] : startingWith(start);
  });
}

/** A star does not match a slash. */
function startingWith(prefix: string): string[] {
  return prefix.endsWith('/') ? [`${prefix}**`] : [`${prefix}*`, `${prefix}*/**`];
}

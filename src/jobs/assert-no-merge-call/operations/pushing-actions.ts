import type { ActionUse } from './operation.js';

/** The names of an action's inputs. `off` are those that keep it from pushing a branch when they are true. */
interface PushInputs {
  readonly branch: readonly string[];
  /** The branch when none is given, where that is not the one that is checked out. */
  readonly fallback?: string;
  readonly directory?: string;
  readonly repository?: string;
  readonly args?: string;
  readonly off?: readonly string[];
  readonly switches?: boolean;
}

const PUSHING_ACTIONS = new Map<string, PushInputs>([
  ['actions-js/push', { branch: ['branch'], directory: 'directory', repository: 'repository' }],
  [
    'ad-m/github-push-action',
    { branch: ['branch'], directory: 'directory', repository: 'repository', off: ['push_only_tags'] },
  ],
  ['devops-infra/action-commit-push', { branch: ['target_branch'], off: ['add_timestamp'], switches: true }],
  ['endbug/add-and-commit', { branch: ['new_branch', 'branch'], directory: 'cwd', args: 'push', switches: true }],
  [
    'fjogeleit/yaml-update-action',
    { branch: ['branch'], fallback: 'main', repository: 'repository', args: 'commitchange' },
  ],
  ['iarekylew00t/verified-bot-commit', { branch: ['ref'], directory: 'workspace', repository: 'repository' }],
  ['github-actions-x/commit', { branch: ['push-branch'], switches: true }],
  ['planetscale/ghcommit-action', { branch: ['branch'], repository: 'repo' }],
  [
    'stefanzweifel/git-auto-commit-action',
    {
      branch: ['branch'],
      directory: 'repository',
      args: 'push_options',
      off: ['skip_push', 'create_git_tag_only'],
      switches: true,
    },
  ],
]);

export interface ActionPush {
  /** Undefined for the branch that is checked out. */
  readonly branch: string | undefined;
  /** Whether the checkout is on `branch` afterwards. */
  readonly switches: boolean;
  readonly directory: string;
  readonly repository: string | undefined;
  /** What it adds to `git push`. Undefined when it is told not to push a branch. */
  readonly args: readonly string[] | undefined;
}

/** What an action that commits and pushes is told to do. Undefined for any other action. */
export function pushOfAction({ name, inputs }: ActionUse): ActionPush | undefined {
  const keys = PUSHING_ACTIONS.get(name);
  if (!keys) return undefined;
  const given = (key: string | undefined): string | undefined => inputs.get(key ?? '') || undefined;
  const args = given(keys.args)?.replace(/^true$/, '') ?? '';
  const isOff = args === 'false' || keys.off?.some((key) => given(key) === 'true');
  return {
    branch: keys.branch.map(given).find(Boolean) ?? keys.fallback,
    switches: keys.switches ?? false,
    directory: given(keys.directory) ?? '.',
    repository: given(keys.repository),
    args: isOff ? undefined : (args.match(/\S+/g) ?? []),
  };
}

import { CannotRun } from '../../report/cannot-run.js';
import type { Context } from '../../runtime/context.js';
import { graphSettings, loadWrittenChange, loadWrittenGraph } from '../../runtime/graphs.js';
import { type Before, loadBefore } from '../../runtime/new-only.js';
import { AuditedTree, type AuditPolicy } from './audited-tree.js';
import type { GitHubLookups } from './github-lookups.js';

export interface AuditedBase extends Before {
  readonly audited: AuditedTree;
}

/** Whether a pull request, a merge group or `base-ref` names a change to audit. */
export function isChange({ refs, event }: Context): boolean {
  return refs.given.base !== undefined || !!(event?.payload.pull_request ?? event?.payload.merge_group);
}

/**
 * The head and, with `newOnly`, its merge base. Where `newOnly` is not set, it holds for a change. Both are held to the
 * base's configuration.
 */
export async function loadTrees(
  context: Context,
  lookups: GitHubLookups,
  newOnly = isChange(context),
): Promise<{ head: AuditedTree; base?: AuditedBase }> {
  const { checkout, refs } = context;
  const commit = await refs.head();
  if ((await checkout.tree(commit)).paths.length === 0) {
    const message = `${checkout.root} has no file to audit. In a workflow, run actions/checkout first.`;
    throw new CannotRun('not-a-repository', message);
  }
  const settings = await graphSettings(context);
  const policy: AuditPolicy = {
    config: await context.policy.config(),
    configPath: context.policy.configPath,
    defaultBranch: await refs.defaultBranch(),
    protection: await lookups.protection(),
    cache: settings.cache ?? new Map<never, never>(),
  };
  const errors = await lookups.ownerErrors(commit);
  const before = newOnly ? await loadBefore(context) : undefined;
  if (!before) return { head: await AuditedTree.of(await loadWrittenGraph(context, commit, settings), policy, errors) };

  const graphs = await loadWrittenChange(context, settings);
  const earlier = errors?.length ? await lookups.ownerErrors((await refs.comparison()).mergeBase) : [];
  const base = await AuditedTree.of(graphs.base, policy, earlier);
  return { base: { ...before, audited: base }, head: await AuditedTree.of(graphs.head, policy, errors, base) };
}

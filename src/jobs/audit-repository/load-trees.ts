import { CannotRun } from '../../report/cannot-run.js';
import type { Context } from '../../runtime/context.js';
import { graphSettings, loadChange, loadGraph } from '../../runtime/graphs.js';
import type { Inquiry } from './inquiry.js';
import { Snapshot, type Standard } from './snapshot.js';

/** Whether there is a change to judge, and not the whole tree. */
export function isChange({ refs, event }: Context): boolean {
  return refs.given.base !== undefined || !!(event?.payload.pull_request ?? event?.payload.merge_group);
}

/** The head and, for a change, its merge base. Both are held to the base's configuration. */
export async function takeSnapshots(context: Context, inquiry: Inquiry): Promise<{ head: Snapshot; base?: Snapshot }> {
  const { checkout, refs, policy } = context;
  const commit = await refs.head();
  if ((await checkout.tree(commit)).paths.length === 0) {
    const message = `${checkout.root} has no file to audit. In a workflow, run actions/checkout first.`;
    throw new CannotRun('not-a-repository', message);
  }
  const settings = await graphSettings(context);
  const standard: Standard = {
    config: await policy.config(),
    configPath: policy.configPath,
    defaultBranch: await refs.defaultBranch(),
    protection: await inquiry.protection(),
    cache: settings.cache!,
  };
  const errors = await inquiry.ownerErrors(commit);
  if (!isChange(context))
    return { head: await Snapshot.take(await loadGraph(context, commit, settings), standard, errors) };

  const graphs = await loadChange(context, settings);
  const earlier = errors?.length ? await inquiry.ownerErrors((await refs.comparison()).mergeBase) : [];
  const base = await Snapshot.take(graphs.base, standard, earlier);
  return { base, head: await Snapshot.take(graphs.head, standard, errors, base) };
}

import type { Context } from '../../runtime/context.js';

/** The name of the branch that the change is to be merged into. */
export async function targetBranch({ event, refs }: Context): Promise<string | undefined> {
  const { pull_request: pull, merge_group: group } = event?.payload ?? {};
  return pull?.base?.ref ?? group?.base_ref?.replace(/^refs\/heads\//, '') ?? refs.defaultBranch();
}

import type { Op } from '../../change/change-schema.js';
import { EditPolicy } from '../../change/policy.js';
import { followSymlinks } from '../../tree/symlinks.js';
import type { Context } from '../context.js';
import { DEFAULT_CONFIG_PATH, OTHER_CONFIG_PATH } from '../policy.js';

/** Both the base's policy and the head's, so that one which is not merged yet can restrict but never loosen. */
export async function loadEditPolicy({ policy, checkout }: Context, ops?: readonly Op[]): Promise<EditPolicy> {
  const [applied, proposed, tree] = await Promise.all([
    policy.config(),
    policy.proposedConfig(),
    checkout.tree(undefined),
  ]);
  const named = [policy.configPath ?? DEFAULT_CONFIG_PATH, DEFAULT_CONFIG_PATH, OTHER_CONFIG_PATH];
  const real = await Promise.all(named.map(async (path) => (await followSymlinks(tree, path)).path ?? path));
  return new EditPolicy([applied.edit, proposed.edit], [...named, ...real], ops);
}

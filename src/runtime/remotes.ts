import { FETCH_OFF, type Remotes } from '../deployment/remotes.js';
import { withScratchDirectory } from '../host/files.js';
import type { Context } from './context.js';
import { flag, text, type Values } from './inputs.js';

export const FETCH_INPUTS = {
  fetch: flag("Fetch the remote charts, git bases and files that the base's `render.fetch-from` allows."),
  'cache-dir': text('Where renders, and what `fetch` got, are kept for later runs. Default: nothing is kept.'),
};

/** Lends `use` what lies outside the repository. The trees that it gives can be read only until `use` is done. */
export async function withRemotes<Result>(
  inputs: Values<typeof FETCH_INPUTS>,
  context: Context,
  use: (remotes: Remotes) => Promise<Result>,
): Promise<Result> {
  if (!inputs.fetch) return use(FETCH_OFF);
  const { checkout, policy, progress } = context;
  const { render } = await policy.config();
  const { AllowList, Fetcher, openCache } = await import('../host/fetch/index.js');
  const allowed = new AllowList(render?.['fetch-from'] ?? []);
  return withScratchDirectory(async (scratch) => {
    const cache = await openCache(inputs['cache-dir'] ?? scratch, checkout);
    const fetcher = new Fetcher({ allowed, cache, scratch, progress });
    try {
      return await use(fetcher);
    } finally {
      await fetcher.close();
    }
  });
}

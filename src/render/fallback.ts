import type { Source } from '../deployment/source.js';

/** A deployment's source or, where that needs what the repository lacks, the `directory` as it stands. */
export function deployedOrBare(deployed: Source | undefined, directory: Source): Source {
  if (!deployed) return directory;
  return {
    ...deployed,
    async render(context) {
      const rendering = await deployed.render(context);
      return 'failure' in rendering && rendering.notRendered && !deployed.release
        ? directory.render(context)
        : rendering;
    },
  };
}

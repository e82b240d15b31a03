import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import { EMPTY_TREE } from '../../tree/memory-tree.js';
import { buildKustomization } from './build.js';
import type { KustomizationData } from './edit.js';

/**
 * Runs a kustomization's `fields`, such as `patches` and `images`, over what another program rendered. It can read no
 * file. A `partial` is treated as the whole would be, and any other failure is passed on.
 */
export async function postRender(
  rendering: Rendering,
  fields: KustomizationData,
  context: RenderContext,
): Promise<Rendering> {
  if ('failure' in rendering) {
    if (!rendering.partial || 'failure' in rendering.partial) return rendering;
    // What a patch misses may be in the part that is lacking.
    const partial = await postRender(rendering.partial, fields, context);
    return { ...rendering, partial: 'failure' in partial ? undefined : partial };
  }
  const built = await buildKustomization(
    '.',
    { ...context, tree: EMPTY_TREE },
    {
      files: new Map([['rendered.yaml', rendering.manifests]]),
      edit: () => ({ ...fields, resources: ['rendered.yaml'] }),
    },
  );
  return 'failure' in built ? { failure: built.failure } : { ...rendering, ...built };
}

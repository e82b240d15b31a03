import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import { documentsOf } from '../../kubernetes/manifests.js';
import { at, listAt, textAt } from '../../yaml/data-access.js';
import { splitCrds } from '../helm/crds.js';
import { postRender } from '../kustomize/post-render.js';
import { type CommonMetadata, commonMetadataOf, withCommonMetadata } from './common-metadata.js';
import { joinDocuments } from './documents.js';
import { andThen } from './outcome.js';
import { type Overrides, overridesNothing, overridesOf } from './overrides.js';

/** What helm-controller does to the output of Helm. */
export interface PostRenderers {
  readonly steps: readonly Overrides[];
  readonly common: CommonMetadata;
  readonly skipsHooks: boolean;
}

const HOOK = /^\s+["']?helm\.sh\/hook["']?:/m;

export function postRenderersOf(spec: unknown): PostRenderers {
  const steps = listAt(spec, 'postRenderers').map((entry) => overridesOf(at(entry, 'kustomize')));
  return {
    steps: steps.filter((step) => !overridesNothing(step)),
    common: commonMetadataOf(spec),
    skipsHooks: textAt(spec, 'postRenderStrategy') === 'nohooks',
  };
}

/** The files of `crds/` are applied apart from the release, and so pass no post-renderer. */
export async function postRendered(
  rendering: Rendering,
  { steps, common, skipsHooks }: PostRenderers,
  context: RenderContext,
): Promise<Rendering> {
  if (steps.length + Object.keys(common).length === 0) return rendering;
  const result = await andThen(rendering, async (manifests) => {
    const { crds, templated } = splitCrds(manifests);
    const hooks = templated.filter((document) => skipsHooks && HOOK.test(document));
    let current: Rendering = { manifests: joinDocuments(templated.filter((document) => !hooks.includes(document))) };
    for (const { patches, images } of steps) current = await postRender(current, { patches, images }, context);
    if ('failure' in current) return { ...current, failure: `A post-renderer fails: ${current.failure}` };
    // Without a source, what has lost its comments would seem to continue a file of `crds/`.
    const done = documentsOf(withCommonMetadata(current.manifests, common));
    return { manifests: joinDocuments([...crds, ...hooks, ...done.map((text) => `# Source: postRenderers\n${text}`)]) };
  });
  // What a patch misses may be in the part that is lacking.
  const isPartialBroken = 'failure' in result && result.partial && 'failure' in result.partial;
  return isPartialBroken && 'failure' in rendering && rendering.partial && !('failure' in rendering.partial)
    ? { ...result, partial: undefined }
    : result;
}

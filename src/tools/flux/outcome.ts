import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { Source } from '../../deployment/source.js';

/** Takes manifests through a further step, also those of a partial render. */
export async function andThen(
  rendering: Rendering,
  step: (manifests: string) => Rendering | Promise<Rendering>,
): Promise<Rendering> {
  if (!('failure' in rendering)) return step(rendering.manifests);
  return rendering.partial ? { ...rendering, partial: await andThen(rendering.partial, step) } : rendering;
}

/** A source of which it is known beforehand that it does not render. `about` is what it would have been made from. */
export function failingSource(path: string, failure: Failure, about: unknown): Source {
  return {
    path,
    key: JSON.stringify(['flux-failure', path, failure, about]),
    readsNoFiles: true,
    render: () => Promise.resolve(failure),
    traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }),
  };
}

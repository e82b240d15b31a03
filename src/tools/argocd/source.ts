import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { Source } from '../../deployment/source.js';
import type { FileTree } from '../../tree/file-tree.js';
import type { ApplicationSource } from './application.js';
import { argoDirectorySource } from './directory.js';
import { argoHelmSource } from './helm.js';
import { incomplete } from './incomplete.js';
import { argoKustomizeSource } from './kustomize.js';
import { optionsOf, toJson } from './options.js';

const NEEDS_PLUGIN = 'it needs a plugin';

/** What the repo server renders for a source. Of `tree`, which has its directory, only the paths are used. */
export function sourceOf(source: ApplicationSource, tree: FileTree): Source {
  const { type, data, path, refusal } = source;
  if (refusal) return failingSource(path, refusal);
  if (toJson(data) === undefined)
    return failingSource(path, { failure: 'The aliases of the source expand past the limit of 200,000 values.' });
  if (type === 'helm') return argoHelmSource(source, tree);
  if (type === 'kustomize') return argoKustomizeSource(source);
  if (type === 'directory') return argoDirectorySource(source);
  // Most plugins wrap the chart or the kustomization, which then shows the better part of a change.
  const wrapped = { ...source, ...optionsOf({}, new Map(), tree, path) };
  if (wrapped.type === 'directory') return failingSource(path, incomplete(NEEDS_PLUGIN));
  return withOutcome(sourceOf(wrapped, tree), 'plugin', (rendering) => incomplete(NEEDS_PLUGIN, rendering));
}

export function failingSource(path: string, failure: Failure): Source {
  return {
    path,
    key: JSON.stringify(['argocd-failure', path, failure]),
    render: () => Promise.resolve(failure),
    traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }),
  };
}

/** `mark` tells the new source's key from the old. */
export function withOutcome(source: Source, mark: string, judge: (rendering: Rendering) => Rendering): Source {
  return { ...source, key: `${mark}:${source.key}`, render: async (context) => judge(await source.render(context)) };
}

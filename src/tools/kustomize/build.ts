import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source } from '../../deployment/source.js';
import { explainFailure } from './failure.js';
import { readLayers } from './layers.js';
import { traitsOfBuilds } from './names.js';

/** A kustomization, as `kustomize build` renders it. */
export function kustomizeSource(path: string): Source {
  return {
    path,
    key: JSON.stringify(['kustomize', path]),
    render: (context) => build(path, context),
    traits: (tree) => traitsOfBuilds(tree, [path]),
  };
}

/** Plugins and remote fetches are off. */
async function build(directory: string, { tree, sandbox }: RenderContext): Promise<Rendering> {
  const { layers, inputs, escapes } = await readLayers(tree, directory);
  const [[top], [escape]] = [layers, escapes];
  if (!top) return { failure: `${directory} has no kustomization.yaml.` };
  if (escape) return { failure: escape.message, file: escape.file, line: escape.line };

  const { 'enable-helm': helm, 'load-restrictor': restrictor } = sandbox.options;
  const flags = [...(helm ? ['--enable-helm'] : []), ...(restrictor ? [`--load-restrictor=${restrictor}`] : [])];
  const args = ['build', ...flags, `./${top.directory}`];
  const rendering = await sandbox.run({ program: 'kustomize', args, tree, inputs, startsOthers: helm });
  if (!('failure' in rendering)) return rendering;
  // This throws if it is helm that is missing, which is no fault of the target.
  if (rendering.failure.includes("is 'helm' installed?"))
    await sandbox.run({ program: 'helm', args: ['version'], tree, inputs: [] });
  return { file: top.file, ...(await explainFailure(tree, layers, rendering.failure)) };
}

import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source } from '../../deployment/source.js';
import { EditedTree } from '../../tree/edited-tree.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { editedKustomization, type KustomizationEdit } from './edit.js';
import { explainFailure } from './failure.js';
import { readLayers } from './layers.js';
import { traitsOfBuilds } from './names.js';

/** A kustomization, as `kustomize build` renders it. */
export function kustomizeSource(path: string): Source {
  return {
    path,
    key: JSON.stringify(['kustomize', path]),
    render: (context) => buildKustomization(path, context),
    traits: (tree) => traitsOfBuilds(tree, [path]),
  };
}

/** What a controller does otherwise than `kustomize build` under the configuration. */
export interface BuildOptions {
  readonly edit?: KustomizationEdit;
  /** Files to add to the tree, such as the manifests that a post-renderer patches. */
  readonly files?: ReadonlyMap<string, string>;
  readonly loadRestrictor?: 'LoadRestrictionsNone';
  readonly enableHelm?: boolean;
}

/** Plugins are off, and the program itself fetches nothing. */
export async function buildKustomization(
  path: string,
  { tree: written, sandbox }: RenderContext,
  options: BuildOptions = {},
): Promise<Rendering> {
  const directory = (await followSymlinks(written, path)).path ?? path;
  const files = new Map(options.files);
  const edited = options.edit && (await editedKustomization(written, directory, options.edit));
  if (edited && 'failure' in edited) return edited;
  if (edited) files.set(edited.path, edited.text);
  const tree =
    files.size === 0
      ? written
      : new EditedTree(written, new Map([...files].map(([file, text]) => [file, Buffer.from(text)])));
  const { layers, inputs, escapes } = await readLayers(tree, directory);
  const [[top], [escape]] = [layers, escapes];
  if (!top) return { failure: `${directory} has no kustomization.yaml.` };
  if (escape) return { failure: escape.message, file: escape.file, line: escape.line };

  const {
    enableHelm: helm = sandbox.options['enable-helm'],
    loadRestrictor: restrictor = sandbox.options['load-restrictor'],
  } = options;
  const flags = [...(helm ? ['--enable-helm'] : []), ...(restrictor ? [`--load-restrictor=${restrictor}`] : [])];
  const args = ['build', ...flags, `./${top.directory}`];
  const rendering = await sandbox.run({ program: 'kustomize', args, tree: written, inputs, files, startsOthers: helm });
  if (!('failure' in rendering)) return rendering;
  // This throws if it is helm that is missing, which is no fault of the target.
  if (rendering.failure.includes("is 'helm' installed?"))
    await sandbox.run({ program: 'helm', args: ['version'], tree, inputs: [] });
  return { file: top.file, ...(await explainFailure(tree, layers, rendering.failure)) };
}

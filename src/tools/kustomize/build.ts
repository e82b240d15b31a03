import { join } from 'node:path';
import type { Rendering } from '../../deployment/rendering.js';
import type { RenderSettings } from '../../render/settings.js';
import { readLayers } from './layers.js';
import type { FileTree } from '../../tree/file-tree.js';
import { TreeExport } from '../../host/export-tree.js';
import { runRenderer } from '../../host/sandbox.js';

/** Runs `kustomize build` on a copy of what a directory reads. Plugins and remote fetches are off. */
export class Kustomize {
  private readonly copy: TreeExport;

  /** `scratch` is an empty directory that belongs to this instance. */
  constructor(
    scratch: string,
    private readonly settings: RenderSettings = {},
  ) {
    this.copy = new TreeExport(join(scratch, 'tree'));
  }

  /** Builds may overlap if they are of one tree. Throws `CannotRun` only if kustomize cannot be started. */
  async build(tree: FileTree, directory: string): Promise<Rendering> {
    const { layers, inputs, escapes } = await readLayers(tree, directory);
    if (!layers[0]) return { failure: `${directory} has no kustomization.yaml.` };
    if (escapes[0]) return { failure: escapes[0].message, file: escapes[0].file, line: escapes[0].line };
    const { 'enable-helm': helm, 'load-restrictor': restrictor, timeout } = this.settings;
    await this.copy.add(tree, inputs);

    const root = this.copy.directory;
    const flags = [...(helm ? ['--enable-helm'] : []), ...(restrictor ? [`--load-restrictor=${restrictor}`] : [])];
    const args = ['build', ...flags, join(root, layers[0].directory)];
    const rendering = await runRenderer('kustomize', args, root, { timeout, ownGroup: helm });
    // This throws if it is helm that is missing, which is no fault of the target.
    if ('failure' in rendering && rendering.failure.includes("is 'helm' installed?"))
      await runRenderer('helm', ['version'], root, {});
    return 'failure' in rendering ? { ...rendering, file: layers[0].file } : rendering;
  }
}

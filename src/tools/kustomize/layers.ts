import { remembering } from '../../deployment/remembered-files.js';
import { submoduleOf } from '../../deployment/submodules.js';
import { quote } from '../../text/phrases.js';
import { type FileTree, isRegularFile, isWithin, resolvePath } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { ADDRESS } from './address.js';
import { unsafeChartOption } from './chart-options.js';
import { KUSTOMIZATION_NAMES } from './kustomization.js';
import { readKustomization, readPluginConfigs, type Reference, type Role } from './references.js';

/** One kustomization of a build. */
export interface Layer {
  readonly directory: string;
  readonly file: string;
  /** The files and charts that it reads itself, with symlinks resolved. */
  readonly reads: { readonly role: Role; readonly path: string }[];
}

/** A reference that a build must not follow. */
export interface Escape {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** A reference to what a copy of the tree may lack: an address, a plugin, a chart, or a submodule. */
export interface Need {
  readonly layer: Layer;
  readonly file: string;
  readonly reference: Reference;
  readonly chartDirectory?: string;
  readonly submodule?: string;
}

export interface Layers {
  /** The directory's own first, and then outwards. Empty if it has no kustomization. */
  readonly layers: readonly Layer[];
  /** What a copy needs in order to build: files, symlinks and the directories of charts. */
  readonly inputs: readonly string[];
  readonly escapes: readonly Escape[];
  readonly needs: readonly Need[];
}

/** Holds a directory for each remote repository of a build. */
export const REMOTE_BASES = '.remote-bases';

const referencesOf = remembering((bytes) => readKustomization(bytes).references);

const known = new WeakMap<FileTree, Map<string, Promise<Layers>>>();

/** All that `kustomize build` reads for a directory. */
export function readLayers(tree: FileTree, start: string): Promise<Layers> {
  const inTree = known.get(tree) ?? new Map<string, Promise<Layers>>();
  const layers = inTree.get(start) ?? findLayers(tree, start);
  known.set(tree, inTree.set(start, layers));
  return layers;
}

async function findLayers(tree: FileTree, start: string): Promise<Layers> {
  const [layers, escapes, needs, inputs]: [Layer[], Escape[], Need[], Set<string>] = [[], [], [], new Set()];
  const follow = async (path: string | undefined): Promise<string | undefined> => {
    const followed = path === undefined ? undefined : await followSymlinks(tree, path);
    for (const link of followed?.links ?? []) inputs.add(link);
    return followed?.path;
  };

  // Each directory, with the layer that takes its resources as plugin configurations, if one does.
  const directories = new Map<string, { directory: string; configures: Layer | undefined }>();
  const enter = (directory: string, configures: Layer | undefined): void =>
    void directories.set(`${configures?.directory}\0${directory}`, { directory, configures });

  const visit = async (
    layer: Layer,
    file: string,
    references: readonly Reference[],
    configures?: Layer,
  ): Promise<void> => {
    const chart = references.find(({ role }) => role === 'chart' || role === 'pulled-chart');
    const unsafe = chart && unsafeChartOption(await tree.read(file));
    if (unsafe) escapes.push({ file, line: chart.line, message: unsafe });
    for (const reference of references) {
      const { role, path: written, line } = reference;
      const isChart = role === 'chart' || role === 'pulled-chart';
      if (role === 'plugin' || role === 'known-plugin' || (!isChart && ADDRESS.test(written))) {
        needs.push({ layer, file, reference });
        continue;
      }
      const path = await follow(resolvePath(layer.directory, written));
      const submodule = path === undefined ? undefined : submoduleOf(tree, path);
      if (submodule !== undefined) {
        needs.push({ layer, file, reference, submodule });
        continue;
      }
      if (isChart && path !== undefined) needs.push({ layer, file, reference, chartDirectory: path });
      if (path === undefined || !isWithin(path, reachOf(layer, isRegularFile(tree, path)))) {
        const limit = isWithin(layer.directory, REMOTE_BASES) ? 'remote base' : 'repository';
        escapes.push({ file, line, message: `${quote(written)} leads out of the ${limit}.` });
      } else if (!isRegularFile(tree, path) && (role === 'resource' || role === 'config')) {
        enter(path, role === 'config' ? layer : configures);
      } else {
        inputs.add(path);
        const user = role === 'config' ? layer : role === 'resource' ? configures : undefined;
        if (layer.reads.some((read) => read.path === path && read.role === role) && file !== layer.file) continue;
        layer.reads.push({ role, path });
        if (user) await visit(user, path, readPluginConfigs((await tree.read(path)) ?? '').references);
      }
    }
  };

  const root = await follow(start);
  if (root !== undefined) enter(root, undefined);
  for (const { directory, configures } of directories.values()) {
    for (const name of KUSTOMIZATION_NAMES) {
      const file = await follow(childOf(directory, name));
      if (file === undefined || !isRegularFile(tree, file)) continue;
      const layer: Layer = { directory, file, reads: [] };
      layers.push(layer);
      inputs.add(file);
      await visit(layer, file, await referencesOf(tree, file), configures);
    }
  }
  return { layers, inputs: [...inputs], escapes, needs };
}

/** Whatever the load restrictor, a remote base reads only its own files, and bases of its own or a remote repository. */
function reachOf({ directory }: Layer, isFile: boolean): string {
  if (!isWithin(directory, REMOTE_BASES)) return '.';
  return isFile ? directory : REMOTE_BASES;
}

import { type FileTree, pathsUnder, resolvePath } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { readDocuments } from '../../yaml/documents.js';
import { itemsOf, textOf, valueAt } from '../../yaml/node.js';

export interface Chart {
  readonly directory: string;
  readonly name: string | undefined;
  /** The directories of the `file://` dependencies that `helm dependency build` would put into its `charts/`. */
  readonly dependencies: readonly string[];
}

/** A chart, and then every chart that it is made of. Empty if the directory holds none. */
export async function readCharts(tree: FileTree, start: string): Promise<Chart[]> {
  const real = async (path: string | undefined): Promise<string | undefined> =>
    path && (await followSymlinks(tree, path)).path;
  const read = async (path: string): Promise<Buffer | undefined> => tree.read((await real(path)) ?? '');
  const charts: Chart[] = [];
  const directories = new Set([await real(start)]);
  for (const directory of directories) {
    const manifest = directory && (await read(childOf(directory, 'Chart.yaml')));
    if (!directory || !manifest) continue;
    const roots = [manifest, await read(childOf(directory, 'requirements.yaml'))].map(
      (bytes) => bytes && readDocuments(bytes).roots[0],
    );
    const inside = pathsUnder(tree, childOf(directory, 'charts'));
    const dependencies = new Set<string>();
    for (const item of roots.flatMap((root) => itemsOf(valueAt(root, 'dependencies')))) {
      const written = /^file:\/\/(.+)/.exec(textOf(valueAt(item, 'repository')) ?? '')?.[1];
      const path = await real(written && resolvePath(directory, written));
      if (path !== undefined && !inside.includes(childOf(path, 'Chart.yaml'))) dependencies.add(path);
    }
    charts.push({ directory, name: textOf(valueAt(roots[0], 'name')), dependencies: [...dependencies] });
    for (const path of dependencies) directories.add(path);
    for (const path of inside) if (path.endsWith('/Chart.yaml')) directories.add(path.slice(0, -'/Chart.yaml'.length));
  }
  return charts;
}

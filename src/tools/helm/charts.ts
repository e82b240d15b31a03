import { type FileTree, pathsUnder, resolvePath } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { readDocuments } from '../../yaml/documents.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';

/** An entry of `dependencies`. */
export interface Dependency {
  readonly name: string;
  readonly alias: string | undefined;
  readonly repository: string;
  /** A version or a range. */
  readonly version: string | undefined;
  /** Whether a condition or a tag may turn it off. */
  readonly isOptional: boolean;
  readonly exportsValues: boolean;
}

export interface Chart {
  readonly directory: string;
  readonly name: string | undefined;
  readonly version: string | undefined;
  /** The directories of the `file://` dependencies that `helm dependency build` would put into its `charts/`. */
  readonly dependencies: readonly string[];
  readonly declared: readonly Dependency[];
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
    const declared = roots.flatMap(dependenciesIn);
    for (const { repository } of declared) {
      const written = /^file:\/\/(.+)/.exec(repository)?.[1];
      const path = await real(written && resolvePath(directory, written));
      if (path !== undefined && !inside.includes(childOf(path, 'Chart.yaml'))) dependencies.add(path);
    }
    const [name, version] = ['name', 'version'].map((key) => textOf(valueAt(roots[0], key)));
    charts.push({ directory, name, version, dependencies: [...dependencies], declared });
    for (const path of dependencies) directories.add(path);
    for (const path of inside) if (path.endsWith('/Chart.yaml')) directories.add(path.slice(0, -'/Chart.yaml'.length));
  }
  return charts;
}

/** The dependencies of a `Chart.yaml`, a `requirements.yaml` or their lock files. */
export function dependenciesIn(root: YamlNode | undefined): Dependency[] {
  return itemsOf(valueAt(root, 'dependencies')).map((item) => ({
    name: textOf(valueAt(item, 'name')) ?? '',
    alias: textOf(valueAt(item, 'alias')),
    repository: textOf(valueAt(item, 'repository')) ?? '',
    version: textOf(valueAt(item, 'version')),
    isOptional: ['condition', 'tags'].some((key) => valueAt(item, key)),
    exportsValues: valueAt(item, 'import-values') !== undefined,
  }));
}

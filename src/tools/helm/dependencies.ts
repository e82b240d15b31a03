import type { Failure } from '../../deployment/rendering.js';
import type { IgnoredFiles, Sandbox } from '../../deployment/sandbox.js';
import { unpackChart } from '../../tree/chart-archive.js';
import { type FileTree, isWithin, pathsUnder } from '../../tree/file-tree.js';
import { EMPTY_TREE, withFiles } from '../../tree/memory-tree.js';
import { below, childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { readDocuments } from '../../yaml/documents.js';
import { textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { type Chart, dependenciesIn, type Dependency } from './charts.js';
import { allows } from './versions.js';

/** A remote dependency that could not be had. */
export interface MissingDependency {
  readonly chart: Chart;
  readonly dependency: Dependency;
  readonly reason: Failure;
}

export interface Dependencies {
  /** What to add to each chart's `charts/`. */
  readonly files: ReadonlyMap<string, Buffer>;
  readonly missing: readonly MissingDependency[];
}

/** An entry of a `charts/` directory. */
interface Subchart {
  readonly path: string;
  readonly name: string | undefined;
  readonly version: string;
}

/** Does for `file://` dependencies what `helm dependency build` would, which also goes to the network. */
export function dependencyLinks({ directory, dependencies }: Chart): [string, string][] {
  return dependencies.map((dependency, index) => [childOf(directory, `charts/local-dependency-${index}`), dependency]);
}

/**
 * The remote dependencies that the first of `charts` and its `file://` dependencies have not committed: from what git
 * ignores in the checkout, else fetched.
 */
export async function remoteDependencies(
  tree: FileTree,
  charts: readonly Chart[],
  { remotes, ignoredFiles }: Pick<Sandbox, 'remotes' | 'ignoredFiles'>,
): Promise<Dependencies> {
  const [files, missing]: [Map<string, Buffer>, MissingDependency[]] = [new Map<string, Buffer>(), []];
  const linked = new Set([charts[0]?.directory, ...charts.flatMap(({ dependencies }) => dependencies)]);
  for (const chart of charts.filter(({ directory }) => linked.has(directory))) {
    const remote = chart.declared.filter(({ repository }) => repository !== '' && !repository.startsWith('file://'));
    if (remote.length === 0) continue;
    const home = childOf(chart.directory, 'charts');
    const committed = await subchartsIn(tree, (await followSymlinks(tree, home)).path ?? home);
    const ignored = await ignoredIn(home, ignoredFiles);
    const locks = await Promise.all(
      ['Chart.lock', 'requirements.lock'].map((name) => rootOf(tree, childOf(chart.directory, name))),
    );
    const locked = locks.flatMap(dependenciesIn);
    const added = new Set<string>();
    for (const [index, dependency] of remote.entries()) {
      const { name, repository } = dependency;
      // A lock that `Chart.yaml` has outgrown says nothing.
      const { version } =
        locked.find((lock) => lock.name === name && allows(dependency.version, lock.version ?? '')) ?? dependency;
      if (committed.some((each) => each.name === name) || added.has(`${name} ${version}`)) continue;
      const copy = ignored.subcharts.findLast((each) => each.name === name && allows(version, each.version));
      const fetched =
        copy ?? (/^(@|alias:)/.test(repository) ? BY_ALIAS : await remotes.chart({ repository, name, version }));
      if ('failure' in fetched) missing.push({ chart, dependency, reason: fetched });
      else added.add(`${name} ${version}`);
      if ('archive' in fetched) files.set(childOf(home, `remote-dependency-${index}.tgz`), fetched.archive);
      for (const [path, bytes] of ignored.files) if (copy && isWithin(path, copy.path)) files.set(path, bytes);
    }
  }
  return { files, missing };
}

const BY_ALIAS: Failure = {
  failure: 'it names a chart repository by an alias, which only "helm repo add" gives',
  notRendered: true,
};

async function ignoredIn(
  home: string,
  ignoredFiles: IgnoredFiles | undefined,
): Promise<{ files: ReadonlyMap<string, Buffer>; subcharts: Subchart[] }> {
  const files = (await ignoredFiles?.(home)) ?? new Map<string, Buffer>();
  return { files, subcharts: await subchartsIn(withFiles(EMPTY_TREE, files), home) };
}

async function subchartsIn(tree: FileTree, home: string): Promise<Subchart[]> {
  const entries = new Set(pathsUnder(tree, home).map((path) => below(home, path).replace(/\/.*/s, '')));
  const read = async (entry: string): Promise<Subchart> => {
    const path = childOf(home, entry);
    const archive = entry.endsWith('.tgz') ? await tree.read((await followSymlinks(tree, path)).path ?? '') : undefined;
    const holder = archive ? withFiles(EMPTY_TREE, (await unpackChart(archive, path)) ?? new Map()) : tree;
    const root = await rootOf(holder, childOf(path, 'Chart.yaml'));
    return { path, name: textOf(valueAt(root, 'name')), version: textOf(valueAt(root, 'version')) ?? '' };
  };
  return Promise.all([...entries].filter((entry) => !/^[_.]/.test(entry)).map(read));
}

async function rootOf(tree: FileTree, file: string): Promise<YamlNode | undefined> {
  const bytes = await tree.read((await followSymlinks(tree, file)).path ?? '');
  return bytes && readDocuments(bytes).roots[0];
}

import type { Failure } from '../../deployment/rendering.js';
import type { Release, RenderContext } from '../../deployment/source.js';
import { withSubmodules } from '../../deployment/submodules.js';
import { unpackChart } from '../../tree/chart-archive.js';
import { type FileTree, isRegularFile, pathsUnder, resolvePath } from '../../tree/file-tree.js';
import { EMPTY_TREE, withFiles } from '../../tree/memory-tree.js';
import { childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { readCharts } from './charts.js';

/** Where a chart's files are. A remote or packed one has a tree of its own, so that it cannot read the repository. */
export interface ChartPlace {
  readonly tree: FileTree;
  readonly directory: string;
  /** Where the paths of `defaultValueFiles` and `besideChart` start. */
  readonly root: string;
  /** A packed chart holds its dependencies. */
  readonly isPacked: boolean;
}

const UNPACKED = 'chart';

export async function locateChart(release: Release, context: RenderContext): Promise<ChartPlace | Failure> {
  const { remote, path } = release;
  if (remote && 'name' in remote) {
    const fetched = await context.sandbox.remotes.chart(remote);
    return 'failure' in fetched ? fetched : unpacked(fetched.archive, `The chart ${remote.name}`);
  }
  const holder = remote ? await context.sandbox.remotes.repository(remote) : await withSubmodulesOf(path, context);
  if ('failure' in holder) return holder;
  const { tree } = holder;
  const real = (await followSymlinks(tree, path)).path;
  const archive = real !== undefined && isRegularFile(tree, real) && (await tree.read(real));
  return archive ? unpacked(archive, path) : { tree, directory: path, root: '.', isPacked: false };
}

/** The chart, a subchart or a `file://` dependency may lie in a submodule. */
async function withSubmodulesOf(path: string, given: RenderContext): Promise<RenderContext | Failure> {
  const context = await withSubmodules([path], given);
  if ('failure' in context) return context;
  const { tree } = context;
  const subcharts = pathsUnder(tree, childOf(path, 'charts')).filter((each) => tree.kind(each) === 'submodule');
  const local = (await readCharts(tree, path)).flatMap(({ directory, declared }) =>
    declared.flatMap(({ repository }) =>
      repository.startsWith('file://') ? (resolvePath(directory, repository.slice('file://'.length)) ?? []) : [],
    ),
  );
  return withSubmodules([...subcharts, ...local], context);
}

async function unpacked(archive: Buffer, name: string): Promise<ChartPlace | Failure> {
  const files = await unpackChart(archive, UNPACKED);
  if (!files) return { failure: `${name} is not a packed chart of at most 100 MiB.` };
  return { tree: withFiles(EMPTY_TREE, files), directory: UNPACKED, root: UNPACKED, isPacked: true };
}

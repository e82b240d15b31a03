// Edits to a chart that its controller does not pick up.
import type { Source } from '../deployment/source.js';
import { sortedUnique } from '../text/order.js';
import { readCharts } from '../tools/helm/charts.js';
import { type FileTree, pathsUnder } from '../tree/file-tree.js';
import { childOf } from '../tree/paths.js';

export interface ChartSide {
  readonly source: Source | undefined;
  readonly tree: FileTree;
}

export interface UnpackagedEdit {
  /** The `Chart.yaml`. */
  readonly file: string;
  /** What is wrong and what to do, in whole sentences. */
  readonly message: string;
}

/** Undefined unless the files that are packaged differ, and nothing makes Flux package them anew. */
export async function unpackagedEdit(old: ChartSide, now: ChartSide): Promise<UnpackagedEdit | undefined> {
  const { source } = now;
  if (source?.packaging === undefined || source.packaging !== old.source?.packaging) return undefined;
  const [before, after] = await Promise.all([readCharts(old.tree, source.path), readCharts(now.tree, source.path)]);
  const [[was], [chart]] = [before, after];
  if (!was || !chart || was.name !== chart.name || was.version !== chart.version) return undefined;
  const packaged = sortedUnique([
    ...before.flatMap(({ directory }) => pathsUnder(old.tree, directory)),
    ...after.flatMap(({ directory }) => pathsUnder(now.tree, directory)),
    ...(source.release?.defaultValueFiles ?? []),
  ]);
  for (const path of packaged) {
    if (path.endsWith('/README.md') || (await isSameFile(path, old.tree, now.tree))) continue;
    const file = childOf(chart.directory, 'Chart.yaml');
    const message = `The chart ${chart.directory} or its valuesFiles change, but its version stays ${chart.version}, so Flux does not deploy that edit. Raise version in ${file}, or set reconcileStrategy: Revision.`;
    return { file, message };
  }
  return undefined;
}

async function isSameFile(path: string, one: FileTree, other: FileTree): Promise<boolean> {
  const id = one.contentId(path);
  if (id !== undefined && id === other.contentId(path)) return true;
  const [a, b] = await Promise.all([one.read(path), other.read(path)]);
  return a && b ? a.equals(b) : a === b;
}

import type { RenderInputs } from '../../deployment/failure.js';
import type { Place } from '../../deployment/model.js';
import { type FileTree, pathsUnder } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import type { Chart } from './charts.js';

/** The files of some charts, which Helm's messages name from the chart's name and not from its directory. */
export function chartFiles(tree: FileTree, charts: readonly Chart[]): Required<Omit<RenderInputs, 'inline'>> {
  return {
    files: charts.flatMap(({ directory }) => pathsUnder(tree, directory)),
    aliases: charts.flatMap(({ directory, name }) =>
      pathsUnder(tree, directory).map((path) => `${name}${path.slice(directory.length)}`),
    ),
  };
}

/** The template at fault: the one that Helm's message names last. */
export function templateAtFault(tree: FileTree, said: string, charts: readonly Chart[]): Place | undefined {
  const mentions = said.matchAll(/(?<![\w.-])([\w.-]+)\/(templates\/[^\s:()"]+)(?::(\d+))?/g);
  const places = [...mentions].flatMap(([, name, path = '', line]) => {
    const files = charts.filter((chart) => chart.name === name).map((chart) => childOf(chart.directory, path));
    const file = files.find((each) => tree.kind(each));
    return file ? { file, line: line ? Number(line) : undefined } : [];
  });
  return places.findLast(({ line }) => line) ?? places.at(-1);
}

/** Replaces Helm's advice to run a command that the user does not run. */
export function helmRemedy(said: string): string {
  return said.includes('missing in charts/ directory')
    ? '\nNothing is fetched: commit the dependency, or list the target in render.skip.'
    : '';
}

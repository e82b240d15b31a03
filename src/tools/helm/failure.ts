import { type RenderInputs, showableMessage, syntaxErrorIn } from '../../deployment/failure.js';
import type { Place } from '../../deployment/model.js';
import type { Failure } from '../../deployment/rendering.js';
import type { Release } from '../../deployment/source.js';
import { type FileTree, pathsUnder } from '../../tree/file-tree.js';
import { below, childOf, nameOf } from '../../tree/paths.js';
import type { Chart } from './charts.js';

/** Makes Helm's message fit to show: without secrets, and placed on the file at fault. */
export async function explainFailure(
  tree: FileTree,
  said: string,
  { release, charts, valueFiles }: { release: Release; charts: readonly Chart[]; valueFiles: readonly string[] },
): Promise<Failure> {
  const { files: own, aliases } = chartFiles(tree, charts);
  const files = [...valueFiles, ...own];
  const parameters = (release.parameters ?? []).map(({ name, value }) =>
    JSON.stringify(
      name.split(/(?<!\\)\./).reduceRight<unknown>((inner, key) => ({ [key.replace(/\[.*/, '')]: inner }), value),
    ),
  );
  const inputs = { files, aliases, inline: [release.values ?? '', ...parameters], secrets: release.secrets };
  const values = said.includes('schema') ? files.find((file) => /^values.*\.ya?ml$/.test(nameOf(file))) : undefined;
  const place = templateAtFault(tree, said, charts) ?? (await syntaxErrorIn(tree, said, files));
  const message = await showableMessage(tree, said.replace(/^(Error: )+/, ''), inputs);
  return { failure: message + helmRemedy(said), ...(place ?? (values && { file: values })) };
}

/** The files of some charts, which Helm's messages name from the chart's name and not from its directory. */
export function chartFiles(
  tree: FileTree,
  charts: readonly Chart[],
): Required<Pick<RenderInputs, 'files' | 'aliases'>> {
  return {
    files: charts.flatMap(({ directory }) => pathsUnder(tree, directory)),
    aliases: charts.flatMap(({ directory, name }) =>
      pathsUnder(tree, directory).map((path) => `${name}/${below(directory, path)}`),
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
  return said.includes('missing in charts/ directory') ? '\nCommit the dependency to charts/.' : '';
}

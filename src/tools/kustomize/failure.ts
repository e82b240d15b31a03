import type { Failure } from '../../deployment/rendering.js';
import type { Source } from '../../deployment/source.js';
import { redactMessage } from '../../secrets/mask-text.js';
import { secretsOfInput } from '../../secrets/render-input.js';
import { shorten } from '../../text/phrases.js';
import { type Chart, readCharts } from '../helm/charts.js';
import { type Layer, readLayers } from './layers.js';
import { KUSTOMIZATION_NAMES } from './link.js';
import type { Role } from './references.js';
import { type FileTree, isDirectory, pathsUnder, resolvePath } from '../../tree/file-tree.js';
import { childOf, nameOf } from '../../tree/paths.js';
import { textOf, valueAt, walk, type YamlNode } from '../../yaml/node.js';
import { parseDocuments } from '../../yaml/parse.js';

const MOST_CHARACTERS = 2000;

/** What to do where the renderer's own advice is about a flag or a command that the user does not run. */
const REMEDIES: readonly [RegExp, string][] = [
  [/must specify --enable-helm/, 'Set render.enable-helm in the configuration of the base branch.'],
  [
    /security; file .* is not in or below/,
    'Move the file, or set render.load-restrictor in the configuration of the base branch.',
  ],
  [/missing in charts\/ directory/, 'Nothing is fetched: commit the dependency, or list the target in render.skip.'],
  [/external plugins disabled|unable to load external plugin/, 'Plugins are off: list the target in render.skip.'],
];

type Place = Pick<Failure, 'file' | 'line'>;

/** Makes a renderer's failure fit to show: without secrets, and placed on the file at fault. */
export async function explainFailure(tree: FileTree, source: Source, failure: Failure): Promise<Failure> {
  const { layers } = source.type === 'kustomize' ? await readLayers(tree, source.path) : { layers: [] };
  const read = layers.flatMap((layer) => [layer.file, ...layer.reads.map(({ path }) => path)]);
  const roots = source.type === 'helm' ? [source.path] : read.filter((path) => isDirectory(tree, path));
  const charts = (await Promise.all(roots.map((path) => readCharts(tree, path)))).flat();
  const release = source.type === 'helm' ? source : undefined;
  const files = [
    ...read,
    ...(release?.valueFiles ?? []),
    ...charts.flatMap(({ directory }) => pathsUnder(tree, directory)),
  ];
  const inline = [release?.values ?? '', JSON.stringify(release?.parameters?.map(({ value }) => value) ?? [])];

  const said = failure.failure;
  const place = failure.line
    ? failure
    : (inChart(tree, said, charts) ?? (await inFiles(tree, said, layers, files)) ?? failure);
  const names = [
    ...files,
    ...charts.flatMap(({ directory, name }) =>
      pathsUnder(tree, directory).map((path) => `${name}${path.slice(directory.length)}`),
    ),
  ];
  const message = redactMessage(causeOf(said), await secretsOfInput(tree, files, inline), names);
  const remedy = REMEDIES.find(([pattern]) => pattern.test(said))?.[1];
  const brief =
    message.length > MOST_CHARACTERS ? `${shorten(message, 400)}${message.slice(400 - MOST_CHARACTERS)}` : message;
  return { failure: remedy ? `${brief}\n${remedy}` : brief, file: place.file, line: place.line };
}

/** Kustomize wraps the cause in one clause for each layer on its way there, and in its complaints about Helm's flags. */
function causeOf(said: string): string {
  return said
    .replace(/^.*recursed accumulation of path '[^']*': /, '')
    .replace(/^(Error: )+/, '')
    .replace(/\s*: unable to run: 'helm [^]*/, '');
}

/** Helm names a template by its chart's name, and the one that it names last is where the fault is. */
function inChart(tree: FileTree, said: string, charts: readonly Chart[]): Place | undefined {
  const mentions = said.matchAll(/(?<![\w.-])([\w.-]+)\/(templates\/[^\s:()"]+)(?::(\d+))?/g);
  const places = [...mentions].flatMap(([, name, path, line]) => {
    const files = charts.filter((chart) => chart.name === name).map((chart) => childOf(chart.directory, path!));
    const file = files.find((each) => tree.kind(each));
    return file ? { file, line: line ? Number(line) : undefined } : [];
  });
  return places.findLast(({ line }) => line) ?? places.at(-1);
}

/** How to know the node at fault where Kustomize names no file: a repeated key, or a patch that matches nothing. */
function culpritIn(said: string): { roles: Role[]; find: (root: YamlNode) => YamlNode | undefined } | undefined {
  const repeated = /mapping key "(.+?)" already defined/.exec(said)?.[1];
  if (repeated !== undefined) return { roles: ['resource', 'file'], find: (root) => secondKey(root, repeated) };
  const [, kind, name] = /failed to find unique target for patch (\w+)\.[^/]*\/(\S+)\.[^.\s]+/.exec(said) ?? [];
  if (name === undefined) return undefined;
  const find = (root: YamlNode): YamlNode | undefined => {
    const named = valueAt(root, 'metadata', 'name');
    return textOf(valueAt(root, 'kind')) === kind && textOf(named) === name ? named : undefined;
  };
  return { roles: ['file'], find };
}

function secondKey(root: YamlNode, name: string): YamlNode | undefined {
  let found: YamlNode | undefined;
  walk(root, (node) => {
    if (node.type === 'map') found ??= node.pairs.filter(({ key }) => textOf(key) === name)[1]?.key;
  });
  return found;
}

async function inFiles(
  tree: FileTree,
  said: string,
  layers: readonly Layer[],
  files: readonly string[],
): Promise<Place | undefined> {
  const textAt = async (file: string): Promise<string> => String((await tree.read(file)) ?? '');
  const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;
  if (/yaml|json/i.test(said.replace(/\.(yaml|json)/g, ''))) {
    for (const file of files.filter((path) => /\.ya?ml$/.test(path) && !/(^|\/)templates\//.test(path))) {
      const text = await textAt(file);
      const problem = parseDocuments(text).find((document) => document.problem)?.problem;
      if (problem) return { file, line: lineAt(text, Math.min(problem.offset, text.trimEnd().length)) };
    }
  }
  const culprit = culpritIn(said);
  const reads = layers.flatMap((layer) => layer.reads);
  for (const { path } of reads.filter(({ role }) => culprit?.roles.includes(role))) {
    const text = await textAt(path);
    const node = parseDocuments(text).flatMap(({ root }) => (root && culprit!.find(root)) ?? [])[0];
    if (node) return { file: path, line: lineAt(text, node.start) };
  }
  // Kustomize names each directory as it descends, so the layer that it names last is the one that failed.
  const depth = (layer: Layer): number => said.lastIndexOf(`'${layer.directory}'`);
  const layer = layers.reduce((deepest, each) => (depth(each) > depth(deepest) ? each : deepest), layers[0]!);
  if (!layer) {
    const values = /schema/.test(said) ? files.find((file) => /^values.*\.ya?ml$/.test(nameOf(file))) : undefined;
    return values === undefined ? undefined : { file: values };
  }
  const text = await textAt(layer.file);
  const tail = said.slice(Math.max(depth(layer), 0));
  for (const { 0: written, index } of text.matchAll(/[\w./-]+/g)) {
    const path = resolvePath(layer.directory, written);
    if (path === undefined || path === layer.directory || KUSTOMIZATION_NAMES.some((name) => name === written))
      continue;
    if (!tail.includes(`'${written}'`) && !tail.includes(`"${written}"`) && !tail.includes(path)) continue;
    const isOwnFault = tree.kind(path) !== undefined && !/security;/.test(said);
    return isOwnFault ? { file: path } : { file: layer.file, line: lineAt(text, index) };
  }
  return { file: layer.file };
}

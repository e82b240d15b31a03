import { showableMessage, syntaxErrorIn } from '../../deployment/failure.js';
import type { Place } from '../../deployment/model.js';
import type { Failure } from '../../deployment/rendering.js';
import { type FileTree, isDirectory, resolvePath } from '../../tree/file-tree.js';
import { textOf, valueAt, walk, type YamlNode } from '../../yaml/node.js';
import { parseDocuments } from '../../yaml/parse.js';
import { readCharts } from '../helm/charts.js';
import { chartFiles, helmRemedy, templateAtFault } from '../helm/failure.js';
import { KUSTOMIZATION_NAMES } from './kustomization.js';
import type { Layer } from './layers.js';
import type { Role } from './references.js';

/** What to do where the renderer's own advice is about a flag or a command that the user does not run. */
const REMEDIES: readonly [RegExp, string][] = [
  [/must specify --enable-helm/, 'Set render.enable-helm in the configuration of the base branch.'],
  [
    /security; file .* is not in or below/,
    'Move the file, or set render.load-restrictor in the configuration of the base branch.',
  ],
  [/external plugins disabled|unable to load external plugin/, 'Plugins are off: list the target in render.skip.'],
];

const WAY_THERE = /^.*recursed accumulation of path '[^']*': /;

/** Faults of one file or chart, which no other part of the build can cause or mend. */
const SELF_CONTAINED =
  /no such file or directory|MalformedYAMLError|yaml: |missing (metadata\.name|kind)|invalid Kustomization|security; file|unable to run: 'helm /;

export function isSelfContained(said: string): boolean {
  return SELF_CONTAINED.test(said.replace(WAY_THERE, '').replace(/\.yaml\b/g, ''));
}

/** Makes Kustomize's message fit to show: without secrets, and placed on the file at fault. */
export async function explainFailure(tree: FileTree, layers: readonly Layer[], said: string): Promise<Failure> {
  const read = layers.flatMap((layer) => [layer.file, ...layer.reads.map(({ path }) => path)]);
  const directories = read.filter((path) => isDirectory(tree, path));
  const charts = (await Promise.all(directories.map((path) => readCharts(tree, path)))).flat();
  const { files: inCharts, aliases } = chartFiles(tree, charts);
  const files = [...read, ...inCharts];
  const place =
    templateAtFault(tree, said, charts) ??
    (await syntaxErrorIn(tree, said, files)) ??
    (await inLayers(tree, said, layers));
  const message = await showableMessage(tree, causeOf(said), { files, aliases });
  const remedy = REMEDIES.find(([pattern]) => pattern.test(said))?.[1];
  return { failure: message + (remedy ? `\n${remedy}` : helmRemedy(said)), ...place };
}

/** Kustomize wraps the cause in one clause for each layer on its way there, and in its complaints about Helm's flags. */
function causeOf(said: string): string {
  return said
    .replace(WAY_THERE, '')
    .replace(/^(Error: )+/, '')
    .replace(/\s*: unable to run: 'helm [^]*/, '');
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

async function inLayers(tree: FileTree, said: string, layers: readonly Layer[]): Promise<Place | undefined> {
  const textAt = async (file: string): Promise<string> => String((await tree.read(file)) ?? '');
  const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;
  const culprit = culpritIn(said);
  const reads = layers.flatMap((layer) => layer.reads);
  for (const { path } of reads.filter(({ role }) => culprit?.roles.includes(role))) {
    const text = await textAt(path);
    const node = parseDocuments(text).flatMap(({ root }) => (root && culprit?.find(root)) ?? [])[0];
    if (node) return { file: path, line: lineAt(text, node.start) };
  }
  // Kustomize names each directory as it descends, so the layer that it names last is the one that failed.
  const depth = (layer: Layer): number => said.lastIndexOf(`'${layer.directory}'`);
  const [layer] = layers.toSorted((a, b) => depth(b) - depth(a));
  if (!layer) return undefined;
  const text = await textAt(layer.file);
  const tail = said.slice(Math.max(depth(layer), 0));
  for (const { 0: written, index } of text.matchAll(/[\w./-]+/g)) {
    const path = resolvePath(layer.directory, written);
    if (path === undefined || path === layer.directory || KUSTOMIZATION_NAMES.includes(written)) continue;
    if (!tail.includes(`'${written}'`) && !tail.includes(`"${written}"`) && !tail.includes(path)) continue;
    const isOwnFault = tree.kind(path) !== undefined && !/security;/.test(said);
    return isOwnFault ? { file: path } : { file: layer.file, line: lineAt(text, index) };
  }
  return { file: layer.file };
}

import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Failure } from '../../deployment/rendering.js';
import type { Sandbox } from '../../deployment/sandbox.js';
import { submoduleFiles } from '../../deployment/submodules.js';
import { maskCredentials } from '../../secrets/mask-text.js';
import { unpackChart } from '../../tree/chart-archive.js';
import { type FileTree, resolvePath } from '../../tree/file-tree.js';
import { childOf, nameOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { readCharts } from '../helm/charts.js';
import { remoteDependencies } from '../helm/dependencies.js';
import { kindsAt, remoteBaseAt } from './address.js';
import { kustomizationIn } from './kustomization.js';
import { type Need, REMOTE_BASES } from './layers.js';

/** What to add to the copy for one reference. */
export interface Part {
  readonly files?: ReadonlyMap<string, Buffer>;
  readonly mount?: { readonly directory: string; readonly tree: FileTree };
  /** What the reference must then say. */
  readonly path?: string;
}

const PLUGIN: Failure = { failure: 'it needs a Kustomize plugin, and plugins are off', notRendered: true };

export async function getPart(need: Need, tree: FileTree, sandbox: Sandbox): Promise<Part | Failure> {
  const { reference, chartDirectory, submodule } = need;
  if (submodule !== undefined) {
    const files = await submoduleFiles(submodule, { tree, sandbox });
    return 'failure' in files ? files : { mount: { directory: submodule, tree: files } };
  }
  if (reference.role === 'plugin' || reference.role === 'known-plugin') return PLUGIN;
  if (chartDirectory !== undefined) return getChart(need, chartDirectory, tree, sandbox);
  const kinds = reference.role === 'file' ? ['file'] : kindsAt(reference.path);
  const base = kinds.includes('base') ? await getBase(need, sandbox) : undefined;
  if (base && !('failure' in base && kinds.includes('file'))) return base;
  const file = await getFile(need, sandbox);
  return base && 'failure' in file ? base : file;
}

/** It lies beside the kustomization, where the load restrictor lets it be read, under the name that gives its key. */
async function getFile({ reference, layer }: Need, { remotes }: Sandbox): Promise<Part | Failure> {
  if (!/^https?:\/\//i.test(reference.path)) return { failure: 'A remote file must have an HTTP address.' };
  const fetched = await remotes.file(reference.path);
  if ('failure' in fetched) return fetched;
  const path = `.remote-${digestOf(reference.path)}/${plainName(reference.path)}`;
  return { path, files: new Map([[childOf(layer.directory, path), fetched.bytes]]) };
}

async function getBase({ reference, layer }: Need, { remotes }: Sandbox): Promise<Part | Failure> {
  const base = remoteBaseAt(reference.path);
  if (!base) return { failure: 'An address must name a file over HTTP, or a git repository over HTTP or SSH.' };
  const { path: written, ...repository } = base;
  const inside = resolvePath('.', written);
  if (inside === undefined) return { failure: 'The path of a remote base leads out of its repository.' };
  const fetched = await remotes.repository(repository);
  if ('failure' in fetched) return fetched;
  const real = (await followSymlinks(fetched.tree, inside)).path;
  if (real === undefined || !kustomizationIn(fetched.tree, real))
    return { failure: `${maskCredentials(base.url)} has no kustomization in ${inside} at ${base.ref ?? 'HEAD'}.` };
  const directory = `${REMOTE_BASES}/${plainName(base.url)}-${digestOf(JSON.stringify(repository))}`;
  const path = posix.relative(`/${layer.directory}`, `/${directory}/${real}`);
  return { path: `./${path}`, mount: { directory, tree: fetched.tree } };
}

/** A chart goes where Kustomize looks before it pulls. One that is there may still lack its dependencies. */
async function getChart(
  { reference: { chart } }: Need,
  directory: string,
  tree: FileTree,
  sandbox: Sandbox,
): Promise<Part | Failure> {
  const charts = await readCharts(tree, directory);
  if (!chart || charts.length > 0) {
    const { files, missing } = await remoteDependencies(tree, charts, sandbox);
    return missing[0]?.reason ?? { files };
  }
  // Only with a version does the directory's name say what an earlier build pulled into it.
  const pulled = chart.version === undefined ? undefined : await sandbox.ignoredFiles?.(directory);
  if (pulled?.has(childOf(directory, 'Chart.yaml'))) return { files: pulled };
  const fetched = await sandbox.remotes.chart(chart);
  if ('failure' in fetched) return fetched;
  const files = await unpackChart(fetched.archive, directory);
  return files ? { files } : { failure: `The chart ${chart.name} is not a packed chart of at most 100 MiB.` };
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

function plainName(url: string): string {
  return nameOf(url.replace(/\?.*/s, '')).replace(/[^\w.-]|^\.*$/g, '_');
}

import { rememberingSandbox } from '../deployment/remembering-sandbox.js';
import { buildGraph, type GraphSettings, updateGraph } from '../graph/build.js';
import type { Graph } from '../graph/graph.js';
import { type Impact, impactOf } from '../graph/impact.js';
import type { Config } from './config/schema.js';
import type { Context } from './context.js';
import { withSandbox } from './renderer.js';

export interface GraphChange {
  /** The graph of the merge base. */
  readonly base: Graph;
  readonly head: Graph;
  readonly changed: readonly string[];
  readonly impact: Impact;
}

/** The configuration, with this repository's addresses and branches. Graphs built from one result share their parsing. */
export async function graphSettings(context: Context, config?: Config): Promise<GraphSettings> {
  const { checkout, event, refs, policy } = context;
  const { environments, scope } = config ?? (await policy.config());
  const [remotes, defaultBranch] = await Promise.all([
    checkout.git?.ask(['config', '--get-regexp', String.raw`^remote\..*\.url$`]),
    refs.defaultBranch(),
  ]);
  const urls = remotes?.split('\n').map((line) => line.slice(line.indexOf(' ') + 1)) ?? [];
  const { pull_request: pull, merge_group: group } = event?.payload ?? {};
  const branches = [defaultBranch, pull?.base?.ref, group?.base_ref, event?.ref, refs.given.base];
  if (!event) branches.push(await checkout.git?.currentBranch());
  return {
    environments,
    scope,
    repositories: [
      ...urls.filter((url) => /^(?!file:)[^/\\]{2,}:/.test(url)),
      ...(event ? [process.env.GITHUB_REPOSITORY ?? ''] : []),
    ].filter(Boolean),
    branches: branches.flatMap((name) => name?.replace(/^(refs\/heads|(refs\/remotes\/)?origin)\//, '') ?? []),
    cache: new Map(),
  };
}

/** The graph of a commit or, where that is undefined, of the working tree. */
export function loadGraph(context: Context, commit: string | undefined, given?: GraphSettings): Promise<Graph> {
  return withRenders(context, given, (settings) => loadWrittenGraph(context, commit, settings));
}

/** Like `loadGraph`, but nothing is rendered, so Flux and Argo CD objects count as they are written. */
export async function loadWrittenGraph(
  context: Context,
  commit: string | undefined,
  settings?: GraphSettings,
): Promise<Graph> {
  context.progress('Reading the dependency graph');
  const [tree, resolved] = await Promise.all([context.checkout.tree(commit), settings ?? graphSettings(context)]);
  return buildGraph(tree, resolved);
}

/** Both graphs of the change under review, and what it reaches. Throws `NoBase` where there is no base. */
export function loadChange(context: Context, given?: GraphSettings): Promise<GraphChange> {
  return withRenders(context, given, (settings) => loadWrittenChange(context, settings));
}

/** Like `loadChange`, but nothing is rendered. */
export async function loadWrittenChange(context: Context, settings: GraphSettings): Promise<GraphChange> {
  const { mergeBase, head: commit } = await context.refs.comparison();
  // The base goes first: git streams its blobs faster than a working tree gives its files, and the head reuses them.
  const [base, tree, changed] = await Promise.all([
    loadWrittenGraph(context, mergeBase, settings),
    context.checkout.tree(commit),
    context.refs.changedPaths(),
  ]);
  const head = await updateGraph(base, tree, changed, settings);
  return { base, head, changed, impact: impactOf(base, head, changed, settings.scope) };
}

/** Nothing is fetched for a graph, so that every command finds the same deployments. */
async function withRenders<Result>(
  context: Context,
  given: GraphSettings | undefined,
  use: (settings: GraphSettings) => Promise<Result>,
): Promise<Result> {
  const settings = given ?? (await graphSettings(context));
  return withSandbox(context, (sandbox) => use({ ...settings, sandbox: rememberingSandbox(sandbox) }));
}

import { GraphBuilder } from '../deployment/graph-builder.js';
import { type ParseCache, ParsedFiles } from '../deployment/parsed-files.js';
import type { Sandbox } from '../deployment/sandbox.js';
import type { LinkRoots } from '../deployment/tool.js';
import { Environments } from '../environments/environments.js';
import { compilePathGlobs } from '../text/glob.js';
import { TOOLS } from '../tools/index.js';
import { type FileTree, isRegularFile } from '../tree/file-tree.js';
import { linkControllers, loadManifests } from './controllers.js';
import { linkDeclared, narrowCompleted } from './declared.js';
import { Graph } from './graph.js';
import type { ScopeSettings } from './settings.js';
import { rootsOf, targetsOf } from './targets.js';

/** The configuration fits as it is. The rest tells which Flux and Argo CD sources are this repository. */
export interface GraphSettings {
  readonly environments?: readonly string[];
  readonly scope?: ScopeSettings;
  /** The repository's URLs, or `owner/name`. With none, a source counts as local if its path exists. */
  readonly repositories?: readonly string[];
  /** The branches that the tree is, or is meant to join. */
  readonly branches?: readonly string[];
  readonly cache?: ParseCache;
  /** Renders whatever yields Flux and Argo CD objects. Without one, they count as they are written. */
  readonly sandbox?: Sandbox;
}

export function buildGraph(tree: FileTree, settings: GraphSettings = {}): Promise<Graph> {
  return linkTree(tree, settings);
}

/** `among` are the only files that may hold a Flux or Argo CD object, where that is known. */
async function linkTree(tree: FileTree, settings: GraphSettings, among?: readonly string[]): Promise<Graph> {
  const { scope = {}, branches = [], cache = new Map() as ParseCache } = settings;
  const repositories = [...(settings.repositories ?? []), ...(scope.repositories ?? [])];
  const builds = new GraphBuilder(await ParsedFiles.open(tree, cache), compilePathGlobs(scope.ignore ?? []));
  const environments = new Environments(settings.environments, scope.production, scope['cluster-layout']);
  // git streams the manifests while the rest is linked.
  const [manifests, rootLinkers] = await Promise.all([loadManifests(builds, among), linkTools(builds)]);
  const { builder, controllers } = await linkControllers(builds, manifests, {
    ...{ repositories, branches, environments, sandbox: settings.sandbox },
    isListed: !!scope.repositories?.length,
  });
  const declared = linkDeclared(builder, scope);
  const roots = new Set([...rootsOf(builder), ...declared.targets]);
  for (const linkRoots of rootLinkers) linkRoots(roots);
  narrowCompleted(builder.units);
  const targets = targetsOf(builder, declared.targets, controllers.deployments, environments);
  const { units, sources } = builder;
  const objectFiles = [...manifests.keys()];
  return new Graph(tree, {
    units,
    targets,
    controllers,
    environments,
    unmatched: declared.unmatched,
    parsed: sources,
    objectFiles,
  });
}

async function linkTools(builder: GraphBuilder): Promise<LinkRoots[]> {
  const rootLinkers: LinkRoots[] = [];
  for (const tool of TOOLS) {
    const linkRoots = await tool.link?.(builder);
    if (linkRoots) rootLinkers.push(linkRoots);
  }
  return rootLinkers;
}

/**
 * The graph of a tree that differs from that of `graph` in `changed` alone. Most changes edit only files that hold no
 * edge, and then the units are shared and not linked again.
 */
export async function updateGraph(
  graph: Graph,
  tree: FileTree,
  changed: readonly string[],
  settings: GraphSettings,
): Promise<Graph> {
  const isEdit = (path: string): boolean => isRegularFile(tree, path) && isRegularFile(graph.tree, path);
  const samePaths = (): boolean =>
    tree.paths.length === graph.tree.paths.length &&
    tree.paths.every((path, index) => path === graph.tree.paths[index]);
  const same = changed.every(isEdit) && samePaths() && (await graph.links.parsed.readsTheSame(tree, changed));
  return same ? graph.over(tree) : linkTree(tree, settings, [...graph.links.objectFiles, ...changed]);
}

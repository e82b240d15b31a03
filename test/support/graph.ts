import { stringify } from 'yaml';
import { buildGraph, updateGraph } from '../../src/graph/build.js';
import { impactOf } from '../../src/graph/impact.js';
import { memoryTree } from './memory-tree.js';

export const MANIFEST = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n';
export const HERE = 'https://github.com/acme/infra.git';

const ORIGIN = { repositories: ['acme/infra'], branches: ['main'] };

export const kustomization = (fields = {}) => stringify({ kind: 'Kustomization', ...fields });
export const chart = (name, fields = {}) => stringify({ apiVersion: 'v2', name, version: '0.1.0', ...fields });
/** Quotes the strings that Kubernetes would retype, such as `yes`. */
export const object = (apiVersion, kind, name, spec, metadata = {}) =>
  `---\n${stringify({ apiVersion, kind, metadata: { name, ...metadata }, spec }, { compat: 'yaml-1.1' })}`;

export const graphOf = (files, settings = {}) => buildGraph(memoryTree(files), { ...ORIGIN, ...settings });
export const pathsOf = (targets) => targets.map(({ path }) => path);
export const readersIn = (graph) => (path) => pathsOf(graph.targetsReading(path));

/** What a change reaches. Null deletes a file. */
export async function impact(files, change, settings = {}) {
  const changed = Object.fromEntries(Object.entries({ ...files, ...change }).filter(([, text]) => text !== null));
  const base = await graphOf(files, settings);
  const head = await updateGraph(base, memoryTree(changed), Object.keys(change), { ...ORIGIN, ...settings });
  const result = impactOf(base, head, Object.keys(change).sort(), settings.scope);
  const paths = (reached) => reached.map(({ target }) => target.path);
  const versionsOf = (target) => [target, ...base.targets.filter(({ path }) => path === target.path)];
  return { ...result, versionsOf, targets: paths(result.affected), gone: paths(result.removed) };
}

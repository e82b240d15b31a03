import { stringify } from 'yaml';
import { buildGraph } from '../../../src/graph/build.js';
import { AuditedTree } from '../../../src/jobs/audit-repository/audited-tree.js';
import { runRules } from '../../../src/jobs/audit-repository/run-rules.js';
import { memoryTree } from '../../support/memory-tree.js';

export const OWNERS = '.github/CODEOWNERS';

async function auditedTreeOf(files, config, base) {
  const graph = await buildGraph(memoryTree({ [OWNERS]: '* @acme/all\n', ...files }), config);
  const policy = { config, configPath: '.github/trunkguard.yml', defaultBranch: 'main', cache: new Map() };
  return AuditedTree.of(graph, policy, [], base);
}

/** The findings of one rule. Everything has an owner unless `files` has its own CODEOWNERS. */
export async function findings(code, files, config = {}, before = undefined) {
  const base = before && (await auditedTreeOf(before, config));
  const { added } = await runRules(
    await auditedTreeOf(files, config, base),
    base && { audited: base, tree: base.tree, formerPath: (path) => path },
  );
  return added.filter((finding) => finding.code === code);
}

/** Each finding as "file:line: message". */
export async function said(...args) {
  return (await findings(...args)).map(({ file, line, message }) => `${file}:${line}: ${message}`).join('\n');
}

export const object = (apiVersion, kind, name, rest = {}, metadata = {}) =>
  stringify({ apiVersion, kind, metadata: { name, ...metadata }, ...rest });
export const configMap = object('v1', 'ConfigMap', 'c');
export const kustomization = (resources, rest = {}) => stringify({ resources, ...rest });
export const documents = (...texts) => texts.join('---\n');

/** A service with a base, and an overlay for each key of `overlays`. */
export const service = (overlays = { dev: {}, prod: {} }, root = 'web') => ({
  [`${root}/base/kustomization.yaml`]: kustomization(['map.yaml']),
  [`${root}/base/map.yaml`]: configMap,
  ...Object.fromEntries(
    Object.entries(overlays).map(([name, rest]) => [
      `${root}/overlays/${name}/kustomization.yaml`,
      kustomization(['../../base'], rest),
    ]),
  ),
});

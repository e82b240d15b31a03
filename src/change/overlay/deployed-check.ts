// Whether what changed in an overlay's build arrives in what Flux and Argo CD render from it.
import type { Deployment } from '../../deployment/model.js';
import type { Graph } from '../../graph/graph.js';
import { resourceId } from '../../kubernetes/resource-id.js';
import type { Finding } from '../../report/finding.js';
import { listSome, shorten } from '../../text/phrases.js';
import type { FileTree } from '../../tree/file-tree.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import type { DeployedCode } from '../codes.js';
import { Refusal } from '../refusal.js';
import type { Builds } from './builds.js';
import { keptValue, type OverlayField } from './deployed-value.js';
import { deploymentsOf, describeDeployment } from './deployments.js';
import { type Overrider, overriderOf } from './overrider.js';

export interface OverlayChange {
  readonly directory: string;
  readonly before: FileTree;
  readonly after: FileTree;
  readonly fields: readonly OverlayField[];
}

/** Warns of the deployments that keep their value, or do not render. Throws `Refusal` if none takes a field. */
export async function checkDeployed(
  { directory, before, after, fields }: OverlayChange,
  builds: Builds,
  graph: Graph,
): Promise<Finding<DeployedCode>[]> {
  const warnings: Finding<DeployedCode>[] = [];
  const keepers = new Map(fields.map((field): [OverlayField, Overrider[]] => [field, []]));
  const deployments = fields.length > 0 ? deploymentsOf(graph, directory) : [];
  for (const deployment of deployments) {
    const { file, line } = deployment;
    const old = await builds.deployed(before, deployment);
    if ('failure' in old) {
      const message = `${describeDeployment(deployment)} does not render here, so it may override the change.`;
      warnings.push({ level: 'warning', code: 'not-verified', message, file, line });
      continue;
    }
    const next = await builds.deployed(after, deployment);
    if ('failure' in next) throw brokenBy(deployment, fields.some(({ secret }) => secret) ? '' : next.failure);
    for (const [field, overriders] of keepers) {
      const kept = keptValue(field, old, next);
      if (kept) overriders.push(await overriderOf(deployment, { path: field.path, ...kept }, graph));
    }
  }
  for (const [{ resource, path }, overriders] of keepers) {
    const id = resourceId(resource);
    const label = `${formatFieldPath(path)} of ${id?.kind}/${id?.name}`;
    warnings.push(...judgeOverriders(label, formatFieldPath(path), overriders, deployments.length));
  }
  return warnings;
}

/** A warning where some of a field's deployments override it. Throws `Refusal` where all do. */
export function judgeOverriders(
  label: string,
  path: string,
  overriders: readonly Overrider[],
  deployments: number,
): Finding<DeployedCode>[] {
  const [first] = overriders;
  if (!first) return [];
  const place = { file: first.file, line: first.line, path };
  const clauses = listSome([...new Set(overriders.map(({ clause }) => clause))], 20);
  if (overriders.length === deployments)
    throw new Refusal('no-effect', `No deployment would take the new ${label}: ${clauses}. Change it there.`, place);
  const message = `Not every deployment takes the new ${label}: ${clauses}.`;
  return [{ level: 'warning', code: 'overridden', message, ...place }];
}

function brokenBy(deployment: Deployment, failure: string): Refusal {
  const message = `With the change, ${describeDeployment(deployment)} no longer renders. ${shorten(failure, 2000)}`;
  return new Refusal('no-effect', message.trim(), { file: deployment.file, line: deployment.line });
}

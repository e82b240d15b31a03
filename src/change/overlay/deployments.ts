import type { Deployment } from '../../deployment/model.js';
import { closureOf } from '../../deployment/readers.js';
import type { Graph } from '../../graph/graph.js';

/** The deployments of an overlay's directory or, where it has none, those of the builds that include it. */
export function deploymentsOf({ deployments }: Graph, overlay: string): Deployment[] {
  const own = deployments.filter(({ path }) => path === overlay);
  if (own.length > 0) return own;
  return deployments.filter(({ unit }) =>
    [...closureOf([unit])].some(({ type, path }) => type === 'kustomize' && path === overlay),
  );
}

/** Such as "Kustomization/web (clusters/prod/web.yaml:1)". */
export function describeDeployment({ kind, name, instance, file, line }: Deployment): string {
  return `${kind}/${name}${instance ? ` for ${instance}` : ''} (${file}${line ? `:${line}` : ''})`;
}

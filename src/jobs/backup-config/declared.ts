import type { Failure } from '../../deployment/rendering.js';
import type { ObjectRef } from '../../host/kubectl.js';
import { deployedOrBare } from '../../render/fallback.js';
import { sourceAt } from '../../render/variants.js';
import type { Context } from '../../runtime/context.js';
import { loadGraph } from '../../runtime/graphs.js';
import { renderResources, withSandbox } from '../../runtime/renderer.js';
import { textOf, valueAt, type YamlNode } from '../../yaml/node.js';

export interface Declared extends ObjectRef {
  readonly node: YamlNode;
}

/** The objects of a target, with the namespace and values that each Flux or Argo CD object that deploys it gives. */
export async function declaredObjects(
  context: Context,
  commit: string | undefined,
  path: string,
): Promise<Declared[] | Failure> {
  const graph = await loadGraph(context, commit);
  const deployments = graph.deployments.filter((deployment) => deployment.path === path);
  const { tree } = graph;
  return withSandbox(context, async (sandbox) => {
    const objects: Declared[] = [];
    for (const deployment of deployments.length > 0 ? deployments : [undefined]) {
      const rendered = await renderResources(deployedOrBare(deployment?.source, sourceAt(tree, path)), {
        tree,
        sandbox,
      });
      if ('failure' in rendered) return rendered;
      for (const { id, node } of rendered.resources) {
        const apiVersion = textOf(valueAt(node, 'apiVersion'));
        const namespace = id.namespace ?? deployment?.targetNamespace;
        if (apiVersion && id.name) objects.push({ apiVersion, kind: id.kind, namespace, name: id.name, node });
      }
    }
    return objects;
  });
}

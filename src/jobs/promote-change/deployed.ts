// A promotion, judged by the Flux and Argo CD deployments of its destination.
import type { Builds } from '../../change/overlay/builds.js';
import { checkDeployed } from '../../change/overlay/deployed-check.js';
import { checkNotShadowing } from '../../change/overlay/shadowing.js';
import type { Graph } from '../../graph/graph.js';
import type { FileTree } from '../../tree/file-tree.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import { textOf } from '../../yaml/node.js';
import type { PromoteFinding } from './findings.js';
import type { OverlayPromotion } from './overlay-promotion.js';
import type { Render } from './render.js';

/** `own` is the destination as `before` builds it. Throws `Refusal`. */
export async function checkOverlay(
  { tree: after, fields: changed }: OverlayPromotion,
  { before, own }: { readonly before: FileTree; readonly own: Render },
  builds: Builds,
  graph: Graph,
): Promise<PromoteFinding[]> {
  const places = new Map(changed.map((field) => [field.resource + formatFieldPath(field.path), field]));
  const fields = [...places.values()].flatMap(({ resource, path, secret, ...values }) => {
    const rendered = own.resources.get(resource);
    const [old, next] = [textOf(values.before), textOf(values.after)];
    if (!rendered || old === next) return [];
    return { resource: rendered.resource.node, names: rendered.names, path, before: old, after: next, secret };
  });
  const change = { directory: own.overlay.own.directory, before, after, fields };
  await checkNotShadowing(change, own.overlay, builds);
  return checkDeployed(change, builds, graph);
}

// A promotion, judged by the Flux and Argo CD deployments of its destination.
import type { ChangedField } from '../../change/changed-fields.js';
import { imageMarkersIn, shadowRefusal } from '../../change/image-markers.js';
import type { Builds } from '../../change/overlay/builds.js';
import { checkDeployed, judgeOverriders } from '../../change/overlay/deployed-check.js';
import { overriderOf } from '../../change/overlay/overrider.js';
import { checkNotShadowing } from '../../change/overlay/shadowing.js';
import type { Release } from '../../deployment/source.js';
import type { Graph } from '../../graph/graph.js';
import { readRoots } from '../../kubernetes/members.js';
import type { FileTree } from '../../tree/file-tree.js';
import { childOf, parentOf } from '../../tree/paths.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import { textOf, valueAt } from '../../yaml/node.js';
import type { PromoteFinding } from './findings.js';
import { keyAt } from './images.js';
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

/** For a values file, which Helm merges between other values. Throws `Refusal`. */
export async function checkValues(
  file: string,
  fields: readonly ChangedField[],
  graph: Graph,
): Promise<PromoteFinding[]> {
  const releases = [...graph.deployments, ...graph.controllers.remote].flatMap((deployment) => {
    const release = deployment.source?.release;
    const files = release ? valueFilesOf(release) : [];
    return release && files.includes(file) ? { deployment, release, files, at: files.lastIndexOf(file) } : [];
  });
  const earlier = new Set(releases.flatMap(({ files, at }) => files.slice(0, at)));
  if (graph.tree.kind(childOf(parentOf(file), 'Chart.yaml'))) earlier.add(childOf(parentOf(file), 'values.yaml'));
  const read = async (path: string): Promise<string> => String((await graph.tree.read(path)) ?? '');
  const findings: PromoteFinding[] = [];
  for (const { path, before, after } of fields) {
    const keys = path.map((_, depth) => keyAt(path, depth));
    const nodeIn = (text: string): ReturnType<typeof valueAt> => valueAt(readRoots(text)?.[0], ...keys);
    for (const other of before ? [] : earlier) {
      const text = await read(other);
      const node = nodeIn(text);
      const marker = node && imageMarkersIn(other, text).find(({ end }) => node.start <= end && end <= node.end);
      if (marker) throw shadowRefusal(marker, file);
    }
    const overriders = [];
    for (const { deployment, release, files, at } of releases) {
      const later = [...(await Promise.all(files.slice(at + 1).map(read))), release.values ?? ''];
      const value =
        release.parameters?.findLast(({ name }) => name === keys.join('.'))?.value ??
        textOf(later.map(nodeIn).findLast(Boolean));
      if (value !== undefined && value !== textOf(after))
        overriders.push(await overriderOf(deployment, { path, value }, graph));
    }
    const label = formatFieldPath(path);
    findings.push(...judgeOverriders(label, label, overriders, releases.length));
  }
  return findings;
}

/** In the order in which they apply. */
function valueFilesOf({ path, remote, defaultValueFiles, valueFiles = [] }: Release): string[] {
  return [...(remote ? [] : (defaultValueFiles ?? [childOf(path, 'values.yaml')])), ...valueFiles];
}

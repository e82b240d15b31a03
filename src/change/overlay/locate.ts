import type { Graph } from '../../graph/graph.js';
import { nearest } from '../../text/nearest.js';
import { quote } from '../../text/phrases.js';
import { isKustomizationFile } from '../../tools/kustomize/kustomization.js';
import { type FileTree, pathsUnder } from '../../tree/file-tree.js';
import { parentOf } from '../../tree/paths.js';
import type { SetChange } from '../change.js';
import { asRefusal, Refusal } from '../refusal.js';
import type { Workspace } from '../workspace.js';
import { buildRefusal, type Builds, type Output } from './builds.js';
import { holdsCopy } from './copies.js';
import type { Overlay } from './overlay.js';
import { pickResource, type RenderedChange, resolveChange } from './rendered-change.js';

interface Surroundings {
  readonly builds: Builds;
  readonly tree: FileTree;
  readonly workspace: Workspace;
  readonly graph: () => Promise<Graph>;
}

interface Located {
  readonly overlay: Overlay;
  readonly output: Output;
  readonly change: RenderedChange;
}

/** Finds a change's field in the overlay's own build or, where that fails or lacks the field, with the files that a deployment loads. */
export async function locate(
  request: SetChange,
  directory: string,
  { builds, tree, workspace, graph }: Surroundings,
): Promise<Located> {
  const attempt = async (): Promise<Located | Refusal> => {
    const overlay = await builds.open(tree, directory);
    if (!overlay) throw notFound(directory, tree, workspace);
    const output = await builds.of(tree, directory);
    if ('failure' in output) return buildRefusal(directory, output, request.kind === 'Secret');
    try {
      const resource = pickResource(request, overlay.identify(output.documents), overlay);
      const change = resolveChange(request, resource, overlay);
      const secret = change.secret || (change.field.pointer.at(-1) !== 'image' && holdsCopy(output, change.field.node));
      return { overlay, output, change: { ...change, secret } };
    } catch (error) {
      return asRefusal(error);
    }
  };
  let located = await attempt();
  if (located instanceof Refusal)
    await builds.loadAsDeployed(tree, directory, await graph(), async () => {
      located = await attempt();
      return !(located instanceof Refusal);
    });
  if (located instanceof Refusal) throw located;
  return located;
}

function notFound(directory: string, tree: FileTree, workspace: Workspace): Refusal {
  const all = pathsUnder(tree, workspace.directory).filter(isKustomizationFile);
  const near = nearest(directory, all.map(parentOf), 5).map((path) => workspace.relative(path));
  const message = `The overlay ${quote(workspace.relative(directory))} has no kustomization.yaml. The nearest: ${near.join(', ') || 'none'}.`;
  return new Refusal('resource-not-found', message);
}

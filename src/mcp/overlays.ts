// A build shows all that an overlay renders, so an agent may name only an overlay whose kustomization is within `paths`.
import { Refusal } from '../change/refusal.js';
import type { Workspace } from '../change/workspace.js';
import { nearest } from '../text/nearest.js';
import { quote } from '../text/phrases.js';
import { isKustomizationFile } from '../tools/kustomize/kustomization.js';
import { parentOf } from '../tree/paths.js';
import { followSymlinks } from '../tree/symlinks.js';

export function overlaysIn(workspace: Workspace): Set<string> {
  const kustomizations = workspace.tree.paths.filter((path) => isKustomizationFile(path) && workspace.includes(path));
  return new Set(kustomizations.map(parentOf));
}

/** Throws `Refusal` for the first that the agent may not name. */
export async function checkOverlays(named: readonly (string | undefined)[], workspace: Workspace): Promise<void> {
  const open = overlaysIn(workspace);
  for (const given of new Set(named)) {
    if (given === undefined) continue;
    if (open.has(workspace.confine(given, (await followSymlinks(workspace.tree, given)).path))) continue;
    const near = nearest(given, open, 5).map((path) => workspace.relative(path));
    const message = `The overlay ${quote(workspace.relative(given))} has no kustomization.yaml within paths. The nearest: ${near.join(', ') || 'none'}.`;
    throw new Refusal('resource-not-found', message);
  }
}

import type { Target, Unit } from '../../deployment/model.js';
import type { Graph } from '../../graph/graph.js';
import { sortedUnique } from '../../text/order.js';

/**
 * The other targets that an edit to `file` could change. Where the overlay is no target and just one target includes
 * it, as a cluster's root does, that one is only how the overlay is deployed.
 */
export function otherTargets(graph: Graph, overlay: string, file: string): string[] {
  const isOverlay = (unit: Unit): boolean => unit.type === 'kustomize' && unit.path === overlay;
  const readers = new Set(graph.readers.of(file, false));
  const reached = (target: Target): Set<Unit> => {
    const units = new Set(target.entries.map(({ unit }) => unit));
    for (const unit of units) if (!isOverlay(unit)) for (const used of unit.uses) units.add(used);
    return units;
  };
  const others = graph
    .targetsReading(file)
    .filter((target) => !isOverlay(target.unit))
    .map((target) => ({ path: target.path, units: [...reached(target)] }));
  const beside = others.filter(({ units }) => units.some((unit) => readers.has(unit) && !isOverlay(unit)));
  const above = others.filter(({ units }) => units.some(isOverlay));
  const isOnlyDeployment = above.length === 1 && !graph.targets.some(({ unit }) => isOverlay(unit));
  return sortedUnique([...beside, ...(isOnlyDeployment ? [] : above)].map(({ path }) => path));
}

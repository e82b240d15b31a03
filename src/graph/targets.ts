import type { GraphBuilder } from '../deployment/graph-builder.js';
import type { Deployment, Target, TargetType, Unit } from '../deployment/model.js';
import type { Environments } from '../environments/environments.js';
import { append } from '../text/multimap.js';
import { compareText } from '../text/order.js';
import { Placement } from './placement.js';

/** The units that stand alone and that no other includes. */
export function rootsOf({ units, parts }: Pick<GraphBuilder, 'units' | 'parts'>): Set<Unit> {
  const included = new Set([...parts.values()].flat());
  const roots = new Set(units.filter((unit) => unit.standalone && !included.has(unit)));
  const reached = new Set(units.filter((unit) => !included.has(unit)));
  for (const unit of reached) for (const part of parts.get(unit) ?? []) reached.add(part);
  // What is left includes itself through a cycle. It cannot be built, and nothing above it would show that.
  const stranded = new Set(units.filter((unit) => !reached.has(unit)));
  for (const unit of onCycles(stranded, parts)) if (unit.standalone) roots.add(unit);
  return roots;
}

/** Peels off the units that a cycle merely includes. */
function onCycles(stranded: Set<Unit>, parts: ReadonlyMap<Unit, Unit[]>): Set<Unit> {
  const includers = new Map<Unit, Unit[]>();
  const open = new Map<Unit, number>();
  for (const unit of stranded) {
    const own = (parts.get(unit) ?? []).filter((part) => stranded.has(part));
    open.set(unit, own.length);
    for (const part of own) append(includers, part, unit);
  }
  const leaves = [...stranded].filter((unit) => open.get(unit) === 0);
  for (const leaf of leaves) {
    stranded.delete(leaf);
    for (const unit of includers.get(leaf) ?? [])
      if (open.set(unit, (open.get(unit) ?? 0) - 1).get(unit) === 0) leaves.push(unit);
  }
  return stranded;
}

/** The roots, what is declared, and what Flux or Argo CD deploys, by path. */
export function targetsOf(
  builder: GraphBuilder,
  declared: readonly Unit[],
  deployments: ReadonlyMap<Unit, readonly Deployment[]>,
  environments: Environments,
): Target[] {
  const roots = [...rootsOf(builder)];
  const units = [...new Set([...roots, ...declared, ...deployments.keys()])];
  const placement = new Placement(builder, roots, [...deployments.values()].flat(), environments);
  return units
    .filter((unit) => !builder.isIgnored(unit.file))
    .map((unit): Target => {
      const { path, file } = unit;
      const { account, cluster } = environments.locate(path);
      const own = deployments.get(unit) ?? [];
      const { environment, entries } = placement.of(unit, own);
      const production = entries.some((entry) => entry.production);
      const type = unit.type as TargetType;
      return { path, type, file, environment, account, cluster, production, unit, deployments: own, entries };
    })
    .sort((a, b) => compareText(a.path, b.path) || compareText(a.type, b.type));
}

import { mermaidLabel } from '../../report/blocks.js';
import { groupBy } from '../../text/multimap.js';
import { count } from '../../text/phrases.js';
import type { OwnedTarget } from './scope.js';

const MOST_SOURCES = 6;
const MOST_TARGETS = 12;

/**
 * Mermaid for change → modules → targets. A column that would be too long is grouped, targets by their owners, and
 * its smallest groups are folded into one box, so the diagram has at most 24 boxes whatever the change.
 */
export function impactDiagram(targets: readonly OwnedTarget[]): string | undefined {
  const chains = targets.filter(({ via }) => via.length > 0);
  if (chains.length === 0) return undefined;
  const files = fold(
    chains.map(({ via }) => via[0]),
    MOST_SOURCES,
    'more changed file',
  );
  const modules = fold(
    chains.map(({ via }) => (via.length > 2 ? via[1] : undefined)),
    MOST_SOURCES,
    'more module',
  );
  const ends = chains.length <= MOST_TARGETS ? chains.map(({ path }) => path) : byOwners(chains);

  const ids = new Map<string, string>();
  const boxes: string[] = [];
  const box = (open: string, label: string | undefined, close: string): string[] => {
    if (!label) return [];
    const key = `${open} ${label}`;
    const id = ids.get(key) ?? `n${ids.size}`;
    if (!ids.has(key))
      boxes.push(`  ${id}${open}${mermaidLabel(label.length > 70 ? `…${label.slice(-69)}` : label)}${close}`);
    ids.set(key, id);
    return [id];
  };
  const arrows = chains.flatMap((_, at) => {
    const steps = [box('([', files[at], '])'), box('[[', modules[at], ']]'), box('[', ends[at], ']')].flat();
    return steps.slice(1).map((step, before) => `  ${steps[before]} --> ${step}`);
  });
  return ['flowchart LR', ...boxes, ...new Set(arrows)].join('\n');
}

function byOwners(targets: readonly OwnedTarget[]): string[] {
  const owners = targets.map((target) => target.owners.join(', ') || 'no owner');
  const groups = fold(owners, MOST_TARGETS, 'more team');
  const members = groupBy(groups, (group) => group);
  return groups.map((group) => `${group}, ${count(members.get(group)?.length ?? 0, 'target')}`);
}

/** Keeps the most frequent labels, and gives the rest one label that counts them. */
function fold(labels: readonly (string | undefined)[], most: number, noun: string): (string | undefined)[] {
  const uses = [...groupBy(labels, (label) => label)].filter(([label]) => label !== undefined);
  if (uses.length <= most) return [...labels];
  const kept = new Map(uses.sort(([, a], [, b]) => b.length - a.length).slice(0, most - 1));
  const rest = count(uses.length - kept.size, noun);
  return labels.map((label) => (label === undefined || kept.has(label) ? label : rest));
}

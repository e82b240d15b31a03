import { mermaidLabel } from '../../report/blocks.js';
import { append } from '../../text/multimap.js';
import { count } from '../../text/phrases.js';
import type { OwnedTarget } from './scope.js';

const MOST_SOURCES = 6;
const MOST_TARGETS = 12;

/**
 * Mermaid for change → modules → targets. A column that would be too long is grouped, targets by their owners, and
 * its smallest groups are folded into one box, so the picture has at most 24 boxes whatever the change.
 */
export function pictureOf(targets: readonly OwnedTarget[]): string | undefined {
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
  const box = (column: number, label: string): string => {
    const key = `${column} ${label}`;
    if (!ids.has(key)) {
      const [open, close] = [
        ['([', '])'],
        ['[[', ']]'],
        ['[', ']'],
      ][column]!;
      boxes.push(`  n${ids.size}${open}${mermaidLabel(label.length > 70 ? `…${label.slice(-69)}` : label)}${close}`);
      ids.set(key, `n${ids.size}`);
    }
    return ids.get(key)!;
  };
  const arrows = chains.flatMap((_, index) => {
    const steps = [files[index], modules[index], ends[index]].flatMap((label, column) =>
      label ? box(column, label) : [],
    );
    return steps.slice(1).map((step, at) => `  ${steps[at]} --> ${step}`);
  });
  return ['flowchart LR', ...boxes, ...new Set(arrows)].join('\n');
}

function byOwners(targets: readonly OwnedTarget[]): string[] {
  const owners = targets.map((target) => target.owners.join(', ') || 'no owner');
  const groups = fold(owners, MOST_TARGETS, 'more team');
  const members = new Map<string | undefined, OwnedTarget[]>();
  groups.forEach((group, index) => append(members, group, targets[index]!));
  return groups.map((group) => `${group}, ${count(members.get(group)!.length, 'target')}`);
}

/** Keeps the most frequent labels, and gives the rest one label that counts them. */
function fold(labels: readonly (string | undefined)[], most: number, noun: string): (string | undefined)[] {
  const uses = new Map<string, number>();
  for (const label of labels) if (label !== undefined) uses.set(label, (uses.get(label) ?? 0) + 1);
  if (uses.size <= most) return [...labels];
  const kept = new Set([...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!).slice(0, most - 1));
  const rest = count(uses.size - kept.size, noun);
  return labels.map((label) => (label === undefined || kept.has(label) ? label : rest));
}

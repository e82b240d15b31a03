import type { Deployment } from '../deployment/model.js';
import type { Graph } from '../graph/graph.js';
import { compilePathGlobs } from '../text/glob.js';
import { groupBy } from '../text/multimap.js';
import { sortedUnique } from '../text/order.js';
import { isDirectory } from '../tree/file-tree.js';
import { DeploymentPairs } from './deployments.js';
import { Directories, type Sides } from './directories.js';
import { bareEntries, deployedEntry, type Entry } from './entries.js';
import type { Job, Omission } from './job.js';
import { distinctLabels, Names } from './names.js';
import { type Selection, selector } from './selection.js';
import { isRenderable } from './variants.js';

export interface Plan {
  readonly jobs: readonly Job[];
  readonly omissions: readonly Omission[];
  /** Every deployment of the head, whether or not it is among the jobs. */
  readonly deployments: readonly Deployment[];
  /** Whether `render.skip` lists one of these names or files. */
  readonly isSkipped: (...names: string[]) => boolean;
}

export const SKIPPED = { reason: 'render.skip lists it', isExpected: true };

/** What to render. Throws `CannotRun` for a directory that is nothing to render on either side. */
export function planRenders(base: Graph | undefined, head: Graph, selection: Selection): Plan {
  const sides = { old: base && new Directories(base), now: new Directories(head) };
  const pairs = new DeploymentPairs(base, head);
  const isSelected = selector(sides, pairs, selection);
  const declaresReleases = sides.now.declaresReleases || !!sides.old?.declaresReleases;
  const paths = sortedUnique(
    selection.paths.flatMap((path) => {
      const helmfiles = selection.withUndeployed ? [] : sides.now.helmfilesOf(path);
      return helmfiles.length > 0 ? helmfiles : path;
    }),
  );
  const entries = groupBy(
    [
      ...pairs.all.map((pair) => deployedEntry(pair, pairs, isSelected(pair))),
      ...paths.flatMap((path) => bareEntries(path, sides, declaresReleases, selection)),
    ],
    ({ path }) => path,
  );

  const fits = compilePathGlobs(selection.skip ?? []);
  const isSkipped: Plan['isSkipped'] = (...names) => names.some((name) => fits(name));
  const [jobs, names]: [Job[], Names] = [[], new Names()];
  const omissions = paths.flatMap((path) => otherTargets(path, sides));
  for (const path of sortedUnique([...entries.keys()])) {
    // Names are given among all of a directory's variants, so that they do not depend on what is selected.
    const alike = [...groupBy(entries.get(path) ?? [], renderKey).values()];
    const labels = distinctLabels(alike.flatMap(([first]) => first?.latest ?? []));
    for (const [first, ...rest] of alike) {
      if (!first) continue;
      const { before, after, latest, omitted, isAsWritten } = first;
      const label = labels.get(latest);
      const [name, file] = [names.take(label === undefined ? path : `${path}@${label}`), latest.file];
      const placements = [first, ...rest].filter((entry) => entry.isSelected);
      if (placements.length === 0) continue;
      const omission = isSkipped(name, path, file) ? SKIPPED : omitted;
      const isGuess = !!base && isDirectory(base.tree, path) && placements.every((each) => each.after?.source.isGuess);
      if (omission) omissions.push({ name, file, ...omission });
      else jobs.push({ name, file, before, after, placements, isAsWritten, isGuess });
    }
  }
  return { jobs, omissions, deployments: pairs.current, isSkipped };
}

function renderKey({ before, after, omitted, isAsWritten }: Entry): string {
  const sides = [before, after].map((variant) => [variant?.source.key, variant?.deployment?.targetNamespace]);
  return JSON.stringify([sides, omitted, isAsWritten]);
}

/** The targets that are no Kubernetes manifests. */
function otherTargets(path: string, { old, now }: Sides): Omission[] {
  const targets = now.targetsAt(path).length > 0 ? now.targetsAt(path) : (old?.targetsAt(path) ?? []);
  return targets
    .filter(({ type }) => !isRenderable(type))
    .map(({ type, file }) => ({ name: path, file, reason: `it is a ${type} target`, isExpected: true }));
}

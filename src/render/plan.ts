import type { Deployment, Target } from '../deployment/model.js';
import type { Variant } from '../deployment/tool.js';
import type { Graph } from '../graph/graph.js';
import { CannotRun } from '../report/cannot-run.js';
import { compilePathGlobs } from '../text/glob.js';
import { append } from '../text/multimap.js';
import { type Pair, pairUp } from '../text/pairing.js';
import { quote } from '../text/phrases.js';
import { targetKindOf } from '../tools/index.js';
import { variantsAt } from './variants.js';

/** One target to render on both sides. A side that lacks it has no variant. */
export interface Job extends Pair<Variant> {
  /** The path or, for a chart, `path@label`. */
  readonly name: string;
  /** Where findings about it are placed. */
  readonly file: string;
}

/** What was not rendered. */
export interface Omission {
  readonly name: string;
  readonly file: string;
  readonly reason: string;
  /** Set where the rest of the target was rendered. */
  readonly partial?: true;
}

export interface Plan {
  readonly jobs: readonly Job[];
  readonly omissions: readonly Omission[];
}

/** What to render for some directories. Throws `CannotRun` for one that is nothing to render on either side. */
export function planRenders(
  base: Graph | undefined,
  head: Graph,
  paths: readonly string[],
  skip: readonly string[] = [],
): Plan {
  const [jobs, omissions]: [Job[], Omission[]] = [[], []];
  const [oldTargets, newTargets] = [targetsByPath(base), targetsByPath(head)];
  const isSkipped = compilePathGlobs(skip);
  for (const path of paths) {
    const [old, now] = [oldTargets.get(path) ?? [], newTargets.get(path) ?? []];
    for (const target of now.length > 0 ? now : old) {
      const reason = whyNotRendered(target);
      if (reason) omissions.push({ name: path, file: target.file, reason });
    }
    const pairs = pairVariants(base ? variantsAt(base.tree, path, old) : [], variantsAt(head.tree, path, now));
    if (pairs.length + old.length + now.length === 0) {
      const message = `${quote(path)} is no directory with a kustomization, a chart or manifests. Check the path.`;
      throw new CannotRun('invalid-input', message);
    }
    for (const job of named(path, pairs)) {
      const { file } = job;
      if (isSkipped(job.name) || isSkipped(path) || isSkipped(file))
        omissions.push({ name: job.name, file, reason: 'render.skip lists it' });
      else jobs.push(job);
    }
    omissions.push(...additions(path, old, now));
  }
  return { jobs, omissions };
}

function targetsByPath(graph: Graph | undefined): Map<string, Target[]> {
  const byPath = new Map<string, Target[]>();
  for (const target of graph?.targets ?? []) append(byPath, target.path, target);
  return byPath;
}

function whyNotRendered({ type, deployments }: Target): string | undefined {
  if (deployments.some(({ source }) => !source)) return 'it needs Jsonnet or a plugin';
  return targetKindOf(type)?.variants ? undefined : `it is a ${type} target`;
}

function pairVariants(old: readonly Variant[], now: readonly Variant[]): Pair<Variant>[] {
  const object = ({ deployment }: Variant): string | undefined =>
    deployment && `${deployment.kind}/${deployment.namespace}/${deployment.name}`;
  const pairs = pairUp(
    old,
    now,
    (variant) => `${!variant.source.release}\0${variant.label}\0${object(variant)}\0${variant.deployment?.file}`,
    (variant) => `${variant.label}\0${object(variant)}`,
    object,
    ({ label }) => label ?? '',
  );
  // A chart that gains its first values file, or loses its last, has not lost its resources.
  const [wasSole, isSole] = [old, now].map((all) =>
    all.length === 1 && all[0]?.label === undefined ? all[0] : undefined,
  );
  if (wasSole && now.length > 0 && pairs.some(({ after }) => !after))
    return now.map((after) => ({ before: wasSole, after }));
  return isSole && old.length === 1 ? [{ before: old[0], after: isSole }] : pairs;
}

function named(path: string, pairs: readonly Pair<Variant>[]): Job[] {
  const taken = new Set<string>();
  const labels = pairs.map(({ before, after }) => (after ?? before)?.label);
  return pairs.map((pair, index) => {
    const { label, deployment, file = path } = pair.after ?? pair.before ?? {};
    const isShared = labels.some((other, position) => other === label && position !== index);
    const own = isShared && deployment?.name ? deployment.name.replace(/[^\w.-]+/g, '-') : label;
    const wanted = own === undefined ? path : `${path}@${own}`;
    let name = wanted;
    for (let serial = 2; taken.has(name); serial++) name = `${wanted}~${serial}`;
    taken.add(name);
    return { ...pair, name, file };
  });
}

/** A controller's patches, components and substitutions are not applied, which matters where they may have changed. */
function additions(path: string, old: readonly Target[], now: readonly Target[]): Omission[] {
  const known = new Set(old.flatMap(({ deployments }) => deployments.map(({ fingerprint }) => fingerprint)));
  const mayDiffer = ({ fingerprint, components }: Deployment): boolean =>
    components.length > 0 || (known.size > 0 && !known.has(fingerprint));
  return now
    .flatMap(({ deployments }) => deployments.filter(mayDiffer))
    .map(({ file, kind, name, components }) => {
      const what = components.length > 0 ? 'adds components' : 'changed';
      const reason = `the ${kind} ${name ?? 'that deploys it'} ${what}, and a controller's patches, components, substitutions and valuesFrom are not applied`;
      return { name: path, file, reason, partial: true };
    });
}

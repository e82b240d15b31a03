import { setTimeout as sleep } from 'node:timers/promises';
import type { RenderContext } from '../../deployment/source.js';
import type { Variant } from '../../deployment/tool.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import { UnreadableManifests } from '../../kubernetes/manifests.js';
import { credentialsOfRelease } from '../../render/credentials.js';
import { type Change, type Diff, type DiffOptions, diffSides, type Side } from '../../render/diff.js';
import { asInstalled, whyReinstalled } from '../../render/installation.js';
import type { Job } from '../../render/job.js';
import { objectsInRender } from '../../render/missing-objects.js';
import { Naming } from '../../render/naming.js';
import { type UnpackagedEdit, unpackagedEdit } from '../../render/packaging.js';
import { givenNamespace, namespaceOf } from '../../render/variants.js';
import { manifestsOf, type Verdict } from '../../render/verdict.js';
import { secretValues } from '../../secrets/rendered.js';
import type { JobResult } from './result.js';

/** A timestamp may take this long to show that it moves. */
const TICK_MS = 1000;

export interface Comparison {
  readonly base: RenderContext;
  readonly head: RenderContext;
  readonly rules: ListRules;
  readonly siblings: boolean;
  /** The credentials in the files that the change touches. */
  readonly credentials?: readonly string[];
  /** Receives each head that renders whole, with its secrets, and again if it turns out to hand some down. */
  readonly keep?: (
    target: string,
    manifests: string,
    credentials: readonly string[],
    handed?: readonly string[],
  ) => void;
}

export async function compareJob(job: Job, verdict: Verdict, comparison: Comparison): Promise<JobResult> {
  const { name, file, before, after } = job;
  const { renders, whole, losing, failure, notRendered, brokenAtBase } = verdict;
  const bare = { job, name, file, changes: [], unstable: [], brokenAtBase };
  if (failure) return { ...bare, failure: { ...failure, file: failure.file ?? file } };
  try {
    if (whole) comparison.keep?.(name, whole.manifests, await credentialsOf(job, comparison));
    const [earlier, later] = [renders?.before?.manifests ?? '', (renders?.after ?? whole)?.manifests ?? ''];
    const copies = notRendered === undefined ? undefined : secretValues(verdict.manifests ?? []);
    // A directory that nothing deploys is a cluster of its own, in which nothing else is looked for.
    const isShared = after?.deployment !== undefined || job.holder !== undefined;
    const [from, to] = await Promise.all([
      isShared ? namespaceOf(before, comparison.base.tree) : undefined,
      isShared ? namespaceOf(after, comparison.head.tree) : undefined,
    ]);
    const holding = isShared ? { name, manifests: later, namespace: to } : undefined;
    const objects = renders && {
      before: objectsInRender(earlier, file, from),
      after: objectsInRender(later, file, to),
    };
    const chartNames = { before: renders?.before?.chartName, after: renders?.after?.chartName };
    const reinstalled = whyReinstalled(
      { source: before?.source, chartName: chartNames.before },
      { source: after?.source, chartName: chartNames.after },
    );
    const result = {
      ...bare,
      chartNames,
      reinstalled,
      notRendered,
      copies,
      holding,
      objects,
      manifests: whole?.manifests,
    };
    if (losing) {
      const { changes } = await diffOf(job, losing.manifests, later, comparison);
      // A part that was missing may have renamed it.
      const isGone = ({ kind }: Change): boolean => !changes.some(({ gained }) => gained?.kind === kind);
      return { ...result, changes: changes.filter((change) => change.lost && change.hazard && isGone(change)) };
    }
    if (!renders || (earlier === later && from === to && !reinstalled)) return result;
    const { changes, unstable } = await diffOf(job, earlier, later, comparison, reinstalled);
    const [old, now] = [secretValues([earlier]), secretValues([later])];
    const changedSecrets = [...old, ...now].filter((value) => old.has(value) !== now.has(value));
    const unpackaged = changes.length > 0 ? await unpackagedIn(job, later, comparison) : undefined;
    return { ...result, changes, unstable, changedSecrets, unpackaged };
  } catch (error) {
    if (!(error instanceof UnreadableManifests)) throw error;
    return { ...bare, failure: { failure: error.message, file } };
  }
}

/** An edit to the chart that shows in `later`, the head's render, and that Flux does not deploy. */
async function unpackagedIn(job: Job, later: string, comparison: Comparison): Promise<UnpackagedEdit | undefined> {
  const { base, head } = comparison;
  for (const { before, after } of job.placements) {
    const edit = await unpackagedEdit(
      { source: before?.source, tree: base.tree },
      { source: after?.source, tree: head.tree },
    );
    if (!edit || !after) continue;
    if (before?.source.key === after.source.key) return edit;
    // The release's own values change too, and may be all that shows.
    const withOldChart = manifestsOf(await after.source.render(base));
    if (withOldChart === undefined) return edit;
    const { changes } = await diffOf({ ...job, before: job.after }, withOldChart, later, comparison);
    return changes.length > 0 ? edit : undefined;
  }
  return undefined;
}

export async function credentialsOf({ before, after }: Job, comparison: Comparison): Promise<string[]> {
  const { base, head, credentials = [] } = comparison;
  const given = await Promise.all([credentialsOfRelease(base.tree, before), credentialsOfRelease(head.tree, after)]);
  return [...credentials, ...given.flat()];
}

async function diffOf(
  job: Job,
  earlier: string,
  later: string,
  comparison: Comparison,
  reinstalled?: string,
): Promise<Diff> {
  const { base, head, rules, siblings } = comparison;
  const options = { file: job.file, rules, siblings, credentials: await credentialsOf(job, comparison) };
  const sides = await Promise.all([sideOf(base, job.before, earlier), sideOf(head, job.after, later)]);
  const diff = await steadyDiff(job, sides, comparison, options);
  if (siblings || job.before?.source.installation === undefined) return diff;
  return { ...diff, changes: asInstalled(diff.changes, sides, reinstalled, options) };
}

/** Renders again what may vary, to tell that from a change. */
async function steadyDiff(
  { before, after }: Job,
  [old, now]: readonly [Side, Side & { mayVary: boolean }],
  { base, head }: Comparison,
  options: DiffOptions,
): Promise<Diff> {
  const again = async (context: RenderContext, variant: Variant | undefined, side: Side): Promise<Side> => {
    const manifests = variant && manifestsOf(await variant.source.render(context));
    return manifests === side.manifests ? side : { ...side, again: manifests };
  };
  const settled = now.mayVary ? await again(head, after, now) : now;
  if (settled.again === undefined || old.manifests === '') return diffSides(old, settled, options);
  const diff = diffSides(await again(base, before, old), settled, options);
  if (!diff.isLopsided) return diff;
  await sleep(TICK_MS);
  return diffSides(await again(base, before, old), await again(head, after, now), options);
}

async function sideOf(
  { tree }: RenderContext,
  variant: Variant | undefined,
  manifests: string,
): Promise<Side & { mayVary: boolean }> {
  const traits = (await variant?.source.traits(tree)) ?? { baseName: (name: string) => name, mayVary: false };
  const naming = new Naming(manifests, traits.baseName, traits.releaseName);
  return { ...traits, namespace: traits.namespace ?? givenNamespace(variant), manifests, naming };
}

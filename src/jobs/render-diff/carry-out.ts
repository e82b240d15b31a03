import { isSameObject } from '../../deployment/needs.js';
import type { Sandbox } from '../../deployment/sandbox.js';
import type { Graph } from '../../graph/graph.js';
import { MOST_AT_ONCE } from '../../host/sandbox.js';
import { credentialsOfFiles } from '../../render/credentials.js';
import { deletedInput } from '../../render/deleted-inputs.js';
import { Fates } from '../../render/fates.js';
import { hiddenChanges } from '../../render/hidden-inputs.js';
import type { Job, Omission, Placement } from '../../render/job.js';
import { type MissingObject, missingObjects } from '../../render/missing-objects.js';
import type { Plan } from '../../render/plan.js';
import { RenderSide } from '../../render/releases.js';
import { renderAll } from '../../render/run.js';
import { append } from '../../text/multimap.js';
import { compareJob, type Comparison, credentialsOf } from './compare-sides.js';
import { withoutSecrets } from './handed-secrets.js';
import { OwnInputs } from './own-inputs.js';
import type { JobResult, TargetResult } from './result.js';

export interface PlanContext extends Pick<Comparison, 'rules' | 'keep'> {
  readonly base: Graph;
  readonly head: Graph;
  readonly changed: readonly string[];
  readonly sandbox: Sandbox;
  readonly progress: (message: string) => void;
}

/** Renders and compares all that a plan has. The omissions are all that was not rendered whole. */
export async function carryOut(
  plan: Plan,
  context: PlanContext,
): Promise<{ results: TargetResult[]; omissions: Omission[]; missing: MissingObject[] }> {
  const { sandbox, rules, keep, changed, progress } = context;
  const sides = { base: new RenderSide(context.base, sandbox), head: new RenderSide(context.head, sandbox) };
  const credentials = await Promise.all(
    [context.base, context.head].map(({ tree }) => credentialsOfFiles(tree, changed)),
  );
  const comparison = { ...sides, rules, keep, siblings: false, credentials: credentials.flat() };
  const rendered = await renderAll(plan, { ...sides, workers: MOST_AT_ONCE, progress }, (job, verdict) =>
    compareJob(job, verdict, comparison),
  );
  const fates = new Fates(rendered.results, plan.deployments, sides.head);
  const inputs = new OwnInputs(rendered.results, changed, sides, rules);
  const [results, omissions]: [TargetResult[], Omission[]] = [[], [...plan.omissions, ...rendered.omissions]];
  const judged: JobResult[] = [];
  const handed = new Map<Job, string[]>();
  for (const result of rendered.results) {
    judged.push({ ...result, changes: await fates.judge(result) });
    for (const secret of result.changedSecrets ?? [])
      for (const { job } of inputs.above(result.job)) append(handed, job, secret);
  }
  for (const result of judged.filter((each) => !repeatsFailure(each, judged))) {
    const { job, name, file, notRendered: reason } = result;
    const [changes, isRelocated] = [[...result.changes], job.placements.some(changesCluster)];
    if (reason !== undefined) omissions.push({ name, file, reason, isExpected: false });
    if (reason !== undefined || (isRelocated && changes.length === 0))
      changes.push(...(await inputs.changesOf(result)));
    if (!result.failure) changes.push(...hiddenChanges(job, result.holding?.manifests ?? ''));
    if (handed.has(job) && result.manifests)
      keep?.(name, result.manifests, await credentialsOf(job, comparison), handed.get(job));
    results.push({
      ...{ ...result, isRelocated, failure: result.failure ?? deletedInput(job, judged) },
      changes: changes.map((change) => withoutSecrets(change, handed.get(job) ?? [])),
    });
  }
  const missing = await missingObjects(judged, sides, fates.contents);
  // A deployment that fails for a ConfigMap says so itself.
  const failing = judged.filter(({ job }) => deletedInput(job, judged)).flatMap(({ job }) => job.placements);
  const isSaid = ({ need }: MissingObject): boolean =>
    !need.isOptional &&
    failing.some(({ after }) =>
      after?.source.missingConfigMaps?.some((id) => isSameObject(need, { ...id, kind: 'ConfigMap' })),
    );
  return { results, omissions, missing: missing.filter((each) => !plan.isSkipped(each.object.file) && !isSaid(each)) };
}

function changesCluster({ before, after }: Placement): boolean {
  const [old, now] = [before?.deployment, after?.deployment];
  return !!old && old.id === now?.id && old.cluster !== now.cluster;
}

/** A release whose local chart is gone fails as the deployment that it was, and again as a new release of its holder. */
function repeatsFailure({ job, failure }: JobResult, results: readonly JobResult[]): boolean {
  const installation = job.after?.source.installation;
  if (!failure || !job.holder || job.before || installation === undefined) return false;
  const failed = results.flatMap((other) => (other.failure && !other.job.holder ? other.job.placements : []));
  return job.placements.every(({ cluster }) =>
    failed.some((other) => other.cluster === cluster && other.before?.source.installation === installation),
  );
}

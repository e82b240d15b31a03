import type { Sandbox } from '../../deployment/sandbox.js';
import type { Graph } from '../../graph/graph.js';
import { Fates } from '../../render/fates.js';
import type { Omission } from '../../render/job.js';
import type { Plan } from '../../render/plan.js';
import { RenderSide } from '../../render/releases.js';
import { renderAll } from '../../render/run.js';
import { compareJob, type Comparison, WORKERS } from './compare-sides.js';
import { OwnInputs } from './own-inputs.js';
import type { TargetResult } from './result.js';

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
): Promise<{ results: TargetResult[]; omissions: Omission[] }> {
  const { sandbox, rules, keep, changed, progress } = context;
  const sides = { base: new RenderSide(context.base, sandbox), head: new RenderSide(context.head, sandbox) };
  const comparison = { ...sides, rules, keep, siblings: false };
  const rendered = await renderAll(plan, { ...sides, workers: WORKERS, progress }, (job, verdict) =>
    compareJob(job, verdict, comparison),
  );
  const fates = new Fates(rendered.results, plan.deployments, sides.head);
  const inputs = new OwnInputs(rendered.results, changed, sides, rules);
  const [results, omissions]: [TargetResult[], Omission[]] = [[], [...plan.omissions, ...rendered.omissions]];
  for (const result of rendered.results) {
    const { name, file, notRendered: reason } = result;
    const changes = await fates.judge(result);
    if (reason !== undefined) {
      changes.push(...(await inputs.changesOf(result)));
      omissions.push({ name, file, reason, isExpected: false });
    }
    results.push({ ...result, changes });
  }
  return { results, omissions };
}

import type { Graph } from '../../graph/graph.js';
import { NoBase } from '../../host/refs.js';
import { compileRules } from '../../kubernetes/lists/rules.js';
import type { Hazard } from '../../render/codes.js';
import { planRenders } from '../../render/plan.js';
import { chartsAlsoReleased } from '../../render/variants.js';
import type { Context } from '../../runtime/context.js';
import { loadChange, loadGraph } from '../../runtime/graphs.js';
import { withSandbox } from '../../runtime/renderer.js';
import { sortedUnique } from '../../text/order.js';
import { compareAll } from './compare-sides.js';
import { hazardFindings, omissionFindings, renderFindings } from './findings.js';
import { groupTargets } from './groups.js';
import { headlineOf, type Tally } from './headline.js';
import { outputsOf, type RenderOutcome } from './outcome.js';
import type { OutputDirectory } from './output-directory.js';
import { detailsOf } from './summary.js';
import { directoryInTree } from './targets-input.js';

interface Sides {
  readonly base?: Graph;
  readonly head: Graph;
  readonly affected: readonly string[];
  /** Why there is no base, where there is none. */
  readonly doubt?: string;
}

/** What the change under review does to `targets` or, without them, to all that it reaches. */
export async function diffChange(
  context: Context,
  targets: readonly string[] | undefined,
  failOn: readonly (Hazard | 'all')[] | undefined,
  output: OutputDirectory | undefined,
): Promise<RenderOutcome> {
  const { checkout, policy, progress } = context;
  const [config, sides] = [await policy.config(), await loadSides(context)];
  const trees = [sides.head.tree, ...(sides.base ? [sides.base.tree] : [])];
  const paths = sortedUnique(targets?.map((path) => directoryInTree(checkout, trees, path)) ?? sides.affected);
  const { jobs, omissions } = planRenders(sides.base, sides.head, paths, config.render?.skip);

  const options = { rules: compileRules(config.merge), siblings: false, progress };
  const keep = (name: string, manifests: string): void => output?.addManifests(name, manifests);
  const results = await withSandbox(context, (sandbox) => {
    const [base, head] = [sides.base ?? sides.head, sides.head];
    return compareAll(jobs, {
      ...options,
      base: { tree: base.tree, sandbox },
      head: { tree: head.tree, sandbox },
      keep,
    });
  });
  const tally: Tally = {
    groups: groupTargets(results.filter(({ changes }) => changes.length > 0)),
    unchanged: results.filter(({ changes, failure }) => changes.length === 0 && !failure).map(({ name }) => name),
    failed: results.filter(({ failure }) => failure).map(({ name }) => name),
    skipped: sortedUnique(omissions.filter(({ partial }) => !partial).map(({ name }) => name)),
  };
  output?.addDiff(tally.groups, tally.failed);
  const message = `${sides.doubt} Each target is shown as new.`;
  return {
    headline: headlineOf(tally),
    findings: [
      ...(sides.doubt ? [{ level: 'warning', code: 'nothing-to-compare', message } as const] : []),
      ...renderFindings(results),
      ...hazardFindings(tally.groups, results, failOn ?? config.render?.['fail-on'] ?? []),
      ...omissionFindings(omissions),
    ],
    details: detailsOf(tally),
    outputs: outputsOf(tally),
  };
}

async function loadSides(context: Context): Promise<Sides> {
  try {
    const { base, head, changed, impact } = await loadChange(context);
    const affected = [...impact.affected, ...impact.removed].map(({ target }) => target.path);
    affected.push(...chartsAlsoReleased(head, changed));
    return { base, head, affected };
  } catch (error) {
    if (!(error instanceof NoBase)) throw error;
    const commit = await context.refs.head();
    const head = await loadGraph(context, commit);
    return { head, affected: head.targets.map(({ path }) => path), doubt: error.message };
  }
}

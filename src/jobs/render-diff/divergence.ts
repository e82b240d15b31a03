import type { Remotes } from '../../deployment/remotes.js';
import type { Rendered } from '../../deployment/rendering.js';
import type { Variant } from '../../deployment/tool.js';
import type { Graph } from '../../graph/graph.js';
import { compileRules } from '../../kubernetes/lists/rules.js';
import { credentialsOfRelease } from '../../render/credentials.js';
import type { Job } from '../../render/job.js';
import { planRenders } from '../../render/plan.js';
import { isList } from '../../render/releases.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { Context } from '../../runtime/context.js';
import { loadGraph } from '../../runtime/graphs.js';
import { renderResources, withSandbox } from '../../runtime/renderer.js';
import { count, listSome, quote } from '../../text/phrases.js';
import { isDirectory } from '../../tree/file-tree.js';
import { compareJob } from './compare-sides.js';
import { renderFindings } from './findings.js';
import { outputsOf, type RenderOutcome } from './outcome.js';
import type { OutputDirectory } from './output-directory.js';
import type { TargetResult } from './result.js';
import { listingOf } from './summary.js';
import { directoryInTree } from '../../runtime/targets-input.js';

/** How the output of two directories differs at the head. */
export async function diffDirectories(
  context: Context,
  [one, other]: readonly [string, string],
  remotes: Remotes,
  output: OutputDirectory | undefined,
): Promise<RenderOutcome> {
  const [config, commit] = [await context.policy.config(), await context.refs.head()];
  const graph = await loadGraph(context, commit);
  const sides = [jobNamed(context, graph, one), jobNamed(context, graph, other)] as const;
  const [first, second] = sides;
  const names = [first.name, second.name];

  const results = await withSandbox(
    context,
    async (sandbox) => {
      const side = { tree: graph.tree, sandbox };
      // Each is tried alone, so that a failure names the right directory.
      const [failures, renders]: [TargetResult[], Rendered[]] = [[], []];
      for (const { name, file, after } of sides) {
        const rendered = await renderResources(after.source, side);
        if (!('failure' in rendered) && isList({ before: undefined, after: rendered }))
          throw new CannotRun('invalid-input', `${quote(name)} is a list of releases, which compare does not take.`);
        if ('failure' in rendered)
          failures.push({ name, file, changes: [], unstable: [], brokenAtBase: false, failure: rendered });
        else {
          output?.addManifests(name, rendered.manifests, await credentialsOfRelease(graph.tree, after));
          renders.push(rendered);
        }
      }
      if (failures.length > 0) return failures;
      const [before, after] = renders;
      const comparison = { base: side, head: side, rules: compileRules(config.merge), siblings: true };
      const verdict = { renders: { before, after }, brokenAtBase: false };
      return [await compareJob({ ...second, before: first.after }, verdict, comparison)];
    },
    remotes,
  );
  const failed = results.filter(({ failure }) => failure).map(({ name }) => name);
  const changes = results.flatMap((result) => result.changes);
  const groups = changes.length > 0 ? [{ targets: names, changes }] : [];
  output?.addDiff(groups, failed);
  const verdict =
    changes.length > 0
      ? `have ${count(changes.length, 'difference')}`
      : 'render the same, but for namespaces and name prefixes';
  return {
    headline: failed.length > 0 ? `${failed.join(' and ')} failed to render.` : `${names.join(' and ')} ${verdict}.`,
    findings: renderFindings(results, false),
    details: groups.flatMap((group) => [
      { type: 'heading', text: `From ${first.name} (-) to ${second.name} (+)` } as const,
      ...listingOf(group),
    ]),
    outputs: outputsOf({ groups, failed, unchanged: groups.length + failed.length === 0 ? names : [], skipped: [] }),
  };
}

/** A directory, or one release of a chart as `path@label`. */
function jobNamed({ checkout }: Context, graph: Graph, given: string): Job & { after: Variant } {
  const isWhole = isDirectory(graph.tree, checkout.pathInTree(given) ?? given);
  const [, directory = given, label = ''] = (!isWhole && /^(.+)(@[^@/]+)$/.exec(given)) || [];
  const path = directoryInTree(checkout, [graph.tree], directory);
  const { jobs } = planRenders(undefined, graph, { paths: [path], withUndeployed: true });
  const job = jobs.find(({ name }) => name === path + label) ?? (jobs.length === 1 && !label ? jobs[0] : undefined);
  if (job?.after) return { ...job, after: job.after };
  const remedy = jobs.length > 0 ? `Name one of ${listSome(jobs.map(({ name }) => name))}.` : 'It has no manifests.';
  throw new CannotRun('invalid-input', `${quote(given)} is not one thing to render. ${remedy}`);
}

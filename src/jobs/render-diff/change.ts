import type { Remotes } from '../../deployment/remotes.js';
import { unreadFindings } from '../../graph/unread.js';
import { compileRules } from '../../kubernetes/lists/rules.js';
import type { FailOn } from '../../render/codes.js';
import { omissionFindings } from '../../render/findings.js';
import type { Context } from '../../runtime/context.js';
import { isNewOnly, type NewOnlyInput } from '../../runtime/new-only.js';
import { withSandbox } from '../../runtime/renderer.js';
import { selectTargets } from '../../runtime/selected-targets.js';
import type { TargetInputs } from '../../runtime/targets-input.js';
import { sortedUnique } from '../../text/order.js';
import { ancestorsOf } from '../../tree/paths.js';
import { carryOut } from './carry-out.js';
import { fateFindings, hazardFindings, reinstallFindings, relocationFindings, renderFindings } from './findings.js';
import { groupTargets } from './groups.js';
import { headlineOf, type Tally } from './headline.js';
import { missingFindings } from './missing-findings.js';
import { outputsOf, type RenderOutcome } from './outcome.js';
import type { OutputDirectory } from './output-directory.js';
import { detailsOf } from './summary.js';

export interface ChangeInputs extends NewOnlyInput, TargetInputs {
  readonly 'fail-on': readonly FailOn[] | undefined;
}

/** What the change under review does to `targets` or, without them, to all that it reaches. */
export async function diffChange(
  context: Context,
  inputs: ChangeInputs,
  remotes: Remotes,
  output: OutputDirectory | undefined,
): Promise<RenderOutcome> {
  const { policy, progress } = context;
  const config = await policy.config();
  const { targets, shard, 'fail-on': failOn = config.render?.['fail-on'] ?? [] } = inputs;
  const sides = await selectTargets(context, inputs);
  const { paths, plan } = sides;

  const { head, base = head } = sides;
  const options = {
    ...{ base, head, progress, changed: [...sides.change.files], rules: compileRules(config.merge) },
    keep: output?.addManifests.bind(output),
  };
  const { results, omissions, missing } = await withSandbox(
    context,
    (sandbox) => carryOut(plan, { ...options, sandbox }),
    remotes,
  );
  const tally: Tally = {
    groups: groupTargets(results.filter(({ changes }) => changes.length > 0)),
    unchanged: results
      .filter(({ changes, failure, notRendered }) => changes.length === 0 && !failure && notRendered === undefined)
      .map(({ name }) => name),
    failed: results.filter(({ failure }) => failure).map(({ name }) => name),
    skipped: sortedUnique(omissions.map(({ name }) => name)),
  };
  output?.addDiff(tally.groups, tally.failed);
  // Each job of a matrix speaks only of its own directories.
  const directories = new Set(paths);
  const own = options.changed.filter(
    (file) => !(targets ?? shard) || [file, ...ancestorsOf(file)].some((path) => directories.has(path)),
  );
  const message = `${sides.doubt} Each target is shown as new.`;
  return {
    headline: headlineOf(tally),
    findings: [
      ...(sides.doubt ? [{ level: 'warning', code: 'nothing-to-compare', message } as const] : []),
      ...renderFindings(results, await isNewOnly(inputs, context)),
      ...missingFindings(missing, failOn),
      ...hazardFindings(tally.groups, results, failOn),
      ...reinstallFindings(results, failOn),
      ...fateFindings(results, failOn),
      ...relocationFindings(results, failOn),
      ...omissionFindings(omissions, failOn),
      ...(await unreadFindings(head, own, config.scope)),
    ],
    details: detailsOf(tally),
    outputs: outputsOf(tally),
  };
}

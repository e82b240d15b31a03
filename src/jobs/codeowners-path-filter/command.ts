import type { GraphSettings } from '../../graph/build.js';
import type { Graph } from '../../graph/graph.js';
import { type Impact, impactOf, wholeImpact } from '../../graph/impact.js';
import { MOST_JOBS, packJobs, shardsOf } from '../../graph/matrix.js';
import { unreadFindings } from '../../graph/unread.js';
import { NoBase } from '../../host/refs.js';
import { loadCodeowners } from '../../owners/codeowners.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { Finding } from '../../report/finding.js';
import { defineCommand } from '../../runtime/command.js';
import { REF_INPUTS } from '../../runtime/common-inputs.js';
import type { Context } from '../../runtime/context.js';
import { graphSettings, loadChange, loadGraph } from '../../runtime/graphs.js';
import { boolean, flag, integer, lines, list, text } from '../../runtime/inputs.js';
import { isNewOnly, loadBefore, NEW_ONLY_INPUT } from '../../runtime/new-only.js';
import { sortedUnique } from '../../text/order.js';
import { SCOPE_CODES, type ScopeCode } from './codes.js';
import { standingFindings, wasUnowned } from './existing.js';
import { environmentFindings, impactFindings, ownerFindings } from './findings.js';
import { listedFiles } from './listed-files.js';
import { scopeOf } from './scope.js';
import { detailsOf, headlineOf } from './summary.js';

interface Selection {
  readonly base?: Graph;
  readonly head: Graph;
  readonly changed: readonly string[];
  readonly impact: Impact;
  /** Why the changes are not known, where they are not. */
  readonly doubt?: string;
}

export default defineCommand({
  name: 'codeowners-path-filter',
  description:
    'Find the teams that must approve a change, and the Kustomize, Helm and Terraform targets that it reaches.',
  kind: 'check',
  inputs: {
    'changed-files': lines(
      'The changed files, one a line or as a JSON array, in place of a comparison. The working tree is read.',
    ),
    'changed-files-from': text(
      'A file that lists the changed files, or `-` for standard input. An empty file is an empty list.',
    ),
    all: flag('Select every target, as for a nightly run.'),
    'platform-paths': list('Globs for shared code. Default: `platform-modules/**`.'),
    'max-jobs': integer('The most entries in `matrix`. Default: 256.', 1, MOST_JOBS),
    'fail-on-unowned': boolean('Fail when a changed file has no owner. Default: false.'),
    ...NEW_ONLY_INPUT,
    ...REF_INPUTS,
  },
  outputs: {
    teams: "The owners of the changed files, by the base's CODEOWNERS: the approvals that GitHub will ask for.",
    'impacted-teams': 'The other owners whose targets the change reaches.',
    scope: "`none` (no target), `team`, or `platform` when a platform path or another team's target is reached.",
    targets:
      'The affected targets, as `{path, type, owners, environment, via}`, with `account` and `cluster` under the cluster layout. `via` is the chain from a changed file to the target.',
    'removed-targets': 'The targets that the change deletes, in the same form.',
    files: '`{path, owners}` for each changed file, with the owners in the order of CODEOWNERS.',
    unowned: 'The paths of the changed files that have no owner.',
    production: 'Whether a production target is reached or removed.',
    matrix: '`{include: [{name, paths, type}]}`, for `strategy.matrix`. `paths` is a list.',
    shards:
      '`matrix` with a short `shard` in place of `paths`, for the input of that name. It stays small for any number of targets.',
    'has-targets':
      'Whether `matrix` has an entry. GitHub fails a job whose matrix is empty, so guard the job with this.',
  },
  codes: SCOPE_CODES,

  async run(inputs, context) {
    const { checkout, event, policy, refs } = context;
    const listed = await listedFiles(checkout, inputs['changed-files'], inputs['changed-files-from']);
    if (listed && refs.given.head !== undefined) {
      throw new CannotRun(
        'invalid-input',
        'A list of changed files is read against the working tree. Drop head-ref, or the list.',
      );
    }
    const config = await policy.config();
    const configured = config.scope ?? {};
    const settings = await graphSettings(context, {
      ...config,
      scope: { ...configured, 'platform-paths': inputs['platform-paths'] ?? configured['platform-paths'] },
    });
    const { base, head, changed, impact, doubt } = await select(context, settings, listed, inputs.all);
    const hasNoBase = listed && !event && refs.given.base === undefined;
    const codeowners = await (hasNoBase ? loadCodeowners(head.tree) : policy.codeowners());

    const scope = scopeOf(changed, impact, codeowners);
    const unowned = scope.files.filter(({ owners }) => owners.length === 0).map(({ path }) => path);
    const before = !hasNoBase && (await isNewOnly(inputs, context)) ? await loadBefore(context) : undefined;
    const failOnUnowned = inputs['fail-on-unowned'] ?? configured['fail-on-unowned'] ?? false;
    const isOld = (path: string): boolean => before !== undefined && wasUnowned(path, before, codeowners);
    const ofOwners = ownerFindings(
      codeowners,
      unowned.filter((path) => !isOld(path)),
      failOnUnowned,
    );
    const ofImpact = impactFindings(impact, head.unmatched);
    const standing = new Set(before && base && standingFindings(ofImpact, base, before));
    // CODEOWNERS is the base's, and so are its faults.
    const existing = before ? [...ownerFindings(codeowners, unowned.filter(isOld), failOnUnowned), ...standing] : [];
    const findings: Finding<ScopeCode>[] = [
      ...ofOwners.filter(({ code }) => !before || code === 'unowned-file'),
      ...ofImpact.filter((finding) => !standing.has(finding)),
      ...environmentFindings(impact),
      ...(doubt ? [] : await unreadFindings(head, changed, settings.scope)),
    ];
    if (doubt)
      findings.unshift({ level: 'warning', code: 'changes-unknown', message: `${doubt} Every target is selected.` });
    const jobs = packJobs(scope.targets, inputs['max-jobs'] ?? configured['max-jobs'] ?? MOST_JOBS);
    return {
      headline: headlineOf(scope, inputs.all || doubt !== undefined),
      findings,
      existing,
      details: detailsOf(scope),
      outputs: {
        teams: scope.teams,
        'impacted-teams': scope.impactedTeams,
        scope: scope.level,
        targets: scope.targets,
        'removed-targets': scope.removed,
        files: scope.files,
        unowned,
        production: impact.production,
        matrix: { include: jobs },
        shards: { include: shardsOf(jobs) },
        'has-targets': scope.targets.length > 0,
      },
    };
  },
});

async function select(
  context: Context,
  settings: GraphSettings,
  listed: readonly string[] | undefined,
  all: boolean,
): Promise<Selection> {
  if (listed) {
    const head = await loadGraph(context, undefined, settings);
    return {
      head,
      changed: listed,
      impact: all ? wholeImpact(head) : impactOf(undefined, head, listed, settings.scope),
    };
  }
  try {
    const change = await loadChange(context, settings);
    if (!all) return change;
    const { impact } = change;
    const whole = wholeImpact(change.head);
    const production = impact.production || whole.production;
    const unknownEnvironments = sortedUnique([...impact.unknownEnvironments, ...whole.unknownEnvironments]);
    return { ...change, impact: { ...whole, removed: impact.removed, production, unknownEnvironments } };
  } catch (error) {
    if (!(error instanceof NoBase) && !(all && !context.checkout.git)) throw error;
    const head = await loadGraph(context, await context.refs.head(), settings);
    // With nothing to compare, any file may be new, so each owner is asked and fail-on-unowned still looks.
    const changed = all ? [] : head.tree.paths;
    return { head, changed, impact: wholeImpact(head), doubt: all ? undefined : (error as NoBase).message };
  }
}

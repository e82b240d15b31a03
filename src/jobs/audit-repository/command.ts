import { standingsOf } from '../../host/github/branch-rules.js';
import { writeFile } from '../../host/write-files.js';
import { CannotRun } from '../../report/cannot-run.js';
import { type Finding, hasErrors, LEVELS } from '../../report/finding.js';
import { renderSarif } from '../../report/sarif.js';
import { defineCommand } from '../../runtime/command.js';
import { REF_INPUTS } from '../../runtime/common-inputs.js';
import { RULE_CODES, type RuleCode } from '../../runtime/config/audit-codes.js';
import { flag, text } from '../../runtime/inputs.js';
import { NEW_ONLY_INPUT, newOnlySetting } from '../../runtime/new-only.js';
import { groupBy } from '../../text/multimap.js';
import { count } from '../../text/phrases.js';
import { keepAuditAlert, auditsDefaultBranch } from './alert.js';
import { GitHubLookups } from './github-lookups.js';
import { loadTrees } from './load-trees.js';
import { RULES } from './rules/index.js';
import { runRules, type AuditResult } from './run-rules.js';
import { clustersOf, coverageOf, summaryOf } from './summary.js';

const NAME = 'audit-repository';
const MEANINGS = Object.fromEntries(RULE_CODES.map((code) => [code, RULES[code].meaning])) as Record<RuleCode, string>;

export default defineCommand({
  name: NAME,
  description: 'Check that ownership, branch protection, the cluster layout and secrets are as they should be.',
  kind: 'check',
  inputs: {
    'sarif-file': text('Where to write all problems, old and new, as SARIF 2.1.0, for code scanning.'),
    alert: flag(
      'Keep one issue open while the default branch has errors. It needs `issues: write`, and does nothing for a change or another branch.',
    ),
    'new-only': {
      ...NEW_ONLY_INPUT['new-only'],
      description:
        'Do not fail for what the base has too. Default: `new-only` in the configuration, or else true only for a pull request, a merge group or a `base-ref`.',
    },
    ...REF_INPUTS,
    'base-ref': text(
      'Report only the problems that this base does not have. Default: the base of a pull request or merge group; otherwise the whole tree is judged.',
    ),
  },
  outputs: {
    coverage: 'How much has an owner: `{ owned, total }` for each of `files`, `targets` and `production-files`.',
    clusters: 'The directories of the cluster layout, as a list of `{ account, cluster, environment, path, owners }`.',
    protection:
      'For each of `code-owner-review`, `required-checks`, `no-force-push` and `no-deletion`: `enforced`, `missing` or `unknown`. Empty when GitHub was not asked.',
    'not-checked': 'The codes of the rules that could not be checked.',
    'existing-problems':
      "How many problems the base has too. They are in the summary and in the report's `existing`, and not among the findings.",
    'issue-url': 'The issue that `alert` opened, updated or closed.',
  },
  codes: {
    ...MEANINGS,
    'not-checked':
      'Some rules could not look, for want of a token or because a workflow does not parse, so they have not passed. The message says why.',
  },

  async run(inputs, context) {
    const lookups = new GitHubLookups(context, (await context.policy.config()).audit ?? {});
    const github = inputs.alert && (await auditsDefaultBranch(context)) ? await lookups.github() : undefined;
    // The issue tells of the whole branch, so it must not be closed because its problems are old.
    const { head, base } = await loadTrees(context, lookups, github ? false : await newOnlySetting(inputs, context));
    context.progress('Checking the rules');
    const result = await runRules(head, base);
    const { protection } = head.policy;
    await lookups.noteWorkflows(head);

    const { added, existing } = result;
    if (inputs['sarif-file'] !== undefined) {
      const sarif = renderSarif(NAME, [...added, ...existing], MEANINGS, head.ownership.file);
      writeFile(context.checkout.resolve(inputs['sarif-file']), sarif);
    }
    const headline = headlineOf(result, base !== undefined, lookups.unchecked.size);
    const failures = [...lookups.failures];
    // A run that could not look must not announce a recovery.
    const alert =
      github && (failures.length === 0 || hasErrors(added))
        ? await keepAuditAlert(github, head, headline, added).catch((error: unknown) => {
            if (!(error instanceof CannotRun)) throw error;
            return void failures.push((error as CannotRun).finding);
          })
        : undefined;

    const coverage = coverageOf(head);
    return {
      headline,
      findings: [...failures, ...added, ...uncheckedFindings(lookups.unchecked)],
      existing,
      outputs: {
        coverage,
        clusters: clustersOf(head),
        protection: Object.fromEntries(protection ? standingsOf(protection) : []),
        'not-checked': [...lookups.unchecked.keys()].sort(),
        'existing-problems': existing.length,
        'issue-url': alert?.url ?? '',
      },
      details: summaryOf(head, coverage, result),
      incomplete: failures.length > 0,
    };
  },
});

function headlineOf({ added, existing }: AuditResult, isChange: boolean, unchecked: number): string {
  const amounts = LEVELS.map((level) => [level, added.filter((finding) => finding.level === level).length] as const);
  const found = amounts.flatMap(([level, amount]) => (amount > 0 ? count(amount, level) : [])).join(', ');
  return [
    `${isChange ? 'This change adds' : 'The audit found'} ${found || 'no problem'}.`,
    ...(existing.length > 0 ? [`The base has ${count(existing.length, 'problem')} already.`] : []),
    ...(unchecked > 0 ? [`${count(unchecked, 'rule was', 'rules were')} not checked.`] : []),
  ].join(' ');
}

function uncheckedFindings(unchecked: ReadonlyMap<RuleCode, string>): Finding<'not-checked'>[] {
  return [...groupBy(unchecked.keys(), (code) => unchecked.get(code))].map(([reason, codes]) => ({
    level: 'notice',
    code: 'not-checked',
    message: `Not checked: ${codes.join(', ')}, because ${reason}.`,
  }));
}

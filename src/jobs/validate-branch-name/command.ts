import { type Convention, partsOf } from '../../branch/convention.js';
import type { BranchSettings } from '../../branch/settings.js';
import { readStandardInput } from '../../host/files.js';
import { CannotRun } from '../../report/cannot-run.js';
import { loadConvention } from '../../runtime/branch-convention.js';
import { defineCommand, type Outcome } from '../../runtime/command.js';
import { BASE_INPUTS } from '../../runtime/common-inputs.js';
import type { Context } from '../../runtime/context.js';
import { flag, list, text } from '../../runtime/inputs.js';
import { count, quote, shellWord } from '../../text/phrases.js';
import { BRANCH_CODES } from './codes.js';
import { diagnose } from './diagnose.js';
import { exemptionOf } from '../../branch/exemptions.js';

type BranchOutcome = Outcome<keyof typeof OUTPUTS, keyof typeof BRANCH_CODES>;

const OUTPUTS = {
  team: 'The team in the name. Like the other parts, it is empty for an exempt or invalid name.',
  type: 'The type in the name.',
  description: 'The description in the name.',
  suggestion: 'On failure, the nearest valid name.',
};

const NO_PARTS = { team: '', type: '', description: '', suggestion: '' };

export default defineCommand({
  name: 'validate-branch-name',
  description: 'Check that a branch is named team/type/description, and suggest the nearest valid name.',
  kind: 'check',
  inputs: {
    branch: text(
      "The name to check; a `refs/heads/` prefix is dropped. Default: the event's branch, or the current one.",
    ),
    pattern: text(
      'A template of `<team>`, `<type>`, `<description>` and fixed text. Default: `<team>/<type>/<description>`.',
    ),
    teams: list(
      'The allowed teams. The word `codeowners` stands for the teams in CODEOWNERS. Default: any lower-case slug.',
    ),
    types: list('The allowed types. Default: feat, fix, chore, docs, refactor, test, perf, ci, build, revert.'),
    exempt: list('Globs for branches that need not follow the pattern, besides the built-in ones.'),
    'pre-push': {
      ...flag('Check the branches being pushed, which git gives a pre-push hook on standard input.'),
      commandLineOnly: true,
    },
    ...BASE_INPUTS,
  },
  outputs: OUTPUTS,
  codes: BRANCH_CODES,

  async run(inputs, context) {
    const configured = (await context.policy.config()).branch ?? {};
    const settings: BranchSettings = {
      pattern: inputs.pattern ?? configured.pattern,
      teams: inputs.teams ?? configured.teams,
      types: inputs.types ?? configured.types,
      exempt: inputs.exempt ?? configured.exempt,
      aliases: configured.aliases,
    };
    const convention = await loadConvention(settings, context);
    const check = (ref: string): Promise<BranchOutcome> => checkRef(ref, convention, settings, context);

    if (context.event?.name === 'merge_group')
      return passed('The branch was checked before it joined the merge queue.');
    if (!inputs['pre-push']) return check(await refToCheck(inputs.branch, context));

    const outcomes = await Promise.all(pushedRefs(String(await readStandardInput())).map(check));
    if (outcomes.length === 1 && outcomes[0]) return outcomes[0];
    const findings = outcomes.flatMap((outcome) => outcome.findings);
    return { ...passed(`Checked ${count(outcomes.length, 'pushed ref')}: ${findings.length} misnamed.`), findings };
  },
});

async function refToCheck(given: string | undefined, { event, checkout }: Context): Promise<string> {
  // `github.ref_name` does not say that it is a tag's.
  if (given !== undefined && event?.ref === `refs/tags/${given}`) return event.ref;
  if (given !== undefined) return /^refs\/(heads|tags)\//.test(given) ? given : `refs/heads/${given}`;
  const { pull_request: pull, workflow_run: run } = event?.payload ?? {};
  const head = pull?.head?.ref ?? run?.head_branch ?? (event && process.env.GITHUB_HEAD_REF);
  if (head) return `refs/heads/${head}`;
  if (event?.ref && /^refs\/(heads|tags)\//.test(event.ref)) return event.ref;
  const current = await checkout.git?.currentBranch();
  if (current !== undefined) return `refs/heads/${current}`;
  const cause = checkout.git ? 'HEAD is detached' : 'This is no git repository';
  throw new CannotRun('invalid-input', `${cause}, so there is no current branch to check. Name one in branch.`);
}

/** Each line is "<local ref> <local id> <remote ref> <remote id>". An id of zeros deletes, which needs no check. */
function pushedRefs(input: string): string[] {
  const updates = input.split('\n').map((line) => line.trim().split(' ').slice(-3));
  return updates.flatMap(([id = '', ref]) => (ref === undefined || /^0+$/.test(id) ? [] : [ref]));
}

async function checkRef(
  ref: string,
  convention: Convention,
  settings: BranchSettings,
  context: Context,
): Promise<BranchOutcome> {
  if (!ref.startsWith('refs/heads/')) return passed(`${quote(ref)} is exempt: it is not a branch.`);
  const name = ref.slice('refs/heads/'.length);
  const { source } = convention.template;
  if (context.event?.payload.deleted && ref === context.event.ref)
    return passed(`${quote(name)} is exempt: it was deleted.`);
  const exemption = await exemptionOf(name, await context.refs.defaultBranch(), settings.exempt ?? []);
  if (exemption) return passed(`${quote(name)} is exempt: ${exemption}.`);

  const parts = partsOf(name, convention);
  if (parts) {
    return { headline: `${quote(name)} follows ${source}.`, findings: [], outputs: { ...NO_PARTS, ...parts } };
  }

  const { problems, suggestion } = diagnose(name, convention);
  const remedy = context.event?.payload.pull_request
    ? `Push it under a valid name and open the pull request from there: git push origin ${shellWord(`HEAD:refs/heads/${suggestion}`)}`
    : `Rename it: git branch -m ${name.startsWith('-') ? '-- ' : ''}${shellWord(name)} ${shellWord(suggestion)}`;
  const message = `The branch ${quote(name)} does not follow ${source}. ${problems.join(' ')}\n${remedy}`;
  return {
    headline: `The branch is misnamed. The nearest valid name is ${suggestion}.`,
    findings: [{ level: 'error', code: 'invalid-branch-name', message }],
    outputs: { ...NO_PARTS, suggestion },
  };
}

function passed(headline: string): BranchOutcome {
  return { headline, findings: [], outputs: NO_PARTS };
}

import { asFieldEdit, changedFields, policyRefusals } from '../../change/changed-fields.js';
import { harmless } from '../../change/describe.js';
import { describeCommit, loggedCommit, shortId } from '../../host/commit-log.js';
import { fileChanges } from '../../host/file-changes.js';
import { gitLineMerge } from '../../host/line-merge.js';
import { compileRules } from '../../kubernetes/lists/rules.js';
import { code } from '../../report/blocks.js';
import { CannotRun } from '../../report/cannot-run.js';
import { hasErrors } from '../../report/finding.js';
import { defineCommand } from '../../runtime/command.js';
import { parentOf, requireCommit, requireMerged } from '../../runtime/commits.js';
import type { Context } from '../../runtime/context.js';
import { deliver, refused } from '../../runtime/delivery/deliver.js';
import { DELIVERY_CODES, DELIVERY_INPUTS, DELIVERY_OUTPUTS } from '../../runtime/delivery/interface.js';
import { loadEditPolicy } from '../../runtime/delivery/policy.js';
import { list, required, text } from '../../runtime/inputs.js';
import { secretFileTest } from '../../secrets/file-uses.js';
import { compilePathGlobs } from '../../text/glob.js';
import { listSome, quote } from '../../text/phrases.js';
import { isWithin } from '../../tree/file-tree.js';
import { REVERT_CODES } from './codes.js';
import { laterCommits } from './later-commits.js';
import { movedResources } from './moved-resources.js';
import { type Reverted, revertFile, type RevertOptions } from './plan.js';
import { undosOf } from './undos.js';

const NAME = 'revert-change';

export default defineCommand({
  name: NAME,
  description: 'Undo one commit and keep all later work, even on neighbouring lines where git revert conflicts.',
  kind: 'task',
  inputs: {
    commit: required(text('The commit to undo. For a merge commit, that is all that it brought in.')),
    paths: list('Directories, files or globs to which the revert is limited. Default: all that the commit changed.'),
    reason: text('Why, for the summary and the pull request.'),
    ...DELIVERY_INPUTS,
  },
  outputs: DELIVERY_OUTPUTS,
  codes: { ...REVERT_CODES, ...DELIVERY_CODES },

  async run(inputs, context) {
    const git = context.checkout.requireGit();
    const selected = selection(inputs.paths, context);
    const rules = compileRules((await context.policy.config()).merge, 'relaxed');
    const commit = await requireCommit(inputs.commit, context);
    const { files, findings } = await revert(commit, inputs.commit, { selected, rules }, context);
    if (hasErrors(findings)) return refused(findings);

    const fields = files.flatMap((file) => changedFields(file, rules));
    const refusals = policyRefusals(await loadEditPolicy(context), files, fields);
    if (refusals.length > 0) return refused(refusals);

    const { subject } = await loggedCommit(git, commit);
    const edited = new Set(files.flatMap(({ path, before, after }) => (before && after ? path : [])));
    const outcome = await deliver(
      {
        command: NAME,
        files,
        fields: fields.filter(({ file }) => edited.has(file)).map(asFieldEdit),
        reasons: inputs.reason ? [inputs.reason] : [],
        title: harmless(`Revert ${shortId(commit)}: ${subject}`),
        topic: `revert ${shortId(commit)}`,
        branchType: 'revert',
        details: [{ type: 'paragraph', text: ['This reverts ', code(commit), `: ${subject}`] }],
      },
      inputs,
      context,
    );
    return { ...outcome, findings: [...outcome.findings, ...findings] };
  },
});

async function revert(
  commit: string,
  given: string,
  { selected, rules }: Pick<RevertOptions, 'selected' | 'rules'>,
  context: Context,
): Promise<Reverted> {
  const { checkout } = context;
  const git = checkout.requireGit();
  const head = await requireMerged(commit, given, context);
  const parent = await parentOf(commit, context);
  if (!parent) throw new CannotRun('invalid-input', `${quote(given)} is the first commit, with nothing to go back to.`);
  const [before, after, now] = await Promise.all([
    checkout.tree(parent),
    checkout.tree(commit),
    checkout.tree(undefined),
  ]);
  const [changes, later] = await Promise.all([fileChanges(git, parent, commit), fileChanges(git, commit, undefined)]);
  const submodules = [...new Set([...before.paths, ...after.paths])]
    .filter((path) => [before.kind(path), after.kind(path)].includes('submodule'))
    .filter((path) => before.contentId(path) !== after.contentId(path))
    .map((path) => ({ from: path, to: path }));

  const undos = undosOf([...changes, ...submodules], later, now, selected);
  if (undos.length === 0) {
    const changed = listSome(changes.flatMap(({ from, to }) => to ?? from ?? []));
    const message = `${shortId(commit)} changed ${changed ? `nothing within paths, only ${changed}` : 'no file'}.`;
    return { files: [], findings: [{ level: 'error', code: 'nothing-to-revert', message }] };
  }
  const options: RevertOptions = {
    trees: { parent: before, commit: after, now },
    rules,
    selected,
    lineMerge: gitLineMerge,
    isSecretFile: secretFileTest(before, after, now),
    laterCommits: (paths) => laterCommits({ commit, head }, paths, context),
    readAt: (id, path) => checkout.readAt(id, path),
    describe: async (id) => describeCommit(await loggedCommit(git, id)),
  };
  const results: Reverted[] = [];
  const movedOutOf = movedResources(later, options.trees);
  for (const undo of undos) {
    context.progress(`Reverting ${undo.now}`);
    const moved = await movedOutOf(undo);
    results.push(moved.length > 0 ? { files: [], findings: moved } : await revertFile(undo, options));
  }
  return { files: results.flatMap(({ files }) => files), findings: results.flatMap(({ findings }) => findings) };
}

function selection(paths: readonly string[] | undefined, { checkout }: Context): (path: string) => boolean {
  const globs = (paths ?? []).map((given) => {
    const path = checkout.pathInTree(given);
    if (path !== undefined) return path;
    throw new CannotRun('invalid-input', `paths has ${quote(given)}, which is outside ${checkout.root}.`);
  });
  const matches = compilePathGlobs(globs);
  return (path) => globs.length === 0 || matches(path) || globs.some((glob) => isWithin(path, glob));
}

import { FAIL_ON, RENDER_CODES } from '../../render/codes.js';
import { CannotRun } from '../../report/cannot-run.js';
import { defineCommand } from '../../runtime/command.js';
import { REF_INPUTS } from '../../runtime/common-inputs.js';
import { choices, flag, list, text } from '../../runtime/inputs.js';
import { NEW_ONLY_INPUT } from '../../runtime/new-only.js';
import { FETCH_INPUTS, withRemotes } from '../../runtime/remotes.js';
import { keepingRenders } from '../../runtime/render-cache.js';
import { diffChange } from './change.js';
import { diffDirectories } from './divergence.js';
import { RENDER_OUTPUTS } from './outcome.js';
import { OutputDirectory } from './output-directory.js';
import { SHARD_INPUT, targetList } from '../../runtime/targets-input.js';

export default defineCommand({
  name: 'render-diff',
  description: 'Render each deployment that a change reaches, and show what changes in its resources.',
  kind: 'check',
  inputs: {
    targets: targetList(
      "The directories to render: paths, the `targets` output of codeowners-path-filter, or a matrix entry's `paths` as JSON. Default: every target that the change reaches or removes.",
    ),
    ...SHARD_INPUT,
    compare: list(
      'Two directories to compare with each other at the head, in place of the base with the head. A release of a chart is `path@environment`.',
    ),
    'fail-on': choices(
      'The warnings that are errors: `namespace-deleted`, `claim-deleted`, `crd-deleted`, `immutable-field`, `all` for those four, `resource-moved`, `not-rendered`, `missing-object` and `release-reinstalled`. Default: `render.fail-on` in the configuration, or none.',
      FAIL_ON,
    ),
    ...NEW_ONLY_INPUT,
    'output-dir': text(
      "A directory for the head's manifests, in `manifests/`, and the whole diff, in `changes.diff`. Secret values are masked in both.",
    ),
    comment: flag('Keep one comment on the pull request up to date. Needs `pull-requests: write`.'),
    'comment-key': text(
      "A name for this job's own comment, such as `matrix.name`, where several jobs comment on one pull request.",
    ),
    ...FETCH_INPUTS,
    ...REF_INPUTS,
  },
  outputs: RENDER_OUTPUTS,
  codes: RENDER_CODES,

  async run(inputs, given) {
    const { targets, shard, compare, 'output-dir': directory } = inputs;
    const [one, other] = compare ?? [];
    if (compare && compare.length !== 2)
      throw new CannotRun('invalid-input', `The input compare takes two directories, not ${compare.length}.`);
    if (compare && targets) throw new CannotRun('invalid-input', 'Give either targets or compare, not both.');
    if (compare && shard) throw new CannotRun('invalid-input', 'Give either shard or compare, not both.');

    const context = await keepingRenders(given, inputs['cache-dir']);
    const output = directory === undefined ? undefined : new OutputDirectory(context.checkout.resolve(directory));
    const outcome = await withRemotes(inputs, context, (remotes) =>
      one && other
        ? diffDirectories(context, [one, other], remotes, output)
        : diffChange(context, inputs, remotes, output),
    );
    if (!inputs.comment) return outcome;
    const { commentOn } = await import('./comment.js');
    const topic = compare ? 'render-diff-compare' : 'render-diff';
    const warnings = await commentOn(outcome, topic, inputs['comment-key'], context);
    return { ...outcome, findings: [...outcome.findings, ...warnings] };
  },
});

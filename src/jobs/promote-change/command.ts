import { asFieldEdit, type ChangedField, policyRefusals } from '../../change/changed-fields.js';
import { harmless } from '../../change/describe.js';
import type { Build } from '../../change/overlay/builds.js';
import type { FieldEdit } from '../../change/proposal.js';
import { Environments } from '../../environments/environments.js';
import { Stages } from '../../environments/stages.js';
import { type LoggedCommit, shortId } from '../../host/commit-log.js';
import { gitLineMerge } from '../../host/line-merge.js';
import { once } from '../../host/once.js';
import { compileRules } from '../../kubernetes/lists/rules.js';
import { type Block, code } from '../../report/blocks.js';
import { CannotRun } from '../../report/cannot-run.js';
import { type Finding, hasErrors } from '../../report/finding.js';
import { defineCommand } from '../../runtime/command.js';
import type { Context } from '../../runtime/context.js';
import { deliver, refused } from '../../runtime/delivery/deliver.js';
import { DELIVERY_CODES, DELIVERY_INPUTS, DELIVERY_OUTPUTS } from '../../runtime/delivery/interface.js';
import { loadEditPolicy } from '../../runtime/delivery/policy.js';
import { loadGraph } from '../../runtime/graphs.js';
import { flag, list, required, text } from '../../runtime/inputs.js';
import { overlayBuilder } from '../../runtime/renderer.js';
import { secretFileTest } from '../../secrets/file-uses.js';
import { FieldPathError } from '../../yaml/field-path.js';
import { steadyTree } from '../../tree/steady-tree.js';
import { PROMOTE_CODES, type PromoteCode } from './codes.js';
import { commitsIn, commitsSetting, rangeOf } from './origins.js';
import { planPromotion } from './plan.js';
import { routeOf } from './route.js';
import { Selection } from './selection.js';

const NAME = 'promote-change';
const NO_IMAGE_DIFFERS =
  'No image differs, and no chart version or OCI tag. To carry anything else, give fields or commit.';

export default defineCommand({
  name: NAME,
  description: "Carry images, chosen fields or a commit to a service's next environment, and keep what is its own.",
  kind: 'task',
  inputs: {
    from: required(text('The source: a Kustomize overlay, or a Helm values file.')),
    to: required(text('The destination, of the same sort. No file outside it changes.')),
    fields: list(
      'Field paths to carry, with wildcards. The word `images` stands for all images. Default: images, chart versions and OCI tags or, with `commit`, all that it changed.',
    ),
    commit: text('One commit, or a range `a..b`. Only what it changed under `from` is carried, by three-way merge.'),
    'allow-skip': flag('Promote even if `to` is not the stage after `from`.'),
    reason: text('Why, for the summary and the pull request.'),
    ...DELIVERY_INPUTS,
  },
  outputs: DELIVERY_OUTPUTS,
  codes: { ...PROMOTE_CODES, ...DELIVERY_CODES },

  async run(inputs, context) {
    const { checkout, policy } = context;
    const selection = selectionOf(inputs.fields, inputs.commit);
    const [tree, config] = await Promise.all([checkout.tree(undefined).then(steadyTree), policy.config()]);
    const route = await routeOf(inputs, tree, context);
    const stages = new Stages(route, new Environments(config.environments, config.scope?.production));
    if (stages.objection && !inputs['allow-skip'])
      return refused<PromoteCode>([
        { level: 'error', code: 'skipped-stage', message: `${stages.objection}, or set allow-skip.` },
      ]);

    const range = inputs.commit === undefined ? undefined : await rangeOf(inputs.commit, context);
    const [old, next] = range
      ? await Promise.all([checkout.tree(range.old), checkout.tree(range.next)])
      : [undefined, tree];
    const { files, fields, findings } = await planPromotion(
      tree,
      {
        ...{ route, stages, selection, old, next },
        overwrite: !range,
        rules: compileRules(config.merge, 'relaxed'),
        lineMerge: gitLineMerge,
        isSecretFile: secretFileTest(tree, next, old ?? tree),
      },
      builder(context),
      once(() => loadGraph(context, undefined)),
    );
    if (hasErrors(findings)) return refused(findings);
    const refusals = policyRefusals(await loadEditPolicy(context), files, fields);
    if (refusals.length > 0) return refused(refusals);

    const commits = await (range ? commitsIn(range, route.from, context) : commitsSetting(fields, route.from, context));
    const outcome = await deliver(
      {
        command: NAME,
        files,
        fields: rowsOf(fields, route.to),
        reasons: inputs.reason ? [inputs.reason] : [],
        title: harmless(`Promote ${route.from} to ${route.to}`),
        topic: ['promote', route.to, ...(range ? [shortId(range.next)] : []), ...(inputs.fields ?? [])].join(' '),
        details: detailsOf(commits, inputs.mode === 'pull-request' ? findings : []),
      },
      inputs,
      context,
    );
    const imagesOnly = !range && !inputs.fields?.length;
    const idle = findings.length > 0 ? 'Nothing was changed.' : imagesOnly ? NO_IMAGE_DIFFERS : outcome.headline;
    const headline = files.length === 0 ? idle : outcome.headline;
    return { ...outcome, headline, findings: [...outcome.findings, ...findings] };
  },
});

function selectionOf(fields: readonly string[] | undefined, commit: string | undefined): Selection {
  try {
    if (fields?.length) return new Selection(fields);
    return commit === undefined ? new Selection(['images'], true) : new Selection();
  } catch (error) {
    throw error instanceof FieldPathError ? new CannotRun('invalid-input', `fields: ${error.message}`) : error;
  }
}

/** Without kustomize, a promotion can still carry what is written in the overlay's own files. */
function builder(context: Context): Build {
  const build = overlayBuilder(context);
  return (tree, source) =>
    build(tree, source).catch((error: unknown) => {
      if (error instanceof CannotRun && error.finding.code === 'missing-program') return { failure: error.message };
      throw error;
    });
}

/** A rendered field that several files change together is listed once, under the overlay. */
function rowsOf(fields: readonly ChangedField[], overlay: string): FieldEdit[] {
  const rows = new Map<string, FieldEdit>();
  for (const row of fields.map(asFieldEdit)) {
    const key = JSON.stringify({ ...row, file: undefined });
    rows.set(key, rows.has(key) ? { ...row, file: overlay } : row);
  }
  return [...rows.values()];
}

function detailsOf(commits: readonly LoggedCommit[], findings: readonly Finding[]): Block[] {
  const sections = [
    ['From these commits:', commits.map(({ id, subject }) => [code(id), ` ${subject}`])],
    ['Take note:', findings.map(({ message }) => message)],
  ] as const;
  return sections.flatMap(([text, items]): Block[] =>
    items.length === 0
      ? []
      : [
          { type: 'paragraph', text },
          { type: 'list', items },
        ],
  );
}

// Every workflow, in the repository or in the docs, is linted and held to the actions' real inputs.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { reviewsWorkflow } from '../../src/jobs/init/approvals.js';
import { starterWorkflow } from '../../src/jobs/init/workflow.js';
import { fencedBlocks } from '../support/docs.js';
import { directory, PROJECT, read } from '../support/repository.js';
import { run } from '../support/run.js';

const files = ['.github/workflows', 'examples/infra-repo/.github/workflows'].flatMap((dir) =>
  readdirSync(join(PROJECT, dir)).map((name) => ({ place: `${dir}/${name}`, text: read(PROJECT, `${dir}/${name}`) })),
);
const starters = Object.entries({
  'no config': {},
  'ci/policy.yml': { config: 'ci/policy.yml', renders: true, branch: {} },
  'every step': {
    ...{ renders: true, fetches: true, needsHelmfile: true, needsApp: true },
    branch: { pattern: '<type>/<description>', types: ['feat', 'hotfix'], exempt: ['*-patch-[0-9]*', 'copilot/**'] },
  },
}).flatMap(([name, plan]) => [
  { place: `init with ${name}`, text: starterWorkflow(plan) },
  { place: `init's reviews with ${name}`, text: reviewsWorkflow(plan) },
]);
const workflows = [...files, ...starters, ...fencedBlocks('yaml').filter(({ text }) => /^\s*(- )?uses:/m.test(text))];

/** Users may pin trunkguard by tag; every other action must be pinned to a commit. */
const ZIZMOR =
  'rules:\n  unpinned-uses:\n    config:\n      policies:\n        trunkguard/*: ref-pin\n        "*": hash-pin\n';

const actions = Object.fromEntries(
  [
    'action.yml',
    ...readdirSync(join(PROJECT, 'actions')).flatMap((name) => [
      `actions/${name}/action.yml`,
      `actions/${name}/index.js`,
    ]),
  ].map((file) => [file, read(PROJECT, file)]),
);

test.each(workflows)('$place', async ({ text }) => {
  expect(parse(text)).toHaveProperty('jobs');
  const workflow = '.github/workflows/workflow.yml';
  const zizmor = await run('zizmor', ['--offline', '--quiet', '--config', 'zizmor.yml', workflow], {
    cwd: directory({ [workflow]: text, 'zizmor.yml': ZIZMOR }),
  });
  expect(zizmor, zizmor.stdout + zizmor.stderr).toMatchObject({ exit: 0 });

  // actionlint checks inputs and outputs only of actions that are local.
  const local = text.replace(/trunkguard\/trunkguard\/?([\w/-]*)@v1/g, './$1');
  const actionlint = await run('actionlint', ['-oneline', workflow], {
    cwd: directory({
      ...actions,
      '.github/workflows/ci.yml': read(PROJECT, '.github/workflows/ci.yml'),
      [workflow]: local,
      '.git/HEAD': '',
    }),
  });
  expect(actionlint).toMatchObject({ exit: 0, stdout: '' });
});

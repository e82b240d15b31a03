import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commit, git, repository } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const app = (name) => `kind: Deployment\nmetadata:\n  name: ${name}\nspec:\n  replicas: 1\n  paused: false\n`;

test.each(['--no-sparse-index', '--sparse-index'])('files outside the checkout are read from git: %s', async (flag) => {
  const dir = repository({
    '.github/trunkguard.yml': 'edit:\n  deny:\n    - {files: [in/*], fields: [spec.paused]}\n',
    'in/a.yaml': app('a'),
    'out/b.yaml': app('b'),
  });
  const added = commit(dir, { 'out/merge.sh': 'gh pr merge 1\n' });
  git(dir, 'sparse-checkout', 'set', '--cone', flag, 'in');
  const edit = (name, field, mode = 'write') =>
    trunkguard(dir, 'apply-field-change', {
      mode,
      change: { kind: 'Deployment', name, field_path: field, new_value: 2 },
    });

  expect((await trunkguard(dir, 'assert-no-merge-call')).errors).toEqual(['cli-merge']);
  expect((await edit('a', 'spec.paused')).errors).toEqual(['not-allowed']);
  expect((await edit('b', 'spec.replicas', 'preview')).outputs.files).toEqual(['out/b.yaml']);
  const findings = [{ code: 'write-failed', message: expect.stringContaining('git sparse-checkout add out') }];
  expect(await edit('b', 'spec.replicas')).toMatchObject({ exit: 2, findings });
  expect(await trunkguard(dir, 'revert-change', { commit: added })).toMatchObject({ exit: 2, findings });
  expect(existsSync(`${dir}/out`)).toBe(false);
  expect((await edit('a', 'spec.replicas')).exit).toBe(0);
});

// The job `smoke` of the project's own CI, under act. Only its Linux entry can run here.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { act } from '../support/act.js';
import { branch, commit, PROJECT, pullRequest, repository, shallowCheckout } from '../support/repository.js';

test('the built actions pass the smoke job on Linux', async () => {
  const origin = repository();
  for (const name of ['.github', '.gitattributes', 'action.yml', 'package.json', 'actions', 'dist', 'examples'])
    cpSync(join(PROJECT, name), join(origin, name), { recursive: true });
  commit(origin);
  branch(origin, 'docs/readme', { 'README.md': 'Text\n' });
  const event = pullRequest(origin, 'docs/readme');
  const flags = ['--job', 'smoke', '--matrix', 'os:ubuntu-latest'];
  const { jobs, log } = await act(shallowCheckout(origin, event.sha), 'ci.yml', event, { flags });
  expect(jobs, log).toEqual({ smoke: 'success' });
  expect(log).toContain('Success - Main Check the results');
});

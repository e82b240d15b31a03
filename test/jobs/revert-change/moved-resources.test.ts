import { expect, test } from 'vitest';
import { commit, repository } from '../../support/repository.js';
import { trunkguard } from '../../support/run.js';

const SERVICE = 'kind: Service\nmetadata: {name: api}\n';
const map = (mode) => `kind: ConfigMap\nmetadata: {name: extra}\ndata: {mode: ${mode}}\n`;
const both = (mode) => `${SERVICE}---\n${map(mode)}`;

async function revertSecond(first, second, third) {
  const dir = repository(first);
  const bad = commit(dir, second);
  commit(dir, third);
  return trunkguard(dir, 'revert-change', { commit: bad });
}

test.each([
  ['added', SERVICE, both('slow'), { 'all.yaml': SERVICE, 'new/extra.yaml': map('slow') }],
  ['changed', both('slow'), both('fast'), { 'all.yaml': SERVICE, 'extra.yaml': map('fast') }],
  ['deleted', both('slow'), SERVICE, { 'extra.yaml': map('slow') }],
])(
  'a resource that the commit %s, and that is now in another file, is a conflict',
  async (did, first, second, third) => {
    const findings = [{ code: 'conflict', message: expect.stringMatching(`${did} in all.yaml.*extra.yaml`) }];
    expect(await revertSecond({ 'all.yaml': first }, { 'all.yaml': second }, third)).toMatchObject({
      exit: 1,
      findings,
    });
  },
);

test('the same name in another environment is no move', async () => {
  const start = { 'dev/all.yaml': SERVICE, 'prod/all.yaml': both('slow') };
  const later = { 'dev/all.yaml': SERVICE, 'prod/all.yaml': both('fast') };
  expect((await revertSecond(start, { 'dev/all.yaml': both('slow') }, later)).exit).toBe(0);
  expect((await revertSecond(start, { 'prod/all.yaml': SERVICE }, { 'qa/extra.yaml': map('slow') })).exit).toBe(0);
});

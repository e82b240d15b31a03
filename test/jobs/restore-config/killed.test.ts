import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CREDENTIALS as env, fakeBucket } from '../../support/bucket.js';
import { cleanEnv, directory } from '../../support/repository.js';
import { CLI, trunkguard } from '../../support/run.js';

async function stored(faults = {}) {
  const { inputs } = await fakeBucket(faults);
  const backup = { ...inputs, name: 'shop', source: 'state', commit: 'abcdef1', 'kms-key': 'key' };
  await trunkguard(directory({ state: 'x' }), 'backup-config', backup, { env });
  return (out) => ({ ...inputs, name: 'shop', 'output-dir': out });
}

test('the next restore removes what a killed one staged', async () => {
  const into = await stored({ GET: [() => child.kill('SIGKILL')] });
  const out = directory();
  const flags = Object.entries(into(out)).map(([name, value]) => `--${name}=${value}`);
  const child = spawn(process.execPath, [CLI, 'restore-config', ...flags], { cwd: directory(), env: cleanEnv(env) });
  await once(child, 'exit');
  expect(readdirSync(out)).toEqual([expect.stringMatching(/^\.trunkguard-/)]);
  expect(await trunkguard(directory(), 'restore-config', into(out), { env })).toMatchObject({ exit: 0 });
  expect(readdirSync(out)).toEqual(['state']);
});

test("a running restore's staging directory stays, but not an old one whose process id is in use again", async () => {
  const into = await stored();
  const [running, old] = [Date.now(), 1].map((time) => `.trunkguard-${process.pid}-${time}-0.tmp`);
  const out = directory({ [`${running}/archive`]: '', [`${old}/archive`]: '' });
  const { exit, findings } = await trunkguard(directory(), 'restore-config', into(out), { env });
  expect([exit, readdirSync(out)]).toEqual([2, [running]]);
  expect(findings[0].message).toContain(running);
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { directory, read } from '../support/repository.js';
import { CLI, run, trunkguard } from '../support/run.js';

const change = (field_path) => ({ file: 'a.yaml', field_path, new_value: 2 });

/** Sets `a`, while another process sets `b` at the first call of `at` whose path matches. */
async function overtaken(at, pattern) {
  const dir = directory({ 'a.yaml': 'a: 1\nb: 1\n' });
  const args = (key) => [CLI, 'apply-field-change', '--json', '--change', JSON.stringify(change(key))];
  const preload = `const fs = require('node:fs'), real = fs.${at};
    fs.${at} = (path, ...rest) => {
      if (${pattern}.test(path) && !globalThis.other) {
        globalThis.other = require('node:child_process').spawnSync(process.execPath, ${JSON.stringify(args('b'))});
        process.stderr.write(other.stdout);
      }
      return real(path, ...rest);
    };
    require('node:module').syncBuiltinESMExports();`;
  const hook = join(directory({ 'hook.cjs': preload }), 'hook.cjs');
  const { stdout, stderr } = await run(process.execPath, ['--require', hook, ...args('a')], { cwd: dir });
  const codes = [stdout, stderr].map((report) => JSON.parse(report).findings.map(({ code }) => code));
  return [codes, read(dir, 'a.yaml'), readdirSync(dir)];
}

test('a run whose file changed after it was read is refused', async () => {
  expect(await overtaken('writeFileSync', /\.lock$/)).toEqual([
    [['concurrent-change'], []],
    'a: 1\nb: 2\n',
    ['a.yaml'],
  ]);
});

test('no run gets between the check and the write of another', async () => {
  const expected = [[[], ['concurrent-change']], 'a: 2\nb: 1\n', ['a.yaml']];
  expect(await overtaken('renameSync', /^(?!.*trunkguard-\w{6}[\\/])/)).toEqual(expected);
});

test('an old claim from another machine is cleared away', async () => {
  const dir = directory({ 'a.yaml': 'a: 1\n', [`.trunkguard-0123abcd-1-${Date.now() - 600_000}.lock`]: '' });
  expect(await trunkguard(dir, 'apply-field-change', { change: change('a') })).toMatchObject({ exit: 0 });
  expect(readdirSync(dir)).toEqual(['a.yaml']);
});

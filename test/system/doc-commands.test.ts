// The docs' `sh` blocks run as written in a clone of the example. Commands that need a cluster, a store or a commit
// of the reader's stand in `text` blocks, and are held to the real flags.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/jobs/index.js';
import { fencedBlocks } from '../support/docs.js';
import { directory, exampleRepository, git, write } from '../support/repository.js';
import { CLI, run } from '../support/run.js';

/** Runs a program in a clone of the example, with trunkguard on PATH. */
function inExample(program, args) {
  const [cwd, bin] = [directory(), directory({ trunkguard: `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n` })];
  chmodSync(join(bin, 'trunkguard'), 0o755);
  git(cwd, 'clone', '--quiet', exampleRepository(), '.');
  git(cwd, 'branch', 'my-branch');
  write(cwd, { 'base.yaml': 'a: 1\nb: 1\n', 'ours.yaml': 'a: 2\nb: 1\n', 'theirs.yaml': 'a: 1\nb: 2\n' });
  return run(program, args, { cwd, env: { PATH: `${bin}:${process.env.PATH}` } });
}

test.each(fencedBlocks('sh'))('$place runs', async ({ text }) => {
  const result = await inExample('sh', ['-e', '-c', text]);
  expect(result.exit, result.stdout + result.stderr).toBe(0);
});

test.each(fencedBlocks('js'))('$place gives an agent its diff, or the reason for a refusal', async ({ text }) => {
  const change = { kind: 'HorizontalPodAutoscaler', name: 'payments', new_value: 20 };
  const calls = ['spec.maxReplicas', 'spec.most'].map(
    (field_path) => `console.log(proposeChange('${JSON.stringify({ ...change, field_path })}'));`,
  );
  const { stdout } = await inExample(process.execPath, ['--input-type=module', '--eval', text + calls.join('')]);
  expect(stdout).toMatch(/^\+ {2}maxReplicas: 20$[^]*^field-not-found: /m);
});

test.each(fencedBlocks('hcl'))('$place is well-formed', async ({ text }) => {
  expect(await run('tofu', ['fmt', '-'], { input: text, env: { CHECKPOINT_DISABLE: '1' } })).toMatchObject({
    exit: 0,
    stdout: text,
  });
});

const mentioned = fencedBlocks('text').flatMap(({ place, text }) =>
  [...text.replaceAll('\\\n', ' ').matchAll(/(?:^|exec |\$ |\| )trunkguard ([a-z-]+)(.*)/gm)].map(([, name, rest]) => ({
    place,
    name,
    rest,
  })),
);

test.each(mentioned)('$place: $name has these flags', async ({ name, rest }) => {
  const { inputs } = await COMMANDS[name]();
  const flags = [...rest.matchAll(/ --([a-z-]+)/g)].map(([, flag]) => flag);
  expect([...Object.keys(inputs), 'json']).toEqual(expect.arrayContaining(flags));
});

import { expect, test } from 'vitest';
import { contextOf } from '../support/rendering.js';

test.each([
  ['holds a NUL character', 'hunter2\0'],
  ['is too long for a command line', 'x'.repeat(4_000_000)],
])('a value that %s fails the one render', async (fault, value) => {
  const { tree, sandbox } = contextOf({});
  expect(await sandbox.run({ tree, program: 'git', args: ['version', value], inputs: [] })).toEqual({
    failure: `A value for git ${fault}.`,
  });
});

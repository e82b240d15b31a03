import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scanTree } from '../../../src/jobs/assert-no-merge-call/scan.js';
import { memoryTree } from '../../support/memory-tree.js';

const PATHS = [
  'a.sh',
  'a.ps1',
  'a.rb',
  'a.cs',
  'a.js',
  'a.py',
  'a.go',
  'a.java',
  'a.rs',
  'a.yml',
  'Makefile',
  'Dockerfile',
];
const PIECES = [
  ...'"\'`$(){}[]<>|&;#\\\n =.,:@%/?*+',
  ...'<<A A $( ${ case in esac if fi def end do new f x => #{ @{'.split(' '),
];
const HINT = 'gh pr merge 1\n';

async function scan(path, text) {
  const tree = memoryTree({ [path]: text });
  return (await scanTree(tree, tree.paths, { defaultBranch: 'main' }, () => undefined)).inspected.get(path);
}

test.each(PATHS)('%s: any text is read to its end', async (path) => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 80, size: 'max' });
  await fc.assert(
    fc.asyncProperty(texts, async (pieces) => void expect(await scan(path, HINT + pieces.join(''))).toBeDefined()),
    { seed: 1, numRuns: 150 },
  );
});

test('what follows a command in a shell script never hides it', async () => {
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...PIECES)), async (pieces) => {
    expect((await scan('a.sh', HINT + pieces.join(''))).hits[0]).toMatchObject({ code: 'cli-merge', line: 1 });
  });
  await fc.assert(property, { seed: 1 });
});

test.each(['a.sh', 'a.ps1', 'a.rb', 'a.cs', 'a.js'])('%s: nesting past the limit is reported', async (path) => {
  const result = await scan(path, `${'x $( '.repeat(20_000)}${HINT}`);
  expect(result === 'too-deep' || result.parseErrorLine === 1).toBe(true);
});

test('values and wrappers that double at each step stay bounded', async () => {
  const doubling = Array.from(
    { length: 200 },
    (_, n) => `a="$a$a"; b=("\${b[@]}" "\${b[@]}" x); f${n}() { f${n + 1}; f${n + 1}; }`,
  );
  expect((await scan('a.sh', `a=x\n${doubling.join('\n')}\n${HINT}`)).hits).toMatchObject([{ line: 202 }]);
});

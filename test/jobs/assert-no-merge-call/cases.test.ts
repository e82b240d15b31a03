// Each case in cases/ starts with "=== PATH CODE:LINE…". A "?" marks a warning, and a case with no code must pass.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { judgeScan } from '../../../src/jobs/assert-no-merge-call/findings.js';
import { scanTree } from '../../../src/jobs/assert-no-merge-call/scan.js';
import { memoryTree } from '../../support/memory-tree.js';

async function found(path, content) {
  const tree = memoryTree({ [path]: content });
  const scan = await scanTree(tree, tree.paths, { defaultBranch: 'main' }, () => undefined);
  expect(scan.read).toBe(1);
  return judgeScan(scan, {}).findings.map(({ code, line, level }) => `${code}:${line}${level === 'error' ? '' : '?'}`);
}

describe.each(readdirSync(new URL('cases', import.meta.url)))('%s', (file) => {
  const source = readFileSync(new URL(`cases/${file}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
  const cases = source
    .split(/^=== /m)
    .slice(1)
    .map((entry) => [entry.split('\n', 1)[0], entry.slice(entry.indexOf('\n') + 1)]);

  test.each(cases)('%s (%#)', async (head, text) => {
    const [path, ...expected] = head.split(' ');
    expect(await found(path, text)).toEqual(expected);
    const fromWindows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
    expect(await found(path, fromWindows)).toEqual(expected);
    expect(await found(path, Buffer.from(fromWindows, 'utf16le'))).toEqual(expected);
  });
});

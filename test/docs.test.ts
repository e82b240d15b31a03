import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { parseConfig } from '../src/runtime/config/parse.js';
import { fencedBlocks, PAGES } from './support/docs.js';
import { PROJECT, read } from './support/repository.js';

test.each(fencedBlocks('yaml').filter(({ text }) => text.startsWith('# .github/trunkguard.yml\n')))(
  'the configuration at $place is valid',
  async ({ text }) => {
    expect(Object.keys(await parseConfig(Buffer.from(text), 'trunkguard.yml'))).not.toEqual([]);
  },
);

function tokensOf(page, type) {
  const tokens = [];
  marked.walkTokens(marked.lexer(read(PROJECT, page)), (token) => void (type.test(token.type) && tokens.push(token)));
  return tokens;
}

const anchorsOf = (page) =>
  tokensOf(page, /^heading$/).map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const broken = tokensOf(page, /^(link|image)$/)
    .map(({ href }) => href)
    .filter((href) => {
      const [file, anchor] = href.split('#');
      const target = file ? join(dirname(page), file) : page;
      return (
        !/^\w+:/.test(href) && !(existsSync(join(PROJECT, target)) && (!anchor || anchorsOf(target).includes(anchor)))
      );
    });
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  const linked = tokensOf('README.md', /^link$/).map(({ href }) => href.split('#')[0]);
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});

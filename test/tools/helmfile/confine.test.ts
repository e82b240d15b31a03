import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Stop } from '../../../src/tools/helmfile/evaluation.js';
import { ANSWERS } from '../../../src/tools/helmfile/templates/answers.js';
import { confine } from '../../../src/tools/helmfile/templates/confine.js';
import { COMPUTING } from '../../../src/tools/helmfile/templates/functions.js';
import { piecesOf } from '../../../src/tools/helmfile/templates/tokens.js';

const confined = (text) => confine(piecesOf(text), 'a.gotmpl');

test('text, strings and fields that only look like calls are kept', () => {
  const text = 'exec {{- .Values.exec | default "}} exec" | quote -}} {{ `{{ exec }}` }} {{ -1.5 }}';
  expect(confined(text)).toBe(text);
});

test('a function that is not listed is refused', () => {
  expect(() => confined('{{ toYml . }}')).toThrow('unknown function');
  expect([...ANSWERS.keys(), 'tpl', 'call'].filter((name) => COMPUTING.has(name))).toEqual([]);
});

test('whatever the text, only computing functions are left', () => {
  const part = fc.constantFrom(...'{{ }} {{- -}} { /* */ " ` \\ ( ) | . $ 1 exec tpl readFile'.split(' '), ' ', '\n');
  const check = (parts) => {
    let text = '';
    try {
      text = confined(`{{ ${parts.join('')} }}`);
    } catch (error) {
      expect(error).toBeInstanceOf(Stop);
    }
    const tokens = piecesOf(text).flatMap((piece) => (typeof piece === 'string' ? [] : piece.tokens));
    expect(tokens.filter(({ kind, text }) => kind === 'word' && !COMPUTING.has(text))).toEqual([]);
  };
  fc.assert(fc.property(fc.array(part), check), { numRuns: 3000 });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conventionOf, partsOf } from '../../src/branch/convention.js';
import { diagnose } from '../../src/jobs/validate-branch-name/diagnose.js';
import { Codeowners } from '../../src/owners/codeowners.js';

const standard = conventionOf({}, undefined);

test.each([
  [{}, 'payments/feat/add-read-replica', { team: 'payments', type: 'feat', description: 'add-read-replica' }],
  [{}, 'data-eng2/ci/JIRA_12.v2', { team: 'data-eng2', type: 'ci', description: 'JIRA_12.v2' }],
  [{ pattern: '<type>/<description>' }, 'fix/retry', { type: 'fix', description: 'retry' }],
  [
    { pattern: '<team>-<type>-<description>' },
    'data-eng-fix-ci-test',
    { team: 'data-eng', type: 'fix', description: 'ci-test' },
  ],
  [{ pattern: 'v1.x/<description>' }, 'v1.x/a', { description: 'a' }],
  [{ pattern: 'v1.x/<description>' }, 'v1-x/a', undefined],
  [{ types: ['c++'] }, 'a/c++/b', { team: 'a', type: 'c++', description: 'b' }],
])('%j reads %s', (settings, name, parts) => {
  expect(partsOf(name, conventionOf(settings, undefined))).toEqual(parts);
});

test.each([
  ['payments/feature/x', 'payments/feat/x', 'The type "feature"'],
  ['payments/bugfix/x', 'payments/fix/x', 'The type "bugfix"'],
  ['payments/FIX/x', 'payments/fix/x', 'The type "FIX"'],
  ['Payments/feat/x', 'payments/feat/x', 'The team "Payments"'],
  ['payments/bump-chart', 'payments/chore/bump-chart', 'The type is missing'],
  ['fix/retry', 'team/fix/retry', 'The team is missing'],
  ['feat/payments/x', 'payments/feat/x', 'not in that order'],
  ['payments/feat/db/replica', 'payments/feat/db-replica', 'The description "db/replica"'],
  ['payments/feat/añadir', 'payments/feat/anadir', 'The description'],
  ['payments/feat/$(id);x', 'payments/feat/id-x', 'The description'],
  ['payments/feat/', 'payments/feat/change', 'The description is missing'],
  ['payments/feat/x\n', 'payments/feat/x', 'The description'],
  ['payments/feat/a..b.lock', 'payments/feat/a.b-lock', 'git does not allow'],
])('%j becomes %s', (name, suggestion, problem) => {
  expect(partsOf(name, standard)).toBeUndefined();
  expect(diagnose(name, standard)).toEqual({ suggestion, problems: [expect.stringContaining(problem)] });
});

test('teams come from CODEOWNERS, with aliases for those that are there', () => {
  const codeowners = new Codeowners('CODEOWNERS', '* @org/Payments-Team @someone a@example.com\n/x @org/sre\n');
  const convention = conventionOf({ teams: 'codeowners', aliases: { pay: 'payments', old: '@org/gone' } }, codeowners);
  expect(convention.teams).toEqual(['pay', 'payments', 'payments-team', 'sre']);
  expect(diagnose('paymnets/feat/x', convention).suggestion).toBe('payments/feat/x');
});

test('a suggestion is always valid', () => {
  const piece = fc.oneof(
    fc.constantFrom('/', '-', '.', '.lock', 'feat', 'Fix', 'a'.repeat(130)),
    fc.string({ unit: 'grapheme' }),
  );
  const pattern = fc.constantFrom(undefined, '<type>/<description>', 'teams/<team>/<description>-<type>');
  const property = fc.property(fc.array(piece), pattern, (pieces, source) => {
    const convention = conventionOf({ pattern: source }, undefined);
    expect(partsOf(diagnose(pieces.join(''), convention).suggestion, convention)).toBeDefined();
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

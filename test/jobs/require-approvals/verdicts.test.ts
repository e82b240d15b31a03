import { expect, test } from 'vitest';
import { judge, stancesOf } from '../../../src/jobs/require-approvals/verdicts.js';

const pull = { author: 'Author', head: 'new' };
const review = (state, more = {}) => ({ person: 'Dev', state, commit: 'new', time: '2026-01-02T00:00:00Z', ...more });

test.each([
  ['an approval', [review('APPROVED')], 'approves'],
  ['a comment after it', [review('APPROVED'), review('COMMENTED'), review('PENDING')], 'approves'],
  ['an approval after a request for changes', [review('CHANGES_REQUESTED'), review('APPROVED')], 'approves'],
  ['a request for changes after an approval', [review('APPROVED'), review('CHANGES_REQUESTED')], 'objects'],
  ['a request for changes before a push', [review('CHANGES_REQUESTED', { commit: 'old' })], 'objects'],
  ['an approval before a push', [review('APPROVED', { commit: 'old' })], 'stale'],
  ['an approval of a commit that is gone', [review('APPROVED', { commit: undefined })], 'stale'],
  ['a dismissed review after an approval', [review('APPROVED'), review('DISMISSED')], undefined],
])('%s', (_, reviews, stance) => expect(stancesOf(reviews, pull).get('dev')).toBe(stance));

test('the author and a bot have no say', () => {
  expect(
    stancesOf([review('APPROVED', { person: 'author' }), review('APPROVED', { person: undefined })], pull).size,
  ).toBe(0);
});

test('an approval that GitHub moved to a force-pushed head is stale', () => {
  const after = (push) => stancesOf([review('APPROVED')], pull, push).get('dev');
  expect(['2026-01-01T00:00:00Z', '2026-01-03T00:00:00Z'].map(after)).toEqual(['approves', 'stale']);
});

const needs = [{ owners: ['@a/one', '@a/two'] }, { owners: ['@a/three'] }, { owners: [] }];

test.each([
  ['one of several owners is enough', { approves: ['@a/two', '@a/three'] }, [], []],
  ['each target needs its own', { approves: ['@a/one'] }, [], [['@a/three']]],
  ['any owner can object', { approves: ['@a/two', '@a/three'], objects: ['@a/one'] }, [], [['@a/one']]],
  [
    'a team that is split has not approved',
    { approves: ['@a/one', '@a/three'], objects: ['@a/three'] },
    [],
    [['@a/three']],
  ],
  ['one team may approve for all', { approves: ['@a/sre'] }, ['@a/sre'], []],
  ['but not over an objection', { approves: ['@a/sre'], objects: ['@a/two'] }, ['@a/sre'], [['@a/two']]],
])('%s', (_, stances, forAll, missing) => {
  const who = (owner, stance) => (stances[stance]?.includes(owner) ? ['dev'] : []);
  expect(judge(needs, forAll, who).gaps.map(({ owners }) => owners)).toEqual(missing);
});

import { expect, test } from 'vitest';
import { causeFindings } from '../../../src/jobs/replay/summary.js';
import { Tally } from '../../../src/jobs/replay/tally.js';

test('a commit that was not all rendered passes, with a warning that names the setting', () => {
  const tally = new Tally();
  const findings = [{ level: 'warning', code: 'not-rendered', message: 'It needs a remote chart.' }];
  const verdict = tally.add({ id: 'a'.repeat(40), subject: 'Bump' }, [
    { check: 'render-diff', status: 'passed', findings },
  ]);
  expect(verdict).toBe('passed');
  expect(causeFindings(tally, true)).toEqual([
    {
      level: 'warning',
      code: 'not-rendered',
      message: expect.stringMatching(/1 commit.*remote chart.*--fetch.*render\.fetch-from/s),
    },
  ]);
});

test('a target that stops rendering is answered by fetching before skipping', () => {
  const tally = new Tally();
  const findings = [{ level: 'error', code: 'render-failed', message: 'Now it needs a remote chart.' }];
  tally.add({ id: 'a'.repeat(40), subject: 'Add redis' }, [{ check: 'render-diff', status: 'failed', findings }]);
  expect(causeFindings(tally, true)[0].message).toMatch(/To allow it: .*--fetch.*render\.skip/);
});

// render-diff on a base that 200 overlays share, beside a shell loop that builds both sides and runs diff.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { commit, directory, git, PROJECT, race, repository, runOnce, trunkguard } from '../measure.mjs';

const OVERLAYS = 200;
const LOOP = `
for overlay in overlays/*; do
  kustomize build "$BASE/$overlay" > "$BASE/before"
  kustomize build "$overlay" > "$BASE/after"
  diff "$BASE/before" "$BASE/after"
done
true`;

function overlays() {
  const overlay = (index) => [
    `overlays/team-${index}/kustomization.yaml`,
    `namespace: team-${index}\nnamePrefix: t${index}-\nresources:\n  - ../../services/checkout/base\n`,
  ];
  return Object.fromEntries(Array.from({ length: OVERLAYS }, (_, index) => overlay(index)));
}

export default function measure() {
  const [cwd, base] = [repository(overlays()), directory(overlays())];
  for (const part of ['services/checkout/base', 'platform-modules'])
    for (const side of [cwd, base])
      cpSync(join(PROJECT, 'examples/infra-repo', part), join(side, part), { recursive: true });
  commit(cwd, {});
  const file = 'services/checkout/base/deployment.yaml';
  commit(cwd, { [file]: readFileSync(join(cwd, file), 'utf8').replace('256Mi', '512Mi') });

  const diff = (head, memory, ...flags) => ({
    cwd,
    argv: trunkguard('render-diff', '--base-ref', `${head}~1`, '--head-ref', head, '--json', ...flags),
    verify(stdout) {
      const { groups } = JSON.parse(stdout).outputs;
      assert.deepEqual(
        groups.map(({ targets, changes }) => [targets.length, changes.map(({ after }) => after)]),
        [[OVERLAYS, [memory]]],
      );
    },
  });
  // Another change to the same base leaves the base's renders, and none of this head's.
  git(cwd, 'switch', '--quiet', '--create', 'other', 'main~1');
  commit(cwd, { [file]: readFileSync(join(cwd, file), 'utf8').replace('256Mi', '384Mi') });
  git(cwd, 'switch', '--quiet', 'main');
  const [ofBase, cache] = [directory(), directory()];
  runOnce(diff('other', '384Mi', '--cache-dir', ofBase));
  const restore = () => {
    rmSync(cache, { recursive: true });
    cpSync(ofBase, cache, { recursive: true });
  };
  const cached = diff('main', '512Mi', '--cache-dir', cache);

  const [ours, baseCached, bothCached, loop] = race(
    [
      diff('main', '512Mi'),
      { ...cached, before: restore },
      cached,
      {
        cwd,
        env: { BASE: base },
        argv: ['sh', '-c', LOOP],
        verify: (stdout) => assert.equal(stdout.match(/512Mi/g).length, OVERLAYS),
      },
    ],
    3,
  );
  const row = (name, { seconds }, atLeast) => ({
    name: `${name}, speed against a shell loop`,
    value: loop.seconds / seconds,
    unit: 'times',
    detail: `${seconds.toFixed(1)} s against ${loop.seconds.toFixed(1)} s`,
    atLeast,
  });
  return [
    row('200 overlays', ours, 1.3),
    row("200 overlays with the base's renders cached", baseCached, 2.5),
    row("200 overlays with the head's cached too", bothCached, 8),
    { name: 'peak memory of one process at 200 overlays', value: ours.megabytes, unit: 'MB', atMost: 400 },
  ];
}

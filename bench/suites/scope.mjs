// codeowners-path-filter on a change to a shared module, beside `git archive`, which reads every file once.
import assert from 'node:assert/strict';
import { largeRepository, SHARED_FILE } from '../large-repository.mjs';
import { commit, race, repository, trunkguard } from '../measure.mjs';

const MODULE = SHARED_FILE.replace('policy', 'kustomization');

/** An edit to a manifest and then one that adds a resource, after which the graph must be linked twice. */
function scopeOf(targets) {
  const { files, reached } = largeRepository(targets);
  const cwd = repository(files);
  commit(cwd, { [SHARED_FILE]: `${files[SHARED_FILE]}  CHANGED: "true"\n` });
  commit(cwd, { [MODULE]: `${files[MODULE]}  - ../module-1\n` });
  return ['HEAD~1', 'HEAD'].map((head) => ({
    cwd,
    argv: trunkguard('codeowners-path-filter', '--base-ref', `${head}~1`, '--head-ref', head, '--json'),
    verify: (stdout) => assert.equal(JSON.parse(stdout).outputs.targets.length, reached),
  }));
}

export default function measure() {
  const [manifest, edge] = scopeOf(5000);
  const [large, relinked, archive, small] = race([
    manifest,
    edge,
    { cwd: edge.cwd, argv: ['git', 'archive', 'HEAD'] },
    scopeOf(500)[0],
  ]);
  const against = (peer, own = large) => ({
    value: own.seconds / peer.seconds,
    unit: 'times',
    detail: `${own.seconds.toFixed(2)} s against ${peer.seconds.toFixed(2)} s`,
  });
  return [
    { name: '5,000 targets against git archive', ...against(archive), atMost: 3 },
    { name: 'a new edge at 5,000 targets against git archive', ...against(archive, relinked), atMost: 8 },
    { name: '5,000 targets against 500', ...against(small), atMost: 12 },
    {
      name: 'peak memory at 5,000 targets',
      value: Math.max(large.megabytes, relinked.megabytes),
      unit: 'MB',
      atMost: 400,
    },
  ];
}

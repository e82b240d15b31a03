// A tree of 20,000 files and 200 MB, all of it code or YAML, in which one file in a hundred mentions merging.
import assert from 'node:assert/strict';
import { commit, race, repository, trunkguard } from '../measure.mjs';

const [FILES, BYTES] = [20_000, 10_000];

/** For each kind of file: its start, a unit that is repeated, a harmless mention of merging, and a real merge. */
const KINDS = [
  [
    'ts',
    '',
    (n) =>
      `export function total${n}(items: Item[]): number {\n  const sizes = [];\n  for (const item of items) sizes.push(item.size * ${n});\n  return sum(sizes);\n}\n`,
    'const settings = lodash.merge(defaults, overrides);\n',
    'await octokit.rest.pulls.merge(at);\n',
  ],
  [
    'py',
    '',
    (n) => `def total_${n}(items):\n    sizes = [item.size * ${n} for item in items]\n    return sum(sizes)\n\n`,
    'table = pulls.merge(teams, on="login")\n',
    'repo.get_pull(1).merge()\n',
  ],
  [
    'go',
    'package main\n',
    (n) =>
      `func total${n}(items []Item) (sum int) {\n\tfor _, item := range items {\n\t\tsum += item.Size * ${n}\n\t}\n\treturn sum\n}\n`,
    'var err = mergo.Merge(&a, b)\n',
    'var _, _, err = client.PullRequests.Merge(ctx, o, r, 1, "", nil)\n',
  ],
  [
    'sh',
    '',
    (n) => `if [ -f "build/${n}.log" ]; then\n  grep -c error "build/${n}.log" | tee -a "$summary"\nfi\n`,
    'git merge --no-edit origin/main\n',
    'gh pr merge "$1"\n',
  ],
  [
    'yaml',
    '',
    (n) => `service${n}:\n  replicas: 3\n  image: registry.example.com/service:${n}\n  ports: [80, 443]\n`,
    'behavior: merge\n',
    'script: glab mr merge 1\n',
  ],
];

export default function measure() {
  const files = {};
  for (let index = 0; index < FILES; index++) {
    const hundred = Math.floor(index / 100);
    const [ending, start, unit, mention, merge] = KINDS[(index + hundred) % KINDS.length];
    let text = start;
    for (let n = index * 1000; text.length < BYTES; n++) text += unit(n);
    // A quarter of the mentions are real.
    files[`team${hundred}/file${index}.${ending}`] =
      index % 100 !== 0 ? text : text + (hundred % 4 === 0 ? merge : mention);
  }
  const cwd = repository(files);
  const verify = (stdout) => {
    const { outputs } = JSON.parse(stdout);
    assert.deepEqual([outputs['files-scanned'], outputs.calls.length], [FILES, FILES / 400]);
  };
  commit(cwd, { 'team0/file1.py': `${files['team0/file1.py']}total = 1\n` });
  const [ours, newOnly, grep] = race([
    { argv: trunkguard('assert-no-merge-call', '--json'), cwd, exit: 1, verify },
    { argv: trunkguard('assert-no-merge-call', '--new-only', '--base-ref', 'HEAD~1', '--json'), cwd, verify },
    { argv: ['git', 'grep', '-i', 'merge'], cwd },
  ]);
  const detail = `${ours.seconds.toFixed(2)} s against ${grep.seconds.toFixed(2)} s`;
  return [
    { name: '20,000 files, 200 MB', value: ours.seconds / grep.seconds, unit: 'times git grep', atMost: 2.5, detail },
    {
      name: 'with new-only and one changed file',
      value: newOnly.seconds / grep.seconds,
      unit: 'times git grep',
      atMost: 0.5,
    },
    { name: 'peak memory', value: ours.megabytes, unit: 'MB', atMost: 300 },
  ];
}

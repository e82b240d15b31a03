// yaml-three-way-merge beside git's line merge on large files, and against itself on a list ten times as long.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { directory, race, trunkguard } from '../measure.mjs';

const MERGE = trunkguard(
  'yaml-three-way-merge',
  ...['base', 'ours', 'theirs', 'output'].flatMap((name) => [`--${name}-file`, name]),
);

const GIT = ['git', 'merge-file', '--stdout', 'ours', 'base', 'theirs'];

const variable = (name, value) => `            - name: SETTING_${name}\n              value: "${value}"\n`;

const deployment = (index, replicas, version) => `---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: service-${index}
  namespace: team-${index % 40}
spec:
  replicas: ${replicas} # keep >= the autoscaler's minimum
  template:
    spec:
      containers:
        - name: app
          image: registry.example/service-${index}:1.${version}
          env:
${Array.from({ length: 7 }, (_, setting) => variable(setting, index)).join('')}`;

/** `write(ours, theirs)` gives the file with either side's changes, both or none. */
function contender(write) {
  const cwd = directory({ base: write(false, false), ours: write(true, false), theirs: write(false, true) });
  const expected = write(true, true);
  return { argv: MERGE, cwd, verify: () => assert.ok(readFileSync(join(cwd, 'output'), 'utf8') === expected) };
}

/** Each side changes 20 documents, and 10 of them are the same ones. */
const documents = (ours, theirs) =>
  Array.from({ length: 15_000 }, (_, index) =>
    deployment(index, ours && index % 750 === 0 ? 5 : 3, theirs && [0, 1].includes(index % 1500) ? 1 : 0),
  ).join('');

/** The same as the entries of one map, so that nothing can be set aside. */
function oneDocument(ours, theirs) {
  let index = 0;
  return documents(ours, theirs)
    .replace(/^(?!---)(?=.)/gm, ' ')
    .replace(/^---$/gm, () => `service-${index++}:`);
}

const list = (length) => (ours, theirs) =>
  `env:\n${Array.from({ length }, (_, index) => variable(index, (ours && index % 100 === 0) || (theirs && index % 100 === 1))).join('')}`;

export default function measure() {
  const large = contender(documents);
  const [own, crlf, git] = race([
    large,
    contender((ours, theirs) => documents(ours, theirs).replaceAll('\n', '\r\n')),
    { argv: GIT, cwd: large.cwd },
  ]);
  const single = contender(oneDocument);
  const [whole, byLine] = race([single, { argv: GIT, cwd: single.cwd }], 3);
  const [short, long] = race([contender(list(3000)), contender(list(30_000))], 3);
  const seconds = (...runs) => runs.map((run) => `${run.seconds.toFixed(2)} s`).join(' against ');
  return [
    {
      name: '15,000 documents in 10 MB',
      value: own.seconds / git.seconds,
      unit: 'times git merge-file',
      atMost: 1.5,
      detail: seconds(own, git),
    },
    {
      name: 'the same with CRLF',
      value: crlf.seconds / own.seconds,
      unit: 'times LF',
      atMost: 1.3,
      detail: seconds(crlf, own),
    },
    { name: 'peak memory for them', value: own.megabytes, unit: 'MB', atMost: 400 },
    {
      name: 'the same as one document',
      value: whole.seconds / byLine.seconds,
      unit: 'times git merge-file',
      atMost: 20,
      detail: seconds(whole, byLine),
    },
    { name: 'peak memory for that', value: whole.megabytes, unit: 'MB', atMost: 400 },
    {
      name: 'a keyed list of 30,000',
      value: long.seconds / short.seconds,
      unit: 'times one of 3,000',
      atMost: 12,
      detail: seconds(long, short),
    },
  ];
}

// One edit in one document of 10 MB, written in four ways, beside yq -i. And a batch of changes to one map.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { directory, race, trunkguard, write } from '../measure.mjs';

const SIZE = 10e6;

const limits = {
  block: '\n        cpu: 500m\n        memory: 256Mi\n      zones:\n        - west\n        - east',
  flow: ' { cpu: 500m, memory: 256Mi }\n      zones: [west, east]',
};

const service = (index, style) => `  service-${index}:
    replicas: 2 # keep >= the autoscaler's minimum
    image: registry.example/service-${index}:1.4.2
    env:
      - name: LOG_LEVEL
        value: "info"
      - name: API_TOKEN
        valueFrom:
          secretKeyRef:
            name: service-${index}
            key: token
    resources:
      limits:${limits[style]}
`;

const data = (index) => ({
  replicas: 2,
  image: `registry.example/service-${index}:1.4.2`,
  env: [
    { name: 'LOG_LEVEL', value: 'info' },
    { name: 'API_TOKEN', valueFrom: { secretKeyRef: { name: `service-${index}`, key: 'token' } } },
  ],
  resources: { limits: { cpu: '500m', memory: '256Mi' }, zones: ['west', 'east'] },
});

const fill = (size, each) => Array.from({ length: Math.round(SIZE / size) }, (_, index) => each(index));
const yaml = (style) => `services:\n${fill(service(9999, style).length, (index) => service(index, style)).join('')}`;
const json = (entries) => `${JSON.stringify({ services: Object.fromEntries(entries) }, undefined, 2)}\n`;

const SHAPES = {
  block: () => ['all.yaml', yaml('block')],
  'flow collections': () => ['all.yaml', yaml('flow')],
  CRLF: () => ['all.yaml', yaml('block').replaceAll('\n', '\r\n')],
  JSON: () => [
    'all.json',
    json(fill(json([['service-9999', data(9999)]]).length - 24, (n) => [`service-${n}`, data(n)])),
  ],
};

/** Our run of `changes` on a file, which must give `expected`. */
function contender(file, text, changes, expected) {
  const cwd = directory();
  return {
    argv: trunkguard('apply-field-change', '--change-file', join(directory({ all: JSON.stringify(changes) }), 'all')),
    cwd,
    env: { RUNNER_TEMP: directory() },
    before: () => write(cwd, { [file]: text }),
    verify: () => assert.ok(readFileSync(join(cwd, file), 'utf8') === expected),
  };
}

function oneEdit(shape, [file, text]) {
  const change = { file, field_path: 'services.service-7500.replicas', new_value: 5 };
  const own = contender(file, text, change, text.replace(/(service-7500"?:[\s{]+"?replicas"?: )2/, '$15'));
  const argv = ['yq', '-i', '.services.service-7500.replicas = 5', file];
  const [ours, yq] = race([own, { ...own, argv, verify: undefined }], 3);
  const detail = `${ours.seconds.toFixed(2)} s against ${yq.seconds.toFixed(2)} s, on ${(text.length / 1e6).toFixed(1)} MB`;
  return [
    { name: `${shape}, beside yq -i`, value: yq.seconds / ours.seconds, unit: 'times as fast', atLeast: 3, detail },
    { name: `${shape}, peak memory`, value: ours.megabytes, unit: 'MB', atMost: 400 },
  ];
}

function batch(length) {
  const text = (value) => `flags:\n${Array.from({ length }, (_, index) => `  flag-${index}: ${value}\n`).join('')}`;
  const changes = Array.from({ length }, (_, n) => ({ file: 'all.yaml', field_path: `flags.flag-${n}`, new_value: 2 }));
  return contender('all.yaml', text(1), changes, text(2));
}

export default function measure() {
  const [few, many] = race([batch(1000), batch(10_000)], 3);
  const detail = `${many.seconds.toFixed(2)} s against ${few.seconds.toFixed(2)} s`;
  return [
    ...Object.entries(SHAPES).flatMap(([shape, make]) => oneEdit(shape, make())),
    { name: '10,000 changes in one map', value: many.seconds / few.seconds, unit: 'times 1,000', atMost: 12, detail },
  ];
}

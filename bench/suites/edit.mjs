// One edit in a 10 MB file of 15,000 documents, beside yq -i.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { directory, race, trunkguard, write } from '../measure.mjs';

const deployment = (index) => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: service-${index}
  namespace: team-${index % 40}
  labels:
    app.kubernetes.io/name: service-${index}
spec:
  replicas: 2 # keep >= HPA min
  selector:
    matchLabels:
      app.kubernetes.io/name: service-${index}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: service-${index}
    spec:
      containers:
        - name: main
          image: registry.example/service-${index}:1.4.2
          env:
            - name: LOG_LEVEL
              value: "info"
          ports:
            - containerPort: 8080
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { cpu: 500m, memory: 256Mi }
`;

export default function measure() {
  const documents = Array.from({ length: 15_000 }, (_, index) => deployment(index));
  const text = documents.join('---\n');
  const expected = documents.with(7500, documents[7500].replace('replicas: 2', 'replicas: 5')).join('---\n');
  const cwd = directory();
  const before = () => write(cwd, { 'all.yaml': text });
  const result = () => readFileSync(join(cwd, 'all.yaml'), 'utf8');

  const change = { kind: 'Deployment', name: 'service-7500', field_path: 'spec.replicas', new_value: 5 };
  const filter = '(select(.kind == "Deployment" and .metadata.name == "service-7500") | .spec.replicas) = 5';
  const [ours, yq] = race(
    [
      {
        argv: trunkguard('apply-field-change', '--change', JSON.stringify(change)),
        env: { RUNNER_TEMP: directory() },
        verify: () => assert.ok(result() === expected),
      },
      { argv: ['yq', '-i', filter, 'all.yaml'], verify: () => assert.equal(result().split('replicas: 5').length, 2) },
    ].map((contender) => ({ ...contender, cwd, before })),
    3,
  );
  const detail = `${ours.seconds.toFixed(2)} s against ${yq.seconds.toFixed(2)} s, on ${(text.length / 1e6).toFixed(1)} MB`;
  return [
    { name: 'one edit, beside yq -i', value: yq.seconds / ours.seconds, unit: 'times as fast', atLeast: 14, detail },
    {
      name: 'peak memory',
      value: ours.megabytes,
      unit: 'MB',
      atMost: 200,
      detail: `yq takes ${yq.megabytes.toFixed(0)} MB`,
    },
  ];
}

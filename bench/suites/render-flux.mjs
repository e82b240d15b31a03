// render-diff of one app in a repository of 500 Flux Kustomizations, beside the same app in one of 50.
import assert from 'node:assert/strict';
import { commit, race, repository, trunkguard } from '../measure.mjs';

const kustomization = (name, path) => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: ${name}
  namespace: flux-system
spec:
  interval: 10m
  path: ./${path}
  prune: true
  sourceRef:
    kind: GitRepository
    name: flux-system
`;

const deployment = (name, version) => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  selector:
    matchLabels:
      app: ${name}
  template:
    metadata:
      labels:
        app: ${name}
    spec:
      containers:
        - name: app
          image: registry.example/${name}:${version}
`;

function oneAppAmong(count) {
  const names = Array.from({ length: count }, (_, index) => `app-${index}`);
  const resources = ['sync', ...names].map((name) => `  - ${name}.yaml\n`).join('');
  const cwd = repository({
    'clusters/prod/kustomization.yaml': `resources:\n${resources}`,
    'clusters/prod/sync.yaml': kustomization('flux-system', 'clusters/prod'),
    ...Object.fromEntries(
      names.flatMap((name) => [
        [`clusters/prod/${name}.yaml`, kustomization(name, `apps/${name}`)],
        [`apps/${name}/kustomization.yaml`, `namespace: ${name}\nresources:\n  - deployment.yaml\n`],
        [`apps/${name}/deployment.yaml`, deployment(name, '1.0.0')],
      ]),
    ),
  });
  commit(cwd, { 'apps/app-7/deployment.yaml': deployment('app-7', '1.1.0') });
  return {
    cwd,
    argv: trunkguard('render-diff', '--base-ref', 'HEAD~1', '--head-ref', 'HEAD', '--json'),
    verify(stdout) {
      const { groups } = JSON.parse(stdout).outputs;
      assert.deepEqual(
        groups.map(({ targets, changes }) => [targets.length, changes.map(({ after }) => after)]),
        [[1, ['registry.example/app-7:1.1.0']]],
      );
    },
  };
}

export default function measure() {
  const [large, small] = race([oneAppAmong(500), oneAppAmong(50)]);
  return [
    {
      name: 'one app among 500 Flux Kustomizations, time against one among 50',
      value: large.seconds / small.seconds,
      unit: 'times',
      detail: `${large.seconds.toFixed(2)} s against ${small.seconds.toFixed(2)} s`,
      atMost: 2,
    },
  ];
}

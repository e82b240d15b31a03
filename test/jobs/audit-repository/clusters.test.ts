import { expect, test } from 'vitest';
import { configMap, documents, findings, kustomization, object, said, service } from './fixtures.js';

const [EU, US] = ['clusters/shop/eu/prod', 'clusters/shop/us/prod'];
const fleet = (files) => ({ [`${EU}/map.yaml`]: configMap, [`${US}/map.yaml`]: configMap, ...service(), ...files });
const inEu = (...texts) => fleet({ [`${EU}/x.yaml`]: documents(...texts) });
const LOCAL = 'https://kubernetes.default.svc';

const flux = (spec = {}, name = 'web') =>
  object(
    'kustomize.toolkit.fluxcd.io/v1',
    'Kustomization',
    name,
    {
      spec: { sourceRef: { kind: 'GitRepository', name: 'flux-system' }, path: './web/overlays/prod', ...spec },
    },
    { namespace: 'flux-system' },
  );
const application = (server = LOCAL, rest = {}) =>
  object('argoproj.io/v1alpha1', 'Application', 'web', {
    spec: {
      project: 'p',
      source: { repoURL: 'https://example.com/a/b', path: 'web/overlays/prod' },
      destination: { server },
      ...rest,
    },
  });
const project = (server, namespace) =>
  object('argoproj.io/v1alpha1', 'AppProject', 'p', { spec: { destinations: [{ server, namespace }] } });
const binding = (kind, role, namespace) =>
  object(
    'rbac.authorization.k8s.io/v1',
    kind,
    'b',
    {
      roleRef: { kind: 'ClusterRole', name: role },
      subjects: [{ kind: 'ServiceAccount', name: 'deployer', namespace: 'flux-system' }],
    },
    { namespace },
  );
const deployer = flux({ serviceAccountName: 'deployer' });
const external = (key) =>
  object('external-secrets.io/v1', 'ExternalSecret', 'db', { spec: { data: [{ remoteRef: { key } }] } });
const search = (find) => object('external-secrets.io/v1', 'ExternalSecret', 'db', { spec: { dataFrom: [{ find }] } });
/** A common base with one object, which the cluster patches. */
const fromBase = (text, rest) =>
  fleet({
    'clusters/base/kustomization.yaml': kustomization(['x.yaml']),
    'clusters/base/x.yaml': text,
    [`${EU}/kustomization.yaml`]: kustomization(['../../../base'], rest),
  });
const sets = (kind, path, value) => ({
  patches: [{ target: { kind }, patch: JSON.stringify([{ op: 'add', path, value }]) }],
});
const KEY = '/spec/data/0/remoteRef/key';
const prefixes = { audit: { 'secret-prefixes': ['k8s/<cluster>', 'shared/'] } };

test.each([
  ['cluster-layout', fleet({ 'clusters/shop/stray.yaml': configMap }), 'stray.yaml lies above'],
  ['cluster-layout', fleet({ 'clusters/shop/asia/kustomization.yaml': kustomization([]) }), 'lies above'],
  ['cluster-layout', fleet({ 'clusters/shop/eu/apps/x.yaml': configMap }), '"apps" is none of dev, staging, prod'],
  ['cluster-layout', fleet({ 'clusters/shop/eu/qa/x.yaml': configMap }), '"qa" is none of', { environments: ['prod'] }],
  ['unscoped-controller', { 'clusters/shop/eu/development/x.yaml': flux() }, 'has no serviceAccountName'],
  ['cluster-layout', { 'fleet/x.yaml': configMap }, 'lies above', { scope: { 'cluster-layout': 'fleet/<cluster>' } }],
  [
    'cross-cluster-reference',
    fleet({ [`${EU}/kustomization.yaml`]: kustomization(['../../us/prod/map.yaml']) }),
    ':2: clusters/shop/eu reaches into clusters/shop/us',
  ],
  [
    'cross-cluster-reference',
    { ...fromBase(configMap), 'clusters/base/kustomization.yaml': kustomization(['../shop/us/prod/map.yaml']) },
    'clusters/base/kustomization.yaml:2',
  ],
  ['cross-cluster-reference', inEu(flux({ path: `./${US}` })), `it reads ${US}.`],
  ['cross-cluster-reference', inEu(flux({ path: './clusters/shop' })), `it reads ${US}/map.yaml`],
  ['cross-cluster-reference', inEu(application(LOCAL, { source: { repoURL: 'r', path: US } })), `it reads ${US}.`],
  ['cross-cluster-reference', inEu(application('https://us.k8s.example.com')), 'server of clusters/shop/us'],
  ['cross-cluster-reference', inEu(flux({ kubeConfig: { secretRef: { name: 'us-kubeconfig' } } })), 'us-kubeconfig'],
  [
    'cross-cluster-reference',
    {
      ...inEu(application('https://10.0.0.2')),
      [`${US}/x.yaml`]: documents(application('https://10.0.0.2'), project('https://10.0.0.2', 'a')),
    },
    `${EU}/x.yaml`,
  ],
  ['cross-cluster-reference', fromBase(flux(), sets('Kustomization', '/spec/path', `./${US}`)), `it reads ${US}.`],
  ['cross-cluster-reference', fromBase(flux({ path: undefined })), 'reaches into clusters/shop/us'],
  ['cross-cluster-reference', fromBase(flux({ path: `./${US}` })), 'clusters/base/x.yaml:1: clusters/shop/eu reaches'],
  ['ungated-production', fleet({ '.github/CODEOWNERS': '/web/ @a' }), `${EU}/map.yaml, which has no owner`],
  ['unscoped-controller', inEu(project('*', 'web')), 'any server'],
  ['unscoped-controller', inEu(project(LOCAL, '*')), 'the namespace "*"'],
  ['unscoped-controller', inEu(project(LOCAL, 'web-dev')), 'the namespace "web-dev"'],
  ['unscoped-controller', inEu(application(LOCAL, { project: 'default' })), 'the project "default"'],
  [
    'unscoped-controller',
    { ...inEu(application()), 'clusters/shop/eu/dev/x.yaml': application() },
    'shares the project',
  ],
  ['unscoped-controller', inEu(flux()), 'has no serviceAccountName'],
  ['unscoped-controller', inEu(deployer, binding('ClusterRoleBinding', 'cluster-admin')), 'every namespace'],
  ['unscoped-controller', inEu(deployer, binding('RoleBinding', 'admin', 'web-dev')), 'the namespace "web-dev"'],
  ['unscoped-controller', { ...inEu(deployer), 'clusters/shop/eu/dev/x.yaml': deployer }, 'uses too'],
  [
    'unscoped-controller',
    fromBase(project(LOCAL, 'web'), sets('AppProject', '/spec/destinations/-', { server: '*' })),
    'any server',
  ],
  ['foreign-secret-path', inEu(external('shop/us/db')), 'uses "shop/us/db", outside "shop/eu/"'],
  ['foreign-secret-path', inEu(search({ name: { regexp: '^shop/us/' } })), 'uses "shop/us/"'],
  ['foreign-secret-path', inEu(search({ tags: { team: 'web' } })), 'uses ".*"'],
  ['foreign-secret-path', inEu(external('shop/eu-west/db')), 'outside'],
  ['foreign-secret-path', inEu(external('shop/eu/../us/db')), 'outside'],
  ['foreign-secret-path', inEu(external('shop/us/${NAME}')), 'outside'],
  ['foreign-secret-path', inEu(external('shop/eu/db')), 'outside "k8s/eu"', prefixes],
  ['foreign-secret-path', { ...inEu(deployer), 'web/base/map.yaml': external('db') }, 'web/base/map.yaml:8'],
  [
    'foreign-secret-path',
    fromBase(external('shop/eu/db'), sets('ExternalSecret', KEY, 'shop/us/db')),
    `${EU}/kustomization.yaml`,
  ],
])('%s is found (%#)', async (code, files, expected, config = {}) => {
  expect(await said(code, files, config)).toContain(expected);
});

const lockdown = sets('Deployment', '/spec/template/spec/containers/0/args/-', '--default-service-account=default');
const replacements = [{ targets: [{ select: { kind: 'ExternalSecret' }, fieldPaths: ['spec.data.*.remoteRef.key'] }] }];

test.each([
  [
    'cluster-layout',
    { ...fromBase(configMap), 'clusters/shop/README.md': '', 'clusters/shop/eu/flux-system/x.yaml': configMap },
  ],
  [
    'cluster-layout',
    fleet({
      'clusters/shop/eu/kustomization.yaml': kustomization(['prod']),
      [`${EU}/kustomization.yaml`]: kustomization([]),
    }),
  ],
  ['cluster-layout', fleet({ 'clusters/shop/eu/qa/x.yaml': configMap })],
  ['cross-cluster-reference', inEu(application('https://A1B2.gr7.us-east-1.eks.amazonaws.com'))],
  ['ungated-production', { 'clusters/shop/eu/dev/x.yaml': configMap, '.github/CODEOWNERS': '/.github/ @a' }],
  ['cross-cluster-reference', fromBase(configMap)],
  [
    'cross-cluster-reference',
    {
      ...fromBase(flux(), {
        patches: [
          { target: { kind: 'Kustomization', name: 'web' }, patch: '- {op: add, path: /spec/components, value: []}' },
        ],
      }),
      [`${US}/x.yaml`]: flux({ path: `./${US}` }),
    },
  ],
  [
    'cross-cluster-reference',
    fleet({
      'clusters/shop/base/x.yaml': configMap,
      [`${EU}/kustomization.yaml`]: kustomization(['../../base/x.yaml']),
    }),
  ],
  ['cross-cluster-reference', inEu(flux({ path: `./${EU}` }), flux({ path: './clusters/shop/${CLUSTER}/prod' }, 'b'))],
  [
    'cross-cluster-reference',
    { ...inEu(application(), application('https://eu.example.com')), [`${US}/x.yaml`]: application() },
  ],
  ['unscoped-controller', inEu(project(LOCAL, '*-prod'), application())],
  [
    'unscoped-controller',
    inEu(deployer, binding('RoleBinding', 'cluster-admin', 'web-prod'), binding('ClusterRoleBinding', 'view')),
  ],
  ['unscoped-controller', inEu(flux({ path: `./${EU}` }, 'flux-system'))],
  ['unscoped-controller', fromBase(flux(), sets('Kustomization', '/spec/serviceAccountName', 'deployer'))],
  ['unscoped-controller', fromBase(flux(), lockdown)],
  ['foreign-secret-path', inEu(external('shop/eu/db'), external('/eu/db'), external('${PREFIX}/db'))],
  ['foreign-secret-path', inEu(search({ path: 'shop/eu', name: { regexp: '.*' } }))],
  ['foreign-secret-path', inEu(search({ name: { regexp: '^shop\\/eu\\/.*' } }))],
  ['foreign-secret-path', inEu(external('k8s/eu/db'), external('shared/ca')), prefixes],
  ['foreign-secret-path', fromBase(external('unset'), sets('ExternalSecret', KEY, 'shop/eu/db'))],
  ['foreign-secret-path', fromBase(external('unset'), { patches: [{ patch: external('shop/eu/db') }] })],
  ['foreign-secret-path', fromBase(external('unset'), { replacements })],
  [
    'foreign-secret-path',
    {
      ...inEu(flux({ path: './web/overlays/${STAGE}' })),
      'web/overlays/dev/kustomization.yaml': kustomization(['x.yaml']),
      'web/overlays/dev/x.yaml': external('lab/db'),
    },
  ],
  [
    'foreign-secret-path',
    {
      ...fromBase(flux({ path: './lab' }), sets('Kustomization', '/spec/path', './web/base')),
      'lab/x.yaml': external('lab/db'),
    },
  ],
  [
    'unowned-target',
    {
      ...fromBase(flux({ path: undefined }), sets('Kustomization', '/spec/path', './web/base')),
      '.github/CODEOWNERS': '/*/ @a',
      'x.yaml': '',
    },
  ],
])('%s passes (%#)', async (code, files, config = {}) => {
  expect(await findings(code, files, config)).toEqual([]);
});

test.each([
  'clusters/production',
  'clusters/home/apps/web',
  'clusters/eu/overlays/prod',
  'clusters/prod/00/web',
  'k8s/a/b/prod',
])('a repository with %s does not use the layout', async (directory) => {
  const files = { [`${directory}/x.yaml`]: documents(flux(), external('db')), 'clusters/x.yaml': configMap };
  for (const code of ['cluster-layout', 'unscoped-controller', 'foreign-secret-path'])
    expect(await findings(code, files)).toEqual([]);
});

test('a change cannot leave the layout by breaking it', async () => {
  const after = { 'clusters/shop/eu/a/x.yaml': configMap };
  expect(await findings('cluster-layout', after, {}, fleet({}))).toHaveLength(1);
});

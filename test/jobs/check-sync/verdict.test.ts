import { expect, test } from 'vitest';
import { appliedCommitsOf, controllersOf, errorsOf, deploysTarget } from '../../../src/jobs/check-sync/controllers.js';
import { Ownership } from '../../../src/jobs/check-sync/ownership.js';
import { expectedOf } from '../../../src/jobs/check-sync/expected.js';
import { judge } from '../../../src/jobs/check-sync/verdict.js';
import { compileRules } from '../../../src/kubernetes/lists/rules.js';
import { readResources } from '../../../src/kubernetes/resources.js';
import { parseDocuments } from '../../../src/yaml/parse.js';

const node = (text) => parseDocuments(text)[0].root;
const PLACEMENT = { namespace: undefined, isForced: false, ignoredKinds: [] };
const object = (spec, metadata = '') => `{ kind: App, metadata: { name: a, ${metadata} }, spec: { ${spec} } }`;
const verdictOf = (old, next, live) =>
  judge(expectedOf(readResources(old).resources, readResources(next).resources, PLACEMENT), live, compileRules());

const FLUX = 'labels: { kustomize.toolkit.fluxcd.io/name: a }';
const ownedBy = (manager) =>
  `managedFields: [{ manager: helm, fieldsV1: { "f:kind": {} } }, { manager: ${manager}, fieldsV1: { "f:spec": { "f:a": {} } } }]`;

test.each([
  ['synced', 'a: 1', 'a: 2', 'a: 2, extra: 1', ''],
  ['not-applied', 'a: 1', 'a: 2', 'a: 1', ''],
  ['drifted', 'a: 1, b: 1', 'a: 2, b: 2', 'a: 2, b: 1', ''],
  ['not-applied', 'a: 1, b: 1', 'a: 1', 'a: 1, b: 1', ''],
  ['synced', 'a: 1, replicas: 1', 'a: 2', 'a: 2, replicas: 1', ''],
  ['not-applied', 'args: [a, b]', 'args: [a]', 'args: [a, b]', ''],
  ['not-applied', 'l: [{ x: 1, z: 1 }]', 'l: [{ x: 1 }]', 'l: [{ x: 1, z: 1 }]', ''],
  [
    'synced',
    'a: 1',
    'mode: 0644, flag: on, limits: { memory: 0.5Gi }',
    'mode: 420, flag: true, limits: { memory: 512Mi }',
    '',
  ],
  ['not-applied', 'a: 9007199254740992', 'a: 9007199254740993', 'a: 9007199254740992', ''],
  ['synced', 'a: 1', 'a: 18446744073709551615', 'a: 18446744073709552000', ''],
  ['not-applied', 'hard: { a: 1Pi }', 'hard: { a: "1125899906842625" }', 'hard: { a: 1Pi }', ''],
  ['not-applied', 'version: "1.1"', 'version: "1.10"', 'version: "1.1"', ''],
  ['synced', 'a: 1, clusterIP: ""', 'a: 2, clusterIP: ""', 'a: 2, clusterIP: 10.0.0.1', ''],
  ['not-applied', 'nodePort: 30001', 'nodePort: 0', 'nodePort: 30001', ''],
  ['not-applied', 'a: 1', 'a: 1, securityContext: { allowPrivilegeEscalation: false }', 'a: 1', ''],
  ['synced', 'a: 1', 'a: "db.${zone}"', 'a: db.eu', FLUX],
  ['drifted', 'a: 1', 'a: "db.${zone}"', 'a: db.eu', ''],
  ['synced', 'a: 1', 'a: 1', 'a: 5', ownedBy('operator')],
  ['drifted', 'a: 1', 'a: 2', 'a: 5', ownedBy('operator')],
  ['drifted', 'a: 1', 'a: 1', 'a: 5', ownedBy('kubectl-edit')],
])('%s: from {%s} to {%s}, with {%s} live', (state, old, next, live, metadata) => {
  expect(verdictOf(object(old), object(next), [node(object(live, metadata))]).state).toBe(state);
});

test('a change to an encrypted value is reported as one that cannot be seen', () => {
  const [old, next] = [1, 2].map((data) => object(`a: "ENC[AES256_GCM,data:${data}]"`));
  expect(verdictOf(old, next, [node(object('a: plain'))])).toMatchObject({ state: 'synced', unseen: ['App/a'] });
});

const [A, B] = ['a', 'b'].map((digit) => digit.repeat(40));
test.each([
  [`lastAppliedRevision: "main@sha1:${A}", lastAttemptedRevision: "main@sha1:${B}"`, [A]],
  [
    `lastAppliedRevision: main/${A}, lastAttemptedRevision: main/${B}, conditions: [{ reason: HealthCheckFailed }]`,
    [B],
  ],
  [`sync: { status: Synced, revisions: [1.2.3, ${B}] }, history: [{ revision: ${A} }]`, [B]],
  [`sync: { status: OutOfSync, revision: ${B} }, history: [{ revision: ${A} }]`, [A]],
])('the applied commit is read from {%s}', (status, commits) => {
  expect(appliedCommitsOf(node(`status: { ${status} }`))).toEqual(commits);
});

test('an Application is found by its path or its mark, and says why it failed', () => {
  const application = node(`
kind: Application
metadata: { name: shop, namespace: argocd }
spec: { sources: [{ path: apps/shop/ }] }
status:
  conditions: [{ type: OrphanedResourceWarning, message: idle }, { type: SyncError, message: "Failed: denied" }]
  operationState: { phase: Failed, message: denied }`);
  const marked = node('metadata: { annotations: { argocd.argoproj.io/tracking-id: "shop:apps/Deployment:a/b" } }');
  expect([
    deploysTarget(application, 'apps/shop', []),
    deploysTarget(application, 'apps/other', []),
    deploysTarget(application, 'apps/other', controllersOf(marked)),
  ]).toEqual([true, false, true]);
  expect(errorsOf(application)).toEqual(['Failed: denied']);
});

test('a key in managedFields keeps every digit', () => {
  const fieldsV1 = { 'k:{"id":9007199254740993}': { 'f:id': {} } };
  const owners = Ownership.of([{ manager: 'helm', operation: 'Apply', fieldsV1 }]);
  const isApplied = (id) => owners.below(node(`id: ${id}`)).isApplied;
  expect(['9007199254740993', '9007199254740992'].map(isApplied)).toEqual([true, false]);
});

test("a Secret's long number keeps every digit", () => {
  const secret = (fields) => `{ kind: Secret, metadata: { name: a }, ${fields} }`;
  const [old, next] = ['9007199254740992', '9007199254740993'].map((id) => secret(`stringData: { id: ${id} }`));
  const stateWith = (id) => verdictOf(old, next, [node(secret(`data: { id: ${btoa(id)} }`))]).state;
  expect(['9007199254740993', '9007199254740992'].map(stateWith)).toEqual(['synced', 'not-applied']);
});

import { expect, test } from 'vitest';
import { documents, configMap, findings, kustomization, object } from './fixtures.js';

const VALUE = 'hunter2x';
const SOPS = 'ENC[AES256_GCM,data:YQ==,iv:Yg==,tag:Yw==,type:str]';
const base64 = (text) => Buffer.from(text).toString('base64');
const secret = (rest, metadata) => object('v1', 'Secret', 'db', rest, metadata);
const plain = secret({ stringData: { password: VALUE } });
const pod = (name, value) => object('v1', 'Pod', 'p', { spec: { containers: [{ env: [{ name, value }] }] } });
const generator = (rest) => kustomization([], { secretGenerator: [{ name: 'db', ...rest }] });
const argo = (stringData) => secret({ stringData }, { labels: { 'argocd.argoproj.io/secret-type': 'repository' } });
const template = (value) =>
  `{{- if .Values.on }}\n${secret({ stringData: { host: 'db', password: 'X' } }).replace('X', value)}{{- end }}\n`;
const filesOf = (source) =>
  typeof source === 'string' || Buffer.isBuffer(source) ? { 'a/kustomization.yaml': source } : source;

test.each([
  ['stringData', plain],
  ['base64', secret({ data: { anything: base64(VALUE) } })],
  ['a later document, with CRLF', documents(configMap, plain).replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\ufeff${plain}`, 'utf16le')],
  [
    'JSON',
    { 'a.json': JSON.stringify({ kind: 'List', items: [{ kind: 'Secret', metadata: {}, stringData: { a: VALUE } }] }) },
  ],
  ['an alias', `kind: Secret\nmetadata: {name: &v ${VALUE}x}\nstringData: {a: *v}\n`.replace('name', 'uid')],
  ['a value added after encryption', secret({ stringData: { a: SOPS, password: VALUE }, sops: {} })],
  ['a literal', generator({ literals: [`password=${VALUE}`] })],
  ['an env file', { 'a/kustomization.yaml': generator({ envs: ['db.env'] }), 'a/db.env': `A=\${A}\nB=${VALUE}\n` }],
  [
    'an inline JSON patch',
    kustomization([], {
      patches: [{ target: { kind: 'Secret' }, patch: `[{op: add, path: /data/password, value: ${base64(VALUE)}}]` }],
    }),
  ],
  ['an inline patch', kustomization([], { patches: [{ patch: plain }] })],
  ['a JSON patch', { 'p.yaml': `- {op: add, path: /stringData/a, value: ${VALUE}}\n` }],
  ['a template', template(VALUE)],
  [
    'an address with a password',
    secret({ stringData: { endpoint: `https://me:${VALUE}@example.com`, username: 'me' } }),
  ],
  ['a Secret that does not parse', plain.replace('  password: ', '\tpassword:')],
  ['a file of settings with a token', secret({ stringData: { 'a.yaml': `a: 1\ntoken: ${VALUE}\n` } })],
  ['a variable', pod('DB_PASSWORD', VALUE)],
  ["a password in a variable's address", pod('DATABASE_URL', `postgres://me:${VALUE}@db/shop`)],
  ['a literal of a ConfigMap', kustomization([], { configMapGenerator: [{ literals: [`DB_PASSWORD=${VALUE}`] }] })],
  ["a password in Argo CD's address", argo({ url: `https://me:${VALUE}@example.com/r` })],
])('plaintext-secret finds %s, and does not show it', async (_, source) => {
  const found = await findings('plaintext-secret', filesOf(source));
  expect(found).toHaveLength(1);
  expect(JSON.stringify(found)).not.toMatch(new RegExp(`${VALUE}|${base64(VALUE)}`));
});

test.each([
  ['SOPS', secret({ data: { password: SOPS }, sops: { mac: SOPS } })],
  ['a sealed secret', object('bitnami.com/v1alpha1', 'SealedSecret', 's', { spec: { encryptedData: { a: 'AgB' } } })],
  [
    'references',
    secret({
      stringData: { a: '${A}', b: '<path:kv/db#b>', c: 'ref+vault://kv/c', d: '' },
      data: { e: base64('${E}') },
    }),
  ],
  ['a certificate', secret({ data: { 'ca.crt': base64('-----BEGIN CERTIFICATE-----\nMII\n') } })],
  ['a token that Kubernetes fills in', secret({ type: 'kubernetes.io/service-account-token' })],
  ['a template', template('{{ .Values.password | quote }}')],
  ["Argo CD's settings", argo({ url: 'ssh://git@example.com/r', type: 'git' })],
  ['an encrypted file', { 'a/kustomization.yaml': generator({ files: ['v.yaml'] }), 'a/v.yaml': `a: ${SOPS}\n` }],
  ['the path of a token', pod('VAULT_TOKEN', '/var/run/token')],
  [
    'identifiers and settings',
    secret({ stringData: { AZURE_CLIENT_ID: 'a-1', endpoint: 'https://s3.example.com', insecure: 'true' } }),
  ],
  ['a file of settings', secret({ stringData: { 'a.yaml': 'route:\n  receiver: none\n' } })],
  ['an address whose password is filled in', pod('DATABASE_URL', 'postgres://me:$(DB_PASSWORD)@db/shop')],
  ['an address without a password', pod('DATABASE_URL', 'postgres://me@db:5432/shop')],
  ['a setting of a ConfigMap', kustomization([], { configMapGenerator: [{ literals: ['TOKEN_TTL=30', 'A=b'] }] })],
  ['a switch', pod('ALLOW_EMPTY_PASSWORD', 'yes')],
  ["a Secret's name", pod('TLS_SECRET', 'web-tls')],
])('plaintext-secret passes %s', async (_, source) => {
  expect(await findings('plaintext-secret', filesOf(source))).toEqual([]);
});

test('the line is that of the key', async () => {
  const [found] = await findings('plaintext-secret', { 'a.yaml': documents(configMap, plain) });
  expect(found).toMatchObject({ file: 'a.yaml', line: 11 });
});

test.each([
  ['moved down', documents(configMap, plain), 0],
  ['replaced', plain.replace(VALUE, 'other'), 1],
  ['copied', documents(plain, plain), 1],
])('a leak that is %s counts as new that many times', async (_, after, added) => {
  expect(await findings('plaintext-secret', { 'a.yaml': after }, {}, { 'a.yaml': plain })).toHaveLength(added);
});

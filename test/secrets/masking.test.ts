import { expect, test } from 'vitest';
import { copyMask } from '../../src/secrets/copies.js';
import { secretMask } from '../../src/secrets/mask-lines.js';
import { withoutCredentials } from '../../src/secrets/masking.js';

function shown(text) {
  const mask = secretMask(text);
  return text.replace(/.*\r?\n?/g, (line, offset) => mask(line, offset));
}

test.each([
  ['db:\n  password: hush\n  pool: 5\n', 'db:\n  password: ***\n  pool: 5\n'],
  ['STRIPE_KEY: hush\r\nmasterKey: 1234\r\n', 'STRIPE_KEY: ***\r\nmasterKey: ***\r\n'],
  ['- value: hush\n  name: DB_PASS\n', '- value: ***\n  name: DB_PASS\n'],
  ['- name: db.password\n  value: hush\n', '- name: db.password\n  value: ***\n'],
  ['password:\n  value: hush\n', 'password:\n  value: ***\n'],
  ['apiKeys:\n  - hush\n', 'apiKeys:\n  - ***\n'],
  ['secrets:\n  db:\n    name: db\n    url: hush\n', 'secrets:\n  db:\n    name: db\n    url: ***\n'],
  ['a: &p hush\npassword: *p\n', 'a: &p ***\npassword: *p\n'],
  ['args:\n  - --token\n  - hush\n  - --port\n', 'args:\n  - --token\n  - ***\n  - --port\n'],
  ['ini: |\n  pool = 5\n  password = hush\n', 'ini: |\n  pool = 5\n  password = ***\n'],
  ['values: |\n  token: |\n    hush\n  pool: 5\n', 'values: |\n  token: |\n    ***\n  pool: 5\n'],
  ['pool: 5 # password: hush\n', 'pool: 5 # password: ***\n'],
  ['password: ${PASSWORD:=hush}\n', 'password: ***\n'],
  ['{{ if .a }}\npassword: hush\npool: 5\n{{ end }}\n', '{{ if .a }}\npassword: ***\npool: 5\n{{ end }}\n'],
  ['POOL=5\nDB_PASS=two words\n', 'POOL=5\nDB_PASS=***\n'],
  ['kind: Secret\ndata:\n  $patch: replace\n  a: hush\n', 'kind: Secret\ndata:\n  $patch: replace\n  a: ***\n'],
])('%j is masked, in a large document too', (text, masked) => {
  const more = text.startsWith('-') ? `- ${'x'.repeat(60_000)}\n` : `more: ${'x'.repeat(60_000)}\n`;
  expect([shown(text), shown(text + more)]).toEqual([masked, masked + more]);
});

test.each([
  'secretName: db\nexistingSecret: db\nexistingSecretPasswordKey: pass\ntlsSecret: web\ncredentialsSecret: aws\n',
  'password: ${DB_PASSWORD}\ntoken: "{{ .token }}"\napiKey: vault:kv/api#key\n',
  'password: ""\nautomountServiceAccountToken: false\ntoken: /var/run/secrets/token\n',
  'password:\n  secret: db\n  key: password\n',
  '- secretKey: DB_PASSWORD\n  remoteRef: {key: db}\n',
  '- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef: {name: db, key: password}\n',
  'PASSWORD_MIN_LENGTH: 8\nCACHE_KEY: v2\ntopologyKey: zone\nCACHE_BYPASS: always\nmaxTokens: 4096\n',
  'nginx.ingress.kubernetes.io/auth-secret: basic-auth\n',
  'secrets:\n  - etcd-certs\n',
  'passwordSecretKey: db\nwebhookUrlSecretKey: slack\ns3Credentials: aws-credentials.ini\n',
  'oidc: |\n  clientSecret: $dex.clientSecret\n',
  'USE_ID_TOKEN: "1"\nadmin:token: operators\npermissions: {id-token: write}\n',
  'envSecrets:\n  DB_PASS: db-pass\n',
  'description: Basic authentication with a Bearer credential\n',
])('%j stays readable', (text) => expect(shown(text)).toBe(text));

test.each([
  ['postgres://api:hush@db/shop', 'postgres://api:***@db/shop'],
  ['https://hook.example/?a=1&token=hush&b=2', 'https://hook.example/?a=1&token=***&b=2'],
  ['host=db password=hush port=5', 'host=db password=*** port=5'],
  ['mysql --password hush --host db', 'mysql --password *** --host db'],
  ['{"user": "a", "password": "hu\\"sh"}', '{"user": "a", "password": "***"}'],
  ['Authorization: Bearer abc123.def456', 'Authorization: Bearer ***'],
  ['- path: /spec/values/token\n  value: hush\n- op: add', '- path: /spec/values/token\n  value: ***\n- op: add'],
])('only the credential in %j is masked', (text, masked) => expect(withoutCredentials(text)).toBe(masked));

test.each([
  'url: https://hooks.slack.com/services/T0/B0/hush',
  'url: https://discord.com/api/webhooks/12/hush',
  'a: xoxb-123456-hush',
  'a: AGE-SECRET-KEY-1hush000000',
  'a: Server=db;Pwd=hush;',
  'a: root:hush@tcp(db:3306)/shop',
  'a: postgres://api:p@hush@db/shop',
  'a: <password>hush</password>',
  'a: |\n  port 1\n  requirepass hush',
  'a: |\n  - value: hush\n    name: DB_PASS',
  'args: [--requirepass, hush]',
  'DB_PASSWORD_PROD: hush',
  'adminPasswordB64: hush',
  'DBPASS: hush',
  'erlangCookie: hush',
  '.dockerconfigjson: hush',
  'secureJsonData: {httpHeaderValue1: hush}',
  'secret: {data: {url: hush}}',
  'credentials: {secretContents: {cloud: hush}}',
  'secretKey: hush\nexistingSecret: ""',
  'envSecrets: {DB_PASS: hush}',
  'tokenSecretKey: hush',
  'id-token: hush',
  'password: $up3r.hush',
])('%j does not show its credential', (text) => expect(shown(`${text}\n`)).not.toContain('hush'));

const SECRET = 'p@ss wörd/1';
const base64 = (text, form = 'base64') => Buffer.from(text).toString(form);

test.each([
  encodeURIComponent(SECRET),
  encodeURI(SECRET),
  encodeURIComponent(SECRET).toLowerCase(),
  new URLSearchParams({ a: SECRET }).toString().slice(2),
  ...['', 'a', 'ab'].flatMap((lead) => [base64(`${lead}${SECRET}!`), base64(lead + SECRET, 'base64url')]),
])('the copy %s is masked', (copy) => expect(copyMask([SECRET])(`a ${copy} b`)).toBe('a *** b'));

test('other Base64 and a stray percent sign stay', () => {
  const text = `${base64('p@ss word/2')} 100%`;
  expect(copyMask([SECRET])(text)).toBe(text);
});

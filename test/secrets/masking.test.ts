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
  ['password: {prod: hush, dev: 1234}\n', 'password: {prod: ***\n'],
  ['token:\n  prod:\n    eu: [hush]\n  ttl: 1h\n', 'token:\n  prod:\n    eu: [***\n  ttl: 1h\n'],
  ['password:\n  existingSecret: db\n  prod: hush\n', 'password:\n  existingSecret: db\n  prod: ***\n'],
  ['password:\n  - prod: hush\n', 'password:\n  - prod: ***\n'],
  ['masterKey:\n  prod: hush\n', 'masterKey:\n  prod: ***\n'],
  ['a: &a\n  prod: hush\npassword: *a\n', 'a: &a\n  prod: ***\npassword: *a\n'],
  ['values: |\n  password:\n    prod: hush\n  pool: 5\n', 'values: |\n  password:\n    prod: ***\n  pool: 5\n'],
  ['run: curl -s -u app:hush db\n', 'run: ***\n'],
  ['run: |\n  curl db \\\n    --user "app:two words"\n', 'run: |\n  curl db \\\n    --user "app:***\n'],
  ['command: [curl, -u, "app:hush", db]\n', 'command: [curl, -u, ***\n'],
  ['command: [curl]\nargs:\n  - --user=app:hush\n  - db\n', 'command: [curl]\nargs:\n  - ***\n  - db\n'],
  ['image: curlimages/curl\nargs:\n  - -u\n  - app:hush\n', 'image: curlimages/curl\nargs:\n  - -u\n  - ***\n'],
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
  'password:\n  secretKeyRef: {name: db, key: pw}\ntoken:\n  valueFrom: {fieldRef: {fieldPath: a}}\n',
  'password:\n  existingSecret: db\n  secretKey: pw\n  length: 32\n  generate: true\n',
  'serviceAccountToken: {audience: vault, expirationSeconds: 600, path: token}\n',
  'secret: {secretName: db, defaultMode: 420}\ncredentials: {source: Secret, username: app}\n',
  'password:\n  description: The password\n  type: string\n  format: byte\n',
  'db-password:\n  if: db.enabled\n  copy: {application: db}\nonepassword:\n  vaults: {main: 1}\n',
  '/etc/passwd:\n  contents: root\n',
  'refresh-token:\n  image: {tag: v1}\n  logLevel: info\n',
  'command: [docker, run, -u, "root:root"]\nargs: [-u, "1000:1000"]\n',
  'command: [curl, -u, "app:$(PASSWORD)"]\n',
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

const KEY = '0123456789abcdef'.repeat(2);

test.each([
  ['curl -u app:hush https://db', 'curl -u app:*** https://db'],
  ["curl -sSu 'app:hush' db", "curl -sSu 'app:***' db"],
  ['curl -uapp:hush db; ls', 'curl -uapp:*** db; ls'],
  ['curl db --user=$USER:hush -U proxy:hush', 'curl db --user=$USER:*** -U proxy:***'],
  ['curl -u sk_hush: db', 'curl -u ***: db'],
  ['["curl", "-u", "app:hush"]', '["curl", "-u", "app:***"]'],
  ['- curl\n- -u\n- app:hush\n', '- curl\n- -u\n- app:***\n'],
  [`https://${KEY}@o1.ingest.sentry.io/42`, 'https://***@o1.ingest.sentry.io/42'],
  [`https://${KEY}@errors.example/base/42`, 'https://***@errors.example/base/42'],
  ['https://hush:hush@sentry.example:9000/42', 'https://***:***@sentry.example:9000/42'],
  ['postgres://app:hu/sh+=@db:5432/app', 'postgres://app:***@db:5432/app'],
  ['redis://:/hush@db', 'redis://:***@db'],
  ['amqp://app:1a/b@one,amqp://app:c/d@two/e', 'amqp://app:***@one,amqp://app:***@two/e'],
  ['app:hu/sh@tcp(db)/app', 'app:***@tcp(db)/app'],
])('%j is shown as %j', (text, masked) => expect(withoutCredentials(text)).toBe(masked));

test.each([
  'curl -u "$USER:$PASSWORD" db',
  'curl -u app:${PASSWORD} db -u "app:{{ .password }}"',
  'curl -u app https://db',
  'curl db | docker run -u root:root app',
  'curl db\nchroot --user app:app /',
  'ssh://git@sentry.example/team/app',
  'https://db:8443/users/a@b.example',
  'oci://registry:5000/app@sha256:abc',
  'docker://app:v1/x@sha256:abc',
  'http://db:${PORT}/a@b http://db:{{.port}}/a@b http://[::1]:80/a@b',
  'http://db:80,mailto:a/b@c',
])('%j has no credential', (text) => expect(withoutCredentials(text)).toBe(text));

// Every kind of place where a secret hides, with a marker in each. A marker names its place, so a leak says where it is.

/** Nine bytes, so that its Base64 is the same whatever follows it. */
export const MARKER = 'S3CRETMRK';
export const [DEV, STAGING] = ['app/overlays/dev', 'app/overlays/staging'];

const text = (...lines) => `${lines.join('\n')}\n`;
const object = (kind, name, apiVersion = 'v1') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}`;

/** Each file also has a harmless field, so that an edit of it has the secrets as its context. */
export function overlay(dir, version) {
  const secret = (place) => `${MARKER}-${place}-${version}`;
  return {
    [`${dir}/kustomization.yaml`]: text(
      'resources: [secret.yaml, pod.yaml, config.yaml, release.yaml]',
      'secretGenerator:',
      '  - name: api',
      `    literals: [key=${secret('literal')}]`,
      '    envs: [api.env]',
      '    files: [settings.yaml]',
      'configMapGenerator:',
      '  - name: flags',
      `    literals: [DB_PASS=${secret('config-literal')}]`,
      'patches:',
      '  - {target: {kind: Secret, name: db}, path: patch.yaml}',
      '  - target: {kind: Secret, name: db}',
      '    patch: |',
      `      - {op: add, path: /stringData/extra, value: ${secret('inline-patch')}}`,
      '  - target: {kind: Pod}',
      '    patch: |',
      '      - op: add',
      '        path: /spec/containers/0/env/-',
      '        value:',
      '          name: API_TOKEN',
      `          value: ${secret('patched-variable')}`,
    ),
    [`${dir}/api.env`]: text(`UPSTREAM=${secret('env-file')}`),
    [`${dir}/settings.yaml`]: text(`upstream: ${secret('generator-file')}`),
    [`${dir}/patch.yaml`]: text('- op: add', '  path: /data/more', `  value: ${btoa(secret('patch-file'))}`),
    [`${dir}/secret.yaml`]: text(
      object('Secret', 'db'),
      `  labels: {tier: ${version === 'stage' ? 'base' : version}}`,
      `stringData:\n  password: ${secret('string-data')}`,
      `data:\n  token: ${btoa(secret('data'))}`,
    ),
    [`${dir}/pod.yaml`]: text(
      object('Pod', 'api'),
      'spec:',
      '  containers:',
      '    - name: api',
      `      args: [--password, ${secret('flag')}, --api-key=${secret('joined-flag')}]`,
      '      image: api:1',
      '      env:',
      `        - value: ${secret('variable')}`,
      '          name: ENCRYPTION_KEY',
      `        - {name: DATABASE, value: "postgres://api:${secret('url')}@db"}`,
      `        - {name: BROKER, value: "amqp://api:a/${secret('url-slash')}@mq"}`,
      `        - {name: REPORTS, value: "https://${secret('dsn')}@o1.ingest.sentry.io/1"}`,
      `        - {name: PROBE, value: "curl -u api:${secret('curl')} db"}`,
    ),
    [`${dir}/config.yaml`]: text(
      object('ConfigMap', 'api'),
      'data:',
      '  app.ini: |',
      `    db.password = ${secret('in-a-file')}`,
      `  app.json: '{"clientSecret": "${secret('in-json')}"}'`,
      '  pool: small',
    ),
    [`${dir}/release.yaml`]: text(
      object('Release', 'api', 'example.com/v1'),
      'spec:',
      '  values:',
      `    shared: &shared ${secret('anchor')}`,
      '    admin: {password: *shared}',
      `    pool: 1 # password: ${secret('comment')}`,
      '    privateKey: |',
      `      ${secret('block')}`,
    ),
  };
}

/** A chart whose password ends up under harmless names. */
export function chart(version) {
  return {
    'chart/Chart.yaml': text('apiVersion: v2', 'name: api', 'version: 1.0.0'),
    'chart/values.yaml': text('db:', `  password: ${MARKER}/@${version}`, '  pool: 1', `zone: ${version}`),
    'chart/templates/_helpers.tpl': `{{- define "upstream" }}${MARKER}-of-a-secret{{ end }}`,
    'chart/templates/all.yaml': text(
      object('Secret', 'chart'),
      'stringData: {upstream: {{ include "upstream" . }} }',
      '---',
      object('ConfigMap', 'chart'),
      'data:',
      '  copy: {{ printf "%s:%s" .Values.zone (include "upstream" .) | b64enc }}',
      '  plain: {{ .Values.db.password }}',
      '  escaped: x{{ .Values.db.password | urlquery }}',
      ...['a', 'ab', 'abc'].map((user) => `  ${user}: {{ printf "${user}:%s" .Values.db.password | b64enc }}`),
    ),
  };
}

const inBase64 = ['', 'a', 'ab'].map((lead) => btoa(lead + MARKER).slice(4, 11));

/** The first marker in `text`, with what surrounds it: plain, or at any offset in Base64. */
export const leakIn = (found) => found.match(new RegExp(`.{0,120}(${[MARKER, ...inBase64].join('|')}).{0,40}`))?.[0];

import { expect, test } from 'vitest';
import { chart, graphOf, pathsOf, readersIn } from '../../support/graph.js';

const STATE = `bases: [../shared/environments.yaml]
---
helmfiles: [{path: ../teams/*/helmfile.yaml, values: [team.yaml]}]
templates:
  app: &app
    chart: ../charts/{{\`{{ .Release.Name }}\`}}
    values:
      - ../values/{{ .Environment.Name }}/{{\`{{ .Release.Name }}\`}}.yaml.gotmpl
releases:
  - name: web
    <<: *app
    {{- if .Values.tls }}
    secrets: [tls.yaml]
    set: [{name: ca, file: ../ca.pem}]
    {{- else }}
    secrets:
      - ../regions/{{ .Values.region }}.yaml
    {{- end }}
`;
const FILES = {
  'deploy/helmfile.yaml.gotmpl': STATE,
  'shared/environments.yaml': 'environments: {staging: {values: [staging.vars]}}',
  'values/staging/web.yaml.gotmpl': 'a: {{ readFile "motd.txt" }}\nb: {{ readDir "../../rules" }}',
  'teams/shop/helmfile.yaml': 'releases: [{name: cart, chart: ../../charts/cart, values: [cart.yaml]}]',
  ...Object.fromEntries(['web', 'cart', 'spare'].map((name) => [`charts/${name}/Chart.yaml`, chart(name)])),
};

test('released charts and sub-helmfiles are no targets', async () => {
  expect(pathsOf((await graphOf(FILES)).targets)).toEqual(['charts/spare', 'deploy']);
});

test.each([
  ...['shared/environments.yaml', 'deploy/staging.vars', 'deploy/team.yaml', 'deploy/tls.yaml', 'ca.pem'],
  ...['values/staging/web.yaml.gotmpl', 'values/staging/motd.txt', 'values/staging/_names.tpl', 'rules/new.txt'],
  ...['regions/eu.yaml', 'teams/shop/cart.yaml', 'teams/new/helmfile.yaml', 'deploy/helmfile.d/more.yaml'],
  ...['charts/web/values.yaml', 'charts/cart/templates/new.yaml'],
])('a helmfile reads %s', async (path) => {
  expect(readersIn(await graphOf(FILES))(path)).toEqual(['deploy']);
});

test.each(['values/qa/web.yaml.gotmpl', 'values/staging/api.yaml.gotmpl', 'regions/eu.json', 'deploy/notes.yaml'])(
  'a helmfile does not read %s',
  async (path) => expect(readersIn(await graphOf(FILES))(path)).toEqual([]),
);

test('a path that is not known at all may be any file', async () => {
  const graph = await graphOf({ 'a/helmfile.yaml.gotmpl': 'releases:\n- values:\n  - {{ .Values.file }}\n' });
  expect(readersIn(graph)('b/c.yaml')).toEqual(['a']);
});

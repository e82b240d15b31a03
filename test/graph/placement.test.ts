import { expect, test } from 'vitest';
import { environmentsOf } from '../../src/graph/environments.js';
import { cluster, fluxKustomization, source } from '../support/flux.js';
import { chart, graphOf, HERE, impact, kustomization, MANIFEST, object } from '../support/graph.js';

const build = (path) => ({
  [`${path}/kustomization.yaml`]: kustomization({ resources: ['a.yaml'] }),
  [`${path}/a.yaml`]: MANIFEST,
});
const WEB = build('apps/web');
const application = (destination, source = {}) => ({
  'argocd/web.yaml': object('argoproj.io/v1alpha1', 'Application', 'web', {
    source: { repoURL: HERE, path: 'apps/web', targetRevision: 'main', ...source },
    destination,
  }),
});
const chartWith = (path, ...names) => ({
  [`${path}/Chart.yaml`]: chart('web'),
  ...Object.fromEntries(names.map((name) => [`${path}/values-${name}.yaml`, 'a: 1\n'])),
});
const overlays = (root, ...names) => ({
  ...build(`${root}/base`),
  ...Object.fromEntries(
    names.map((name) => [`${root}/${name}/kustomization.yaml`, kustomization({ resources: ['../base'] })]),
  ),
});

/** Whether a change to the file reaches production, and the names that leave this in doubt. */
async function verdict(files, path, settings = {}) {
  const { production, unknownEnvironments } = await impact(files, { [path]: `${files[path]}# changed\n` }, settings);
  return [production, unknownEnvironments];
}

test.each([
  ['prd', {}, [true, []]],
  ['production-east', {}, [true, []]],
  ['ithc', {}, [false, []]],
  ['ptl', {}, [false, ['ptl']]],
  ['ptl', { scope: { production: ['ptl'] } }, [true, []]],
  ['ptl', { environments: ['ptl', 'prod'] }, [false, []]],
  ['prd', { scope: { production: ['live'] } }, [false, ['prd']]],
])('what Flux deploys from clusters/%s, with %j', async (name, settings, expected) => {
  expect(await verdict({ ...WEB, ...cluster({}, {}, name) }, 'apps/web/a.yaml', settings)).toEqual(expected);
});

test.each([
  [{ name: 'idfprod' }, [true, []]],
  [{ name: 'stg-eu' }, [false, []]],
  [{ name: 'summit' }, [false, ['summit']]],
  [{ server: 'https://api.prd-01.acme.dev:6443' }, [true, []]],
  [{ server: 'https://blue.acme.dev' }, [false, ['blue.acme']]],
  [{ server: 'https://kubernetes.default.svc', namespace: 'web-prod' }, [true, []]],
  [{ server: 'https://kubernetes.default.svc', namespace: 'web' }, [false, []]],
  [{ name: 'summit', namespace: 'dev-portal' }, [false, ['summit']]],
])('what Argo CD deploys to %j', async (destination, expected) => {
  expect(await verdict({ ...WEB, ...application(destination) }, 'apps/web/a.yaml')).toEqual(expected);
});

test('a staging overlay that a production cluster deploys is production', async () => {
  const files = { ...build('web/overlays/stg'), ...cluster({ path: './web/overlays/stg' }, {}, 'prd') };
  expect(await verdict(files, 'web/overlays/stg/a.yaml')).toEqual([true, []]);
});

test('an application that is named like an environment does not hide its cluster', async () => {
  const files = { ...build('apps/demo'), ...cluster({ path: './apps/demo' }, {}, 'ptl') };
  expect(await verdict(files, 'apps/demo/a.yaml', { environments: ['demo', 'prod'] })).toEqual([false, ['ptl']]);
});

test.each([
  [
    ['stg', 'prd'],
    [true, []],
  ],
  [
    ['stg', 'ptl'],
    [false, ['ptl']],
  ],
  [['stg'], [false, []]],
])(
  'an object that the clusters %j include deploys to them, also where nothing is rendered',
  async (names, expected) => {
    const resources = ['../../sync/web.yaml'];
    const files = {
      ...WEB,
      ...build('clusters/production-east'),
      'sync/web.yaml': source('GitRepository', 'repo', { url: HERE }) + fluxKustomization('web', './apps/web'),
      ...Object.fromEntries(names.map((name) => [`clusters/${name}/kustomization.yaml`, kustomization({ resources })])),
    };
    expect(await verdict(files, 'apps/web/a.yaml')).toEqual(expected);
  },
);

test('a directory that is named after a cluster belongs to it', async () => {
  const files = { ...build('clusters/ptl'), ...build('apps/jenkins/ptl/00') };
  expect(await verdict(files, 'apps/jenkins/ptl/00/a.yaml')).toEqual([false, ['ptl']]);
});

test.each([
  ['web/values-idfdev.yaml', [false, []]],
  ['web/values-idfprod.yaml', [true, []]],
  ['dome/values-summit.yaml', [false, ['summit']]],
])('a change to %s', async (path, expected) => {
  const files = { ...chartWith('web', 'idfdev', 'idfprod', 'summit'), ...chartWith('dome', 'summit') };
  expect(await verdict(files, path)).toEqual(expected);
});

test.each([
  ['overlays side by side', overlays('web', 'stg', 'prd', 'ithc'), ['ithc', 'stg', 'prd']],
  ['an overlay beside two stages', overlays('web', 'dev', 'stg', 'live'), ['dev', 'stg', 'live']],
  ['applications', { ...WEB, ...build('apps/demo'), ...build('apps/backstage'), ...build('apps/dev-portal') }, []],
  ['shared values', chartWith('web', 'base', 'common', 'stg'), ['stg']],
  ['values of no environment', chartWith('web', 'ha', 'small'), []],
  ['a chart of environments', chartWith('environments', 'base', 'idfdev'), ['idfdev', 'base']],
  ['a chart with production in its name', chartWith('apps/production-tools', 'idfint'), ['idfint']],
  [
    'such a chart in its own namespace',
    {
      ...chartWith('apps/prod-tools', 'idfint'),
      ...application(
        { server: 'https://kubernetes.default.svc', namespace: 'prod-tools' },
        { path: 'apps/prod-tools' },
      ),
    },
    ['idfint'],
  ],
  ['a chart for production', chartWith('apps/web-prod', 'eu'), ['web-prod']],
])('the environments of %s', async (_, files, expected) => {
  expect(environmentsOf(await graphOf(files))).toEqual(expected);
});

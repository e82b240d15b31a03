// Flux objects for tests, and the render of their deployments with the real programs.
import { stringify } from 'yaml';
import { FETCH_OFF } from '../../src/deployment/remotes.js';
import { ScratchSandbox } from '../../src/host/sandbox.js';
import { objectsOf } from '../../src/tools/flux/documents.js';
import { flux } from '../../src/tools/flux/tool.js';
import { graphOf, HERE, object } from './graph.js';
import { directory } from './repository.js';

const SYSTEM = { namespace: 'flux-system' };

export const yaml = (...objects) => objects.map((each) => `---\n${stringify(each)}`).join('');
export const source = (kind, name, spec, metadata = SYSTEM) =>
  object('source.toolkit.fluxcd.io/v1', kind, name, spec, metadata);
export const fluxKustomization = (name, path, spec = {}) =>
  object(
    'kustomize.toolkit.fluxcd.io/v1',
    'Kustomization',
    name,
    { interval: '5m', sourceRef: { kind: 'GitRepository', name: 'repo' }, path, prune: true, ...spec },
    SYSTEM,
  );
export const helmRelease = (name, spec) =>
  object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', name, spec, { namespace: 'shop' });
export const configMap = (name, data, metadata = {}) =>
  yaml({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, ...metadata }, data });
export const secret = (name, stringData, metadata = {}) =>
  yaml({ apiVersion: 'v1', kind: 'Secret', metadata: { name, ...metadata }, stringData });
export const ENCRYPTED = 'ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]';

/** A cluster that deploys itself, and `apps/web` through the Kustomization `web`. */
export const cluster = (spec = {}, repository = {}, name = 'prod') => ({
  [`clusters/${name}/sync.yaml`]:
    source('GitRepository', 'repo', { url: HERE, ref: { branch: 'main' }, ...repository }) +
    fluxKustomization('cluster', `./clusters/${name}`),
  [`clusters/${name}/web.yaml`]: fluxKustomization('web', './apps/web', spec),
});

/** The graph of some files, and ways to render from it. A rendering gains `objects`, its manifests as data. */
export async function deployed(files, remotes = FETCH_OFF) {
  const sandbox = new ScratchSandbox(directory(), {}, remotes);
  const graph = await graphOf(files, { sandbox });
  const { controllers, tree } = graph;
  const all = [...[...controllers.deployments.values()].flat(), ...controllers.remote];
  const find = (name, kind = 'Kustomization') => all.find((each) => each.name === name && each.kind === kind);
  const render = async ({ source: from }) => {
    const rendering = await from.render({ tree, sandbox });
    return { ...rendering, objects: objectsOf(rendering.manifests ?? rendering.partial?.manifests ?? '') };
  };
  const releasesOf = async (deployment) => {
    const { manifests } = await render(deployment);
    const clusters = await controllers.clusters({ tree, sandbox });
    const opened = clusters.open({ cluster: deployment.cluster, places: [deployment.file], manifests });
    const holder = { source: deployment.source, file: deployment.file, deployment };
    return flux.controller.releasesIn(manifests, holder, { cluster: opened, origin: controllers.origin, tree });
  };
  return { graph, all, find, render, releasesOf };
}

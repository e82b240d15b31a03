import type { ControllerObject } from '../../deployment/model.js';
import type { Graph } from '../../graph/graph.js';
import { sourcesOf } from '../../tools/controllers/argo-sources.js';
import { withoutActions } from '../../tools/controllers/objects.js';
import { dependenciesIn } from '../../tools/helm/charts.js';
import { stateFilesOf } from '../../tools/helmfile/state/files.js';
import { ADDRESS } from '../../tools/kustomize/address.js';
import { isKustomizationFile } from '../../tools/kustomize/kustomization.js';
import { readKustomization, type Reference } from '../../tools/kustomize/references.js';
import { toData } from '../../yaml/data.js';
import { at, entriesAt, listAt, textAt } from '../../yaml/data-access.js';
import { readDocuments } from '../../yaml/documents.js';
import { isYamlPath } from '../../yaml/files.js';

export interface RemoteSource {
  /** As it is written, so it may hold a credential. */
  readonly address: string;
  readonly needsCredentials?: boolean;
}

export interface RemoteSources {
  readonly sources: readonly RemoteSource[];
  /** Whether a kustomization has `helmCharts`. */
  readonly inflatesCharts: boolean;
}

const ARGO_SECRET = 'argocd.argoproj.io/secret-type';
const ARGO_CREDENTIAL = /^(username|password|bearerToken|sshPrivateKey|githubApp|gcpService|tlsClientCert)/;

/** The addresses in Flux and Argo CD objects, charts, kustomizations and helmfiles. */
export async function remoteSources({ tree, objects, targets }: Graph): Promise<RemoteSources> {
  const sources = objects.flatMap(ofObject);
  const references: Reference[] = [];
  const states = targets.flatMap(({ type, path }) => (type === 'helmfile' ? stateFilesOf(tree, path) : []));
  const paths = tree.paths.filter((path) => isYamlPath(path) || path.endsWith('.gotmpl'));
  await tree.readEach(paths, (path, bytes) => {
    if (isKustomizationFile(path)) references.push(...readKustomization(bytes).references);
    else if (/(^|\/)(Chart|requirements)\.yaml$/.test(path))
      for (const { repository } of dependenciesIn(readDocuments(bytes).roots[0])) sources.push({ address: repository });
    else if (bytes.includes(ARGO_SECRET)) sources.push(...dataIn(bytes).flatMap(ofArgoSecret));
    // A helmfile's repositories are often in a base, which may have any name.
    else if (states.length > 0 && (states.includes(path) || /^repositories:/m.test(bytes.toString())))
      sources.push(...dataIn(bytes).flatMap(ofHelmfile));
  });
  for (const { chart, path } of references)
    if (chart || ADDRESS.test(path)) sources.push({ address: chart?.repository ?? path.replace(/^git::/, '') });
  return { sources, inflatesCharts: references.some(({ role }) => role === 'chart' || role === 'pulled-chart') };
}

function ofObject({ kind, spec }: ControllerObject): RemoteSource[] {
  if (['HelmRepository', 'OCIRepository', 'GitRepository'].includes(kind)) {
    const hasSecret = ['secretRef', 'certSecretRef', 'serviceAccountName'].some((key) => at(spec, key));
    const needsCredentials = hasSecret || (textAt(spec, 'provider') ?? 'generic') !== 'generic';
    return [{ address: textAt(spec, 'url') ?? '', needsCredentials }];
  }
  if (kind !== 'Application' && kind !== 'ApplicationSet') return [];
  return sourcesOf(at(spec, 'template', 'spec') ?? spec).map((source) => ({
    address: textAt(source, 'repoURL') ?? '',
  }));
}

/** Argo CD keeps a repository's credentials in a Secret, which may be an ExternalSecret's template. */
function ofArgoSecret(secret: unknown): RemoteSource[] {
  return [at(secret, 'stringData'), at(secret, 'spec', 'target', 'template', 'data')]
    .filter((data) => entriesAt(data).some(([key]) => ARGO_CREDENTIAL.test(key)))
    .map((data) => ({ address: textAt(data, 'url') ?? '', needsCredentials: true }));
}

function ofHelmfile(state: unknown): RemoteSource[] {
  const repositories = listAt(state, 'repositories').map((repository) => ({
    address: textAt(repository, 'url') ?? '',
    needsCredentials: ['username', 'password', 'certFile'].some((key) => at(repository, key)),
  }));
  const charts = listAt(state, 'releases').map((release) => ({ address: textAt(release, 'chart') ?? '' }));
  return [...repositories, ...charts.filter(({ address }) => address.startsWith('oci://'))];
}

function dataIn(template: Buffer): unknown[] {
  return readDocuments(withoutActions(template.toString())).roots.map((root) => toData(root));
}

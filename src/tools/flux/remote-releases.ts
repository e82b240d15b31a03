import type { ObjectQuery } from '../../deployment/cluster.js';
import { fromRoot } from '../../deployment/deployer.js';
import type { ControllerObject } from '../../deployment/model.js';
import type { RemoteChart } from '../../deployment/remotes.js';
import type { Failure } from '../../deployment/rendering.js';
import type { ReleaseContext, Variant } from '../../deployment/tool.js';
import { isDirectory } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { at, textAt } from '../../yaml/data-access.js';
import { readManifests } from '../controllers/objects.js';
import { chartsOf, type ChartTemplate } from './charts.js';
import { inputQueriesOf, namedInputsOf, yieldsPlaceholders } from './named-inputs.js';
import { failingSource } from './outcome.js';
import { pruningOfRelease } from './pruning.js';
import { type ChartPlace, releaseSource } from './release-source.js';
import { type FindSources, kindOf, SOURCE_KINDS, SourceObjects, sourcesIn } from './source-objects.js';
import { FluxSources, mayBeLocal } from './sources.js';

const NO_SOURCE: Failure = { failure: 'only the cluster knows where its chart is', notRendered: true };

/** The objects that a HelmRelease names. */
export function referencesOf(object: ControllerObject): (ObjectQuery & { isSource: boolean })[] {
  const { kind, spec, namespace } = object;
  const isRelease = kind === 'HelmRelease';
  if (!isRelease && kind !== 'HelmChart') return [];
  const reference = at(spec, 'chartRef') ?? at(isRelease ? at(spec, 'chart', 'spec') : spec, 'sourceRef');
  const name = textAt(reference, 'name');
  const sources = SOURCE_KINDS.filter((each) => name !== undefined && each === kindOf(reference));
  return [
    ...sources.map((each) => ({
      kind: each,
      name,
      namespace: textAt(reference, 'namespace') ?? namespace,
      isSource: true,
    })),
    ...inputQueriesOf(object).map((query) => ({ ...query, isSource: false })),
  ];
}

/** The HelmReleases of a render whose chart is no directory of the repository. */
export async function releasesIn(manifests: string, holder: Variant, context: ReleaseContext): Promise<Variant[]> {
  if (!manifests.includes('HelmRelease')) return [];
  const { cluster, origin } = context;
  const objects = (readManifests(Buffer.from(manifests))?.objects ?? []).map((object) => ({
    ...object,
    namespace: object.namespace ?? holder.deployment?.targetNamespace,
    file: holder.file,
    line: undefined,
  }));
  const own = new SourceObjects(objects);
  const find: FindSources = async (reference, namespace) => {
    const found = await sourcesIn(cluster, reference, namespace);
    return found.length > 0 ? found : own.named(reference, namespace);
  };
  const sources = new FluxSources(find, [], origin);
  const isTemplated = !holder.deployment || yieldsPlaceholders(holder.deployment.object);

  const releases = objects.filter(({ kind }) => kind === 'HelmRelease');
  const variants: Variant[] = [];
  for (const object of releases) {
    const { name = 'release', namespace, spec } = object;
    if (!at(spec, 'chartRef') && !at(spec, 'chart')) continue;
    const [template] = await chartsOf(object, sources);
    const place = template ? await locate(template, holder.source.path, sources, context) : NO_SOURCE;
    if (!place) continue;
    const isUnique = releases.every((other) => other === object || other.name !== name);
    variants.push({
      source:
        'failure' in place
          ? failingSource(holder.source.path, place, object.fingerprint)
          : releaseSource(object, place, await namedInputsOf(object, cluster), isTemplated),
      file: holder.file,
      label: (isUnique ? name : `${namespace}-${name}`).replace(/[^\w.-]+/g, '-'),
      pruning: pruningOfRelease(object),
    });
  }
  return variants;
}

/** Undefined for a chart that the graph has as a deployment. `directory` is the one that holds the release. */
async function locate(
  template: ChartTemplate,
  directory: string,
  sources: FluxSources,
  { tree }: ReleaseContext,
): Promise<ChartPlace | Failure | undefined> {
  const { chart, sourceRef, namespace } = template;
  const kind = kindOf(sourceRef);
  if (kind === 'ExternalArtifact') return undefined;
  if (chart === undefined || !sourceRef) return NO_SOURCE;
  const values = {
    defaultValueFiles: template.valuesFiles.map((file) => fromRoot(file) ?? file),
    ignoreMissingValueFiles: template.ignoreMissingValuesFiles,
  };
  if (kind === 'HelmRepository' || kind === 'OCIRepository') {
    const [source] = await sources.find(sourceRef, namespace);
    const remote =
      source && (kind === 'OCIRepository' ? chartOfImage(source.spec) : chartOfRepository(source.spec, template));
    return remote && !JSON.stringify(remote).includes('${') ? { ...values, path: directory, remote } : NO_SOURCE;
  }

  const paths = await sources.resolve(sourceRef, namespace, chart);
  for (const { path, locality } of paths.filter(mayBeLocal)) {
    const real = (await followSymlinks(tree, path)).path ?? path;
    if (path.includes('${') || (isDirectory(tree, real) && tree.kind(childOf(real, 'Chart.yaml')))) return undefined;
    if (tree.kind(real) || locality === 'local') return { ...values, path };
  }
  const other = paths.find(({ repository, path }) => repository && !path.includes('${'));
  return other ? { ...values, path: other.path, remote: other.repository } : NO_SOURCE;
}

function chartOfRepository(spec: unknown, { chart, version }: ChartTemplate): RemoteChart | undefined {
  const repository = textAt(spec, 'url');
  return repository && chart ? { repository, name: chart, version } : undefined;
}

/** A digest beats a range, and that beats a tag. */
function chartOfImage(spec: unknown): RemoteChart | undefined {
  const { repository, name } = /^(?<repository>.+)\/(?<name>[^/]+)\/?$/.exec(textAt(spec, 'url') ?? '')?.groups ?? {};
  const [digest, semver, tag] = ['digest', 'semver', 'tag'].map((key) => textAt(spec, 'ref', key) || undefined);
  return repository && name ? { repository, name, version: semver ?? tag ?? 'latest', digest } : undefined;
}

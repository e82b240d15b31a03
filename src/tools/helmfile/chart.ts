import type { Release } from '../../deployment/source.js';
import { isDirectory, isRegularFile } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import { type Evaluation, isRemote, Stop } from './evaluation.js';
import type { State } from './state/load.js';
import { isTrue, type ReleaseSpec } from './state/schema.js';

const OCI = /^(?<repository>oci:\/\/.+)\/(?<name>[^/:@]+)(:(?<tag>[^/@]+))?(@(?<digest>.+))?$/;

/** Where the chart of a release is. As for helmfile, a directory beats a repository of the same name. */
export async function chartOf(
  evaluation: Evaluation,
  { file, directory, spec }: State,
  { chart, version: written }: ReleaseSpec,
): Promise<Pick<Release, 'path' | 'remote'>> {
  if (!chart) throw new Stop({ failure: 'The release has no chart.', file });
  const { tree } = evaluation;
  const refuse = (failure: string): Stop => new Stop({ failure, file, notRendered: true });
  const path = isRemote(chart) ? undefined : await evaluation.locate(directory, chart);
  if (path !== undefined && (isRegularFile(tree, path) || tree.kind(childOf(path, 'Chart.yaml')))) return { path };
  if (path !== undefined && (isDirectory(tree, path) || tree.kind(path)))
    throw refuse('its chart is a directory without a Chart.yaml, of which helmfile would make one');

  const [alias = '', ...rest] = chart.split('/');
  const { url, oci } = spec.repositories?.findLast(({ name }) => name === alias) ?? {};
  const address = url && (isTrue(oci) ? `oci://${url.replace(/^oci:\/\/|\/$/g, '')}` : url);
  const version = written === '' ? undefined : written;
  const { repository, name, tag, digest } = OCI.exec([address ?? alias, ...rest].join('/'))?.groups ?? {};
  if (repository && name) return { path: directory, remote: { repository, name, version: tag ?? version, digest } };
  if (address) return { path: directory, remote: { repository: address, name: rest.join('/'), version } };

  if (path === undefined) throw refuse('its chart is at an address that is no chart repository');
  const isLocal = alias.startsWith('.') || rest.length === 0 || isDirectory(tree, childOf(directory, alias));
  if (isLocal) throw new Stop({ failure: `The chart ${path} does not exist.`, file });
  throw refuse('its chart is in a repository that the helmfile does not list');
}

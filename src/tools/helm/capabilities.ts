import type { Rendering } from '../../deployment/rendering.js';
import type { Release, RenderContext } from '../../deployment/source.js';
import { eachCrd } from '../../kubernetes/crds.js';
import type { FileTree } from '../../tree/file-tree.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { allows, lowestAllowed } from './versions.js';

/** The newest Kubernetes 1.x that is picked for a chart unless it asks for a newer one. */
const NEWEST_MINOR = 36;

const served = new WeakMap<FileTree, Promise<string[]>>();

/** The APIs that a release sees besides Helm's own. `mayAsk` spares the search for CRDs where no template looks. */
export async function apiVersionsOf(
  release: Pick<Release, 'apiVersions'>,
  { tree, sandbox }: RenderContext,
  mayAsk: () => Promise<boolean>,
): Promise<readonly string[]> {
  if (release.apiVersions) return release.apiVersions;
  const configured = sandbox.options['api-versions'] ?? [];
  if (!(await mayAsk())) return configured;
  const own = served.get(tree) ?? servedByCrds(tree);
  served.set(tree, own);
  return [...new Set([...configured, ...(await own)])];
}

/** Whether any of a chart's files may look at the APIs. A packed subchart may. */
export async function asksForApis(tree: FileTree, files: readonly string[]): Promise<boolean> {
  if (files.some((file) => file.endsWith('.tgz') || tree.kind(file) === 'symlink')) return true;
  const contents = await Promise.all(files.filter((file) => !/(^|\/)crds\//.test(file)).map((file) => tree.read(file)));
  return contents.some((bytes) => bytes?.includes('APIVersions'));
}

/** With no version given, a chart that refuses Helm's default is rendered again for one that it takes. */
export async function withKubeVersion(
  given: string | undefined,
  run: (version: string | undefined) => Promise<Rendering>,
): Promise<Rendering> {
  const rendering = await run(given);
  const asked = given === undefined && 'failure' in rendering ? kubeVersionAskedFor(rendering.failure) : undefined;
  return asked === undefined ? rendering : run(asked);
}

function kubeVersionAskedFor(said: string): string | undefined {
  const constraint = /chart requires kubeVersion: (.+?) which is incompatible/.exec(said)?.[1];
  if (constraint === undefined) return undefined;
  const newestFirst = Array.from({ length: NEWEST_MINOR }, (_, age) => `1.${NEWEST_MINOR - age}.0`);
  return newestFirst.find((version) => allows(constraint, version)) ?? lowestAllowed(constraint);
}

async function servedByCrds(tree: FileTree): Promise<string[]> {
  const apis = new Set<string>();
  await eachCrd(tree, (crd) => servedBy(crd).forEach((api) => apis.add(api)));
  return [...apis].sort();
}

function servedBy(resource: YamlNode): string[] {
  const spec = valueAt(resource, 'spec');
  const [group, kind] = [textOf(valueAt(spec, 'group')), textOf(valueAt(spec, 'names', 'kind'))];
  const versions = itemsOf(valueAt(spec, 'versions'))
    .filter((version) => textOf(valueAt(version, 'served')) !== 'false')
    .map((version) => valueAt(version, 'name'));
  return [...versions, valueAt(spec, 'version')]
    .flatMap((version) => textOf(version) ?? [])
    .flatMap((version) => (group && kind ? [`${group}/${version}`, `${group}/${version}/${kind}`] : []))
    .filter((api) => /^[\w./-]+$/.test(api));
}

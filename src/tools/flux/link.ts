import { fromRoot } from '../../deployment/deployer.js';
import type { ControllerObject } from '../../deployment/model.js';
import type { ControllerContext } from '../../deployment/tool.js';
import { at, textAt } from '../../yaml/data-access.js';
import { linkKustomization } from './link-kustomization.js';
import { linkRelease } from './link-release.js';
import { namedInputsOf } from './named-inputs.js';
import { isPathless, rootDeployers } from './pathless.js';
import { ignoreFilesIn, readIgnoreFile } from './source-ignore.js';
import { type FindSources, kindOf, SourceObjects, sourcesIn } from './source-objects.js';
import { FluxSources } from './sources.js';

export async function linkFlux(objects: readonly ControllerObject[], context: ControllerContext): Promise<void> {
  const { deployer, origin, written, clusterOf } = context;
  const { builder } = deployer;
  const ignoreFiles = await builder.sources.load(ignoreFilesIn(builder.tree), readIgnoreFile);
  const sourcesOf = sourcesByObject(objects, context);

  const link = async (object: ControllerObject): Promise<void> => {
    const { kind, spec, namespace } = object;
    const [reference, path, sync] = [at(spec, 'sourceRef'), textAt(spec, 'path'), at(spec, 'sync')];
    if (kind === 'HelmRelease') await linkRelease(deployer, object, sourcesOf(object), clusterOf(object));
    else if (kind === 'Kustomization' && (reference ?? path)) {
      const sources = await sourcesOf(object).resolve(reference, namespace, path ?? '.');
      const inputs = await namedInputsOf(object, clusterOf(object));
      linkKustomization(deployer, { object, sources, inputs }, ignoreFiles);
    } else if (kind === 'FluxInstance' && sync && kindOf(sync) === 'GitRepository') {
      const [url, ref, start] = [textAt(sync, 'url'), textAt(sync, 'ref'), textAt(sync, 'path') ?? '.'];
      const repository = url === undefined ? undefined : { url, ref };
      const source = { path: fromRoot(start) ?? start, locality: origin.localityOf(url, ref), repository };
      linkKustomization(deployer, { object, sources: [source], inputs: [] }, ignoreFiles);
    }
  };
  for (const object of objects.filter((each) => !isPathless(each))) await link(object);
  for (const object of await rootDeployers(builder, objects, written)) await link(object);
}

/** A reference means what the object's own cluster has, and only failing that whatever is written under the name. */
function sourcesByObject(
  objects: readonly ControllerObject[],
  { origin, written, clusterOf }: ControllerContext,
): (object: ControllerObject) => FluxSources {
  const [linked, asWritten] = [new SourceObjects(objects), new SourceObjects(written)];
  const generators = [...objects, ...written].filter(({ kind }) => kind === 'ArtifactGenerator');
  return (object) => {
    const cluster = object.lineage?.cluster;
    const find: FindSources = async (reference, namespace) => {
      let found = linked.named(reference, namespace, cluster);
      if (found.length === 0 && cluster !== undefined) found = await sourcesIn(clusterOf(object), reference, namespace);
      return found.length > 0 ? found : asWritten.named(reference, namespace);
    };
    return new FluxSources(find, generators, origin);
  };
}

import type { Cluster } from '../../deployment/cluster.js';
import type { Deployer } from '../../deployment/deployer.js';
import type { ControllerObject, Unit } from '../../deployment/model.js';
import { childOf } from '../../tree/paths.js';
import { chartsOf } from './charts.js';
import { destinationOf } from './destination.js';
import { mayHavePlaceholders, namedInputsOf } from './named-inputs.js';
import { pruningOfRelease } from './pruning.js';
import { releaseNameOf, releaseNamespaceOf, releaseSource } from './release-source.js';
import { mayBeLocal, type FluxSources, type SourcePath } from './sources.js';

/** Links a HelmRelease whose chart is here. It is a part of the target that holds it, so its chart reaches that too. */
export async function linkRelease(
  deployer: Deployer,
  object: ControllerObject,
  sources: FluxSources,
  cluster: Cluster,
): Promise<void> {
  const { builder } = deployer;
  for (const template of await chartsOf(object, sources)) {
    const { chart, sourceRef, namespace, ignoreMissingValuesFiles: optional } = template;
    const inSource = (path: string): Promise<SourcePath[]> => sources.resolve(sourceRef, namespace, path);
    const files = (await Promise.all(template.valuesFiles.map(inSource))).flat().filter(mayBeLocal);
    const readValues = (unit: Unit): string[] =>
      files.flatMap(({ path, locality }) =>
        deployer.readFiles(unit, object, '.', path, optional || locality !== 'local'),
      );
    // A patch that sets only the value files of a release has no chart.
    if (chart === undefined && files.length > 0) readValues(deployer.holder(object));
    if (chart === undefined || !sourceRef) continue;

    for (const source of await inSource(chart)) {
      if (source.path.endsWith('.tgz') && mayBeLocal(source)) {
        builder.read(deployer.holder(object), source.path);
        readValues(deployer.holder(object));
        continue;
      }
      for (const path of deployer.directories(object, source.path, source.locality)) {
        const [holder, target] = [deployer.holder(object), deployer.unitAt(path, 'helm')];
        if (!target) {
          holder.files.push(childOf(path, 'Chart.yaml'));
          continue;
        }
        const inputs = await namedInputsOf(object, cluster);
        readValues(holder);
        holder.uses.push(target);
        const place = {
          path: target.path,
          defaultValueFiles: files.map((file) => file.path),
          ignoreMissingValueFiles: optional || source.isAssembled || path !== source.path,
        };
        deployer.deploy(object, path, target, (unit) => {
          for (const file of [template, ...inputs].flatMap((each) => each.files)) builder.read(unit, file);
          return {
            valueFiles: readValues(unit),
            releaseName: releaseNameOf(object),
            targetNamespace: releaseNamespaceOf(object),
            pruning: pruningOfRelease(object),
            destination: destinationOf(object),
            source: {
              ...releaseSource(object, place, inputs, mayHavePlaceholders(object)),
              packaging: template.packaging,
            },
          };
        });
      }
    }
  }
}

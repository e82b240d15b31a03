import type { Cluster } from '../../deployment/cluster.js';
import type { Deployer } from '../../deployment/deployer.js';
import type { IgnoreRule } from '../../deployment/ignore-file.js';
import type { ControllerObject, Unit } from '../../deployment/model.js';
import type { Origin } from '../../deployment/origin.js';
import { isDirectory, isWithin } from '../../tree/file-tree.js';
import { ancestorsOf, childOf, parentOf } from '../../tree/paths.js';
import { at, textAt, textsAt } from '../../yaml/data-access.js';
import { inlineValues } from '../controllers/inline-values.js';
import { helmSource } from '../helm/template.js';
import { KUSTOMIZATION_NAMES } from '../kustomize/kustomization.js';
import { kustomizationSource } from './kustomization-source.js';
import { type NamedInput, namedInputsOf } from './named-inputs.js';
import { pruningOfKustomization, pruningOfRelease } from './pruning.js';
import { readIgnoreFile, sourceIgnore } from './source-ignore.js';
import { FluxSources, type SourcePath } from './sources.js';

/** Links the `chosen` ones among all Flux `objects`. */
export async function linkFlux(
  deployer: Deployer,
  objects: readonly ControllerObject[],
  chosen: readonly ControllerObject[],
  origin: Origin,
  clusterOf: (object: ControllerObject) => Cluster,
): Promise<void> {
  if (chosen.length === 0) return;
  const { tree, sources } = deployer.builder;
  const ignoreFiles = await sources.load(
    tree.paths.filter((path) => path.endsWith('.sourceignore')),
    readIgnoreFile,
  );
  const flux = new Flux(deployer, new FluxSources(objects, origin), ignoreFiles);
  for (const object of chosen) {
    const { kind, spec } = object;
    if (kind === 'Kustomization' && (at(spec, 'sourceRef') ?? at(spec, 'path'))) {
      for (const source of flux.sources.resolve(at(spec, 'sourceRef'), object, textAt(spec, 'path') ?? '.'))
        flux.linkKustomization(object, source, await namedInputsOf(object, clusterOf(object)));
    } else if (kind === 'HelmRelease') flux.linkRelease(object);
    else if (
      kind === 'FluxInstance' &&
      (textAt(spec, 'sync', 'kind') ?? 'GitRepository') === 'GitRepository' &&
      at(spec, 'sync')
    ) {
      const locality = origin.localityOf(textAt(spec, 'sync', 'url'), textAt(spec, 'sync', 'ref'));
      flux.linkKustomization(object, { path: textAt(spec, 'sync', 'path') ?? '.', locality }, []);
    }
  }
}

class Flux {
  constructor(
    private readonly deployer: Deployer,
    readonly sources: FluxSources,
    private readonly ignoreFiles: ReadonlyMap<string, readonly IgnoreRule[]>,
  ) {}

  linkKustomization(object: ControllerObject, source: SourcePath, inputs: readonly NamedInput[]): void {
    const { deployer } = this;
    const { spec } = object;
    for (const path of deployer.directories(object, source.path, source.locality)) {
      const target = deployer.unitAt(path, 'kustomize') ?? deployer.plainUnit(path);
      deployer.deploy(object, path, target, (unit) => {
        if (target.type === 'directory') this.readManifests(unit, target.path, source.ignore);
        const rendered = kustomizationSource(object, { ...source, path: target.path }, inputs, path !== source.path);
        const optional = at(spec, 'ignoreMissingComponents') === true || path !== source.path;
        const components = deployer.addComponents(unit, object, path, textsAt(spec, 'components'), optional);
        return {
          pruning: pruningOfKustomization(object),
          source: rendered,
          components,
          targetNamespace: textAt(spec, 'targetNamespace'),
        };
      });
    }
  }

  /** A release is a part of the target that holds it, so its chart reaches that target too. */
  linkRelease(object: ControllerObject): void {
    const { deployer, sources } = this;
    const { spec } = object;
    const reference = at(spec, 'chartRef');
    const named = textAt(reference, 'kind') === 'HelmChart' ? sources.named(reference, object) : [];
    const inArtifact = textAt(reference, 'kind') === 'ExternalArtifact' ? [{ chart: '.', sourceRef: reference }] : [];
    for (const chart of [at(spec, 'chart', 'spec') ?? [], named.map((each) => each.spec), inArtifact].flat()) {
      const inSource = (path: string): SourcePath[] => sources.resolve(at(chart, 'sourceRef'), object, path);
      const optional = at(chart, 'ignoreMissingValuesFiles') === true;
      const files = [...textsAt(chart, 'valuesFiles'), textAt(chart, 'valuesFile') ?? []].flat().flatMap(inSource);
      const readValues = (unit: Unit): string[] =>
        files.flatMap(({ path, locality }) =>
          locality === 'foreign' ? [] : deployer.readFiles(unit, object, '.', path, optional || locality !== 'local'),
        );
      const written = textAt(chart, 'chart');
      // A patch that sets only the value files of a release has no chart.
      if (written === undefined && files.length > 0) readValues(deployer.holder(object));
      if (written === undefined || !at(chart, 'sourceRef')) continue;

      for (const source of inSource(written)) {
        if (source.path.endsWith('.tgz') && source.locality !== 'foreign')
          deployer.builder.read(deployer.holder(object), source.path);
        else
          for (const path of deployer.directories(object, source.path, source.locality))
            this.linkChart(object, path, readValues)?.files.push(...named.map(({ file }) => file));
      }
    }
  }

  private linkChart(object: ControllerObject, path: string, readValues: (unit: Unit) => string[]): Unit | undefined {
    const { deployer } = this;
    const target = deployer.unitAt(path, 'helm');
    if (!target) return void deployer.holder(object).files.push(childOf(path, 'Chart.yaml'));
    const { spec, name, namespace } = object;
    const targetNamespace = textAt(spec, 'targetNamespace');
    const valueFiles = readValues(deployer.holder(object));
    deployer.holder(object).uses.push(target);
    return deployer.deploy(object, path, target, (unit) => {
      readValues(unit);
      const releaseName = textAt(spec, 'releaseName') ?? (targetNamespace ? `${targetNamespace}-${name}` : name);
      const release = { valueFiles, releaseName, targetNamespace: targetNamespace ?? namespace };
      return {
        ...release,
        pruning: pruningOfRelease(object),
        source: helmSource({ ...release, path: target.path, values: inlineValues(at(spec, 'values')) }),
      };
    });
  }

  /** Flux writes a kustomization of every YAML file in which a directory that has its own is one resource. */
  private readManifests(unit: Unit, directory: string, ignore: string | undefined): void {
    const { builder } = this.deployer;
    const isIgnored = sourceIgnore(this.ignoreFiles, ignore);
    const isKept = (path: string): boolean =>
      !isIgnored(path) &&
      !ancestorsOf(parentOf(path)).some((parent) => isWithin(parent, directory) && builder.find('kustomize', parent));
    const covers = (path: string): boolean =>
      /\.ya?ml$/.test(path) && !builder.find('kustomize', parentOf(path)) && isKept(path);
    builder.readArea(unit, { directory, covers });
    builder.useUnitsIn(unit, [{ directory, covers: isKept }], 'kustomize');
    for (const link of builder.sources.specialPaths.filter((path) => isWithin(path, directory) && isKept(path))) {
      const real = builder.sources.follow(link).path;
      const linked =
        real !== undefined && isDirectory(builder.tree, real) ? builder.find('kustomize', real) : undefined;
      if (linked) unit.uses.push(linked);
    }
    for (const name of KUSTOMIZATION_NAMES) unit.files.push(childOf(directory, name));
    for (const parent of [directory, ...ancestorsOf(directory)]) unit.files.push(childOf(parent, '.sourceignore'));
    unit.areas.push({ directory, covers: (path) => path.endsWith('/.sourceignore') });
  }
}

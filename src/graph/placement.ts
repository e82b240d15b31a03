import type { GraphBuilder } from '../deployment/graph-builder.js';
import type { Deployment, EnvironmentBuild, Target, Unit } from '../deployment/model.js';
import { closureOf } from '../deployment/readers.js';
import { destinationName, namespaceEnvironment } from '../environments/destinations.js';
import { Directories } from '../environments/directories.js';
import { type Environments, valuesFileName } from '../environments/environments.js';
import { isEverydayWord, isUnmistakable, spellingIn } from '../environments/spellings.js';
import { sortedUnique } from '../text/order.js';
import { targetKindOf } from '../tools/index.js';
import { nameOf, parentOf } from '../tree/paths.js';
import { ValuesEnvironments } from './values-environments.js';

type Name = string | undefined;

/** Places targets in environments, by their paths and by what deploys them. */
export class Placement {
  private readonly directories: Directories;
  private readonly values: ValuesEnvironments;
  private rootFiles?: readonly { name: string; files: ReadonlySet<string> }[];

  constructor(
    { tree, units }: Pick<GraphBuilder, 'tree' | 'units'>,
    private readonly roots: readonly Unit[],
    deployments: readonly Deployment[],
    private readonly environments: Environments,
  ) {
    const builds = units.filter(({ type }) => type !== 'object');
    this.directories = new Directories(builds, environments);
    this.values = new ValuesEnvironments(tree, builds, deployments, environments);
  }

  of(unit: Unit, deployments: readonly Deployment[]): Pick<Target, 'environment' | 'entries'> {
    const deployed = deployments.flatMap((each) => this.entriesFor(each, unit));
    const stated = this.statedBy(unit);
    if (this.environments.understands(stated))
      return { environment: stated, entries: [this.entry(unit, stated), ...deployed] };

    const valued = this.values.of(unit).map((name) => this.entry(unit, name));
    const overlays = this.overlaysIn(unit).filter(({ environment }) => environment !== stated);
    const declared = (unit.declares?.names ?? []).map((name) => this.entry(unit, name));
    const entries = [...valued, ...declared, ...overlays, ...deployed];
    const filed = this.filedUnder(unit);
    // The name of its directory decides only where nothing better does.
    const isPlaced = valued.length > 0 || deployed.length > 0 || overlays.some(({ production }) => production);
    if (valued.length === 0) entries.unshift(this.entry(unit, isPlaced ? undefined : filed));

    const names = new Set([...valued, ...deployed].map(({ environment }) => environment));
    if (deployed.length > 0 && names.size === 1) return { environment: [...names][0], entries };
    return { environment: names.size > 0 ? stated : filed, entries };
  }

  private entry(unit: Unit, environment: Name): EnvironmentBuild {
    return { unit, environment, production: this.environments.isProduction(environment) };
  }

  /** clusters/eu is production if it includes overlays/prod. */
  private overlaysIn(unit: Unit): EnvironmentBuild[] {
    if (!targetKindOf(unit.type)?.includesOverlays) return [];
    return [...closureOf([unit])]
      .map((part) => this.entry(part, this.directories.stated(part.path)))
      .filter(({ environment }) => environment !== undefined);
  }

  private statedBy(unit: Unit): Name {
    return this.directories.stated(this.tellingPath(unit));
  }

  private filedUnder(unit: Unit): Name {
    return this.directories.of(this.tellingPath(unit));
  }

  /** A chart `production-tools` that has a `values-dev.yaml` is named for what it does, and not for where it runs. */
  private tellingPath(unit: Unit): string {
    const { environments } = this;
    const name = nameOf(unit.path);
    if (isUnmistakable(name) || !spellingIn(name)?.production) return unit.path;
    const isApplication = this.values
      .of(unit)
      .some((each) => environments.understands(each) && !environments.isProduction(each));
    return isApplication ? parentOf(unit.path) : unit.path;
  }

  /** An object that was not rendered, and that shows no environment, goes to those of the roots that include it. */
  private entriesFor(deployment: Deployment, unit: Unit): EnvironmentBuild[] {
    const own = this.ofDeployment(deployment, unit);
    const including = own === undefined && !deployment.object.lineage ? this.including(deployment.file) : [];
    return (including.length > 0 ? including : [own]).map((name) => this.entry(deployment.unit, name));
  }

  private including(file: string): string[] {
    this.rootFiles ??= this.roots.flatMap((root) => {
      const name = targetKindOf(root.type)?.includesOverlays ? this.filedUnder(root) : undefined;
      return name === undefined ? [] : { name, files: new Set([...closureOf([root])].flatMap(({ files }) => files)) };
    });
    return sortedUnique(this.rootFiles.filter(({ files }) => files.has(file)).map(({ name }) => name));
  }

  /** Any sign of production counts. Otherwise it is the first name that is understood, or else the first. */
  private ofDeployment(deployment: Deployment, unit: Unit): Name {
    const { environments, directories } = this;
    const ofFile = (file: string): Name =>
      environments.ofValuesFile(file) ??
      (parentOf(file) === unit.path ? this.statedBy(unit) : directories.stated(parentOf(file)));
    const valueFiles = deployment.valueFiles.toReversed();
    const objectFiles = [deployment.file, ...(deployment.object.inputs ?? [])];
    const destination = destinationName(deployment.destination, environments);
    const cluster = deployment.destination === undefined ? this.ofCluster(deployment) : destination;
    const own = [this.statedBy(unit), ...valueFiles.map(ofFile), cluster];
    const production = [...own, ...objectFiles.map(ofFile)].find((name) => environments.isProduction(name));
    if (production !== undefined) return production;

    // The cluster that holds an object says nothing of another to which it deploys.
    const telling = objectFiles.filter((file) => destination === undefined || !/(^|\/)clusters\//.test(file));
    const signs = [...own, ...telling.map(ofFile), this.filedUnder(unit)];
    const isNamedForChart = deployment.targetNamespace === nameOf(unit.path) && this.values.of(unit).length > 0;
    const namespace = isNamedForChart ? undefined : namespaceEnvironment(deployment.targetNamespace);
    if (environments.isProduction(namespace) && !environments.understands(cluster)) return namespace;
    const names = [...signs, namespace, ...valueFiles.map(valuesFileName)];
    // An application called `demo` says nothing of the cluster that runs it.
    const decides = (name: Name): boolean =>
      environments.understands(name) &&
      (cluster === undefined || name === cluster || !isEverydayWord(name ?? '') || environments.understands(cluster));
    return names.find(decides) ?? cluster ?? names.find(Boolean);
  }

  /** By the directory of the root from which it descends, or by the values file with which that is rendered. */
  private ofCluster({ object, file }: Deployment): Name {
    const [directory = '.', values] = (object.lineage?.cluster ?? parentOf(file)).split('@');
    const names = [values, this.directories.of(directory)];
    return names.find((name) => this.environments.understands(name)) ?? names.find(Boolean);
  }
}

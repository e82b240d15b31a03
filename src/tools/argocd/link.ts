import { type Deployer, type Details, fromRoot } from '../../deployment/deployer.js';
import type { ControllerObject, Unit } from '../../deployment/model.js';
import type { Origin } from '../../deployment/origin.js';
import type { Source } from '../../deployment/source.js';
import { submoduleOf } from '../../deployment/submodules.js';
import type { ControllerContext } from '../../deployment/tool.js';
import { quote } from '../../text/phrases.js';
import { parentOf } from '../../tree/paths.js';
import { at, listAt, textAt } from '../../yaml/data-access.js';
import { sourcesOf } from '../controllers/argo-sources.js';
import { applicationsOf } from './application-set.js';
import type { Application, ApplicationSource } from './application.js';
import { destinationOf, identityOf } from './identity.js';
import { excused, incomplete } from './incomplete.js';
import { Jsonnet } from './jsonnet.js';
import { optionsOf, toJson } from './options.js';
import { Overrides } from './overrides.js';
import { pruningOf } from './pruning.js';
import { readDirectory, readGeneratePaths, readKustomize, readValues } from './reads.js';
import { hasDoubtfulRef, localityOf, refsOf } from './refs.js';
import { isPackaged, remoteSource } from './remote.js';
import { asApplied } from './repeated.js';
import { failingSource, sourceOf, withOutcome } from './source.js';
import type { Refs } from './value-files.js';
import { ifKnown, isUnknown, withPlaceholders } from './variables.js';

/** One entry of an Application's sources. */
interface Entry {
  readonly application: Application;
  readonly written: unknown;
  readonly refs: Refs;
  /** Whether a file that it names may be missing. */
  readonly lenient: boolean;
  /** Set where Argo CD may never render it so, and a failure then proves nothing. */
  readonly isGuess: boolean;
}

/** One deployment of an entry. `deploy` records it. */
interface Planned {
  readonly application: Application;
  readonly source: Source;
  readonly deploy: (details: Details) => void;
}

export async function linkArgo(objects: readonly ControllerObject[], context: ControllerContext): Promise<void> {
  const { deployer, origin } = context;
  const { builder } = deployer;
  const links = new ApplicationLinks(deployer, origin, await Jsonnet.load(builder), await Overrides.load(builder));
  for (const object of objects) {
    const { kind, name, spec, annotations, labels, finalizers } = object;
    if (kind === 'Application') links.link({ object, name, spec, annotations, labels, finalizers, inputs: [] });
    if (kind !== 'ApplicationSet') continue;
    for (const application of await applicationsOf(object, context)) links.link(application);
  }
}

/** Makes a deployment of each source of an Application. */
class ApplicationLinks {
  private readonly listsClusters = new Map<ControllerObject, boolean>();

  constructor(
    private readonly deployer: Deployer,
    private readonly origin: Origin,
    private readonly jsonnet: Jsonnet,
    private readonly overrides: Overrides,
  ) {}

  link(application: Application): void {
    const { object, spec } = application;
    const shared = {
      application,
      refs: refsOf(application, this.deployer, this.origin),
      lenient: object.kind === 'ApplicationSet' || hasDoubtfulRef(application, this.origin),
      isGuess: this.isAssumed(application),
    };
    const plans = sourcesOf(spec).map((written) => this.plan({ written, ...shared }));
    const namespace = textAt(spec, 'destination', 'namespace') || undefined;
    const common = { pruning: pruningOf(application), targetNamespace: ifKnown(namespace) };
    for (const [position, planned] of plans.entries()) {
      const certain = plans.slice(position + 1).filter((each) => each.length === 1);
      const later = certain.flat().map(({ source }) => source);
      for (const { application: named, source, deploy } of planned) {
        const applied = asApplied(source, later, namespace && withPlaceholders(namespace));
        deploy({ position, source: applied, ...common, ...identityOf(named) });
      }
    }
  }

  private plan(entry: Entry): Planned[] {
    const { application, written } = entry;
    const { object } = application;
    if (isPackaged(written)) return [this.remote(entry)];
    const [path, locality] = [textAt(written, 'path'), localityOf(written, this.origin)];
    const isOpen = isUnknown(path ?? '');
    // A generated application may have no directory for some of its parameters.
    const assumed = locality === 'local' && object.kind === 'ApplicationSet' ? 'likely' : locality;
    const directories =
      path === undefined ? [] : this.deployer.directories(object, path, assumed, at(written, 'plugin') !== undefined);
    const own = {
      ...entry,
      lenient: entry.lenient || isOpen || locality !== 'local',
      isGuess: entry.isGuess || isOpen,
    };
    if (directories.length > 0) {
      return directories.flatMap((directory) =>
        this.overrides
          .namesAt(directory, application.name)
          .map((name) => this.local({ ...own, application: { ...application, name } }, directory)),
      );
    }
    const { builder } = this.deployer;
    const submodule = submoduleOf(builder.tree, fromRoot(path ?? '.') ?? '.');
    if (submodule !== undefined && locality !== 'remote' && locality !== 'foreign') {
      const source = failingSource(parentOf(object.file), incomplete(`its path lies in the submodule ${submodule}`));
      const deploy = (details: Details): void =>
        this.deployer.deployRemote(object, (unit) => {
          builder.read(unit, submodule);
          return details;
        });
      return [{ application, source, deploy }];
    }
    const isElsewhere = locality === 'remote' || locality === 'foreign' || (locality !== 'local' && !isOpen);
    if (isElsewhere && path !== undefined && textAt(written, 'repoURL')) return [this.remote(entry)];
    if (at(written, 'helm')) this.readLocalValues(this.deployer.holder(object), entry);
    if (path === undefined || locality !== 'local' || isOpen || !namesItsPaths(object)) return [];
    const source = failingSource(parentOf(object.file), { failure: `${quote(path)} does not exist.` });
    return [{ application, source, deploy: (details) => this.deployer.deployRemote(object, () => details) }];
  }

  private local({ application, written, refs, lenient, isGuess }: Entry, path: string): Planned {
    const { deployer, overrides } = this;
    const { tree, sources } = deployer.builder;
    const directory = sources.follow(path).path ?? path;
    const options = optionsOf(written, overrides.of(directory, application), tree, directory);
    const { type, data } = options;
    const own: ApplicationSource = { application, path: directory, refs, ...options };
    const built = deployer.unitAt(path, type === 'helm' ? 'helm' : 'kustomize', 'kustomize', 'helm');
    const target = (type === 'directory' ? undefined : built) ?? deployer.plainUnit(path);
    // An overlay must build whoever deploys it.
    const isOverlay = type === 'kustomize' && target.type === type && target.standalone;
    const source = isGuess && !isOverlay ? withOutcome(sourceOf(own, tree), 'guess', excused) : sourceOf(own, tree);
    const deploy = (details: Details): void =>
      void deployer.deploy(application.object, path, target, (unit) => {
        unit.files.push(...application.inputs);
        unit.areas.push(overrides.areaOf(directory, application));
        if (target.type === 'directory') readDirectory(deployer, this.jsonnet, unit, data);
        readGeneratePaths(deployer, unit, own);
        readValues(deployer, unit, own, { lenient, isRemote: false });
        const components = readKustomize(deployer, unit, own, lenient);
        return { components, ...details, ...releaseDetails(application, data, source) };
      });
    return { application, source, deploy };
  }

  private remote(entry: Entry): Planned {
    const { deployer } = this;
    const { application, written, refs, isGuess } = entry;
    const exact = remoteSource(
      application,
      written,
      refs,
      deployer.builder.tree,
      hasDoubtfulRef(application, this.origin),
    );
    const source = isGuess ? withOutcome(exact, 'guess', excused) : exact;
    const deploy = (details: Details): void =>
      deployer.deployRemote(application.object, (unit) => {
        this.readLocalValues(unit, entry);
        unit.files.push(...application.inputs);
        return { ...details, ...releaseDetails(application, written, source) };
      });
    return { application, source, deploy };
  }

  private readLocalValues(unit: Unit, { application, written, refs, lenient }: Entry): void {
    const source: ApplicationSource = { type: 'helm', data: written, application, path: '.', refs };
    readValues(this.deployer, unit, source, { lenient, isRemote: true });
  }

  /** A clusters generator gives `in-cluster` by default, but a Secret that only the cluster has may rename or label it. */
  private isAssumed(application: Application): boolean {
    const { object, inputs } = application;
    if (object.kind !== 'ApplicationSet' || inputs.length > 0 || destinationOf(application)) return false;
    const lists = this.listsClusters.get(object) ?? !!toJson(at(object.spec, 'generators'))?.includes('"clusters":');
    this.listsClusters.set(object, lists);
    return lists;
  }
}

/** Whether each of its Applications is spelled out, so that none may lack its directory. */
function namesItsPaths({ kind, spec }: ControllerObject): boolean {
  return kind === 'Application' || listAt(spec, 'generators').every((generator) => at(generator, 'list'));
}

function releaseDetails({ name }: Application, data: unknown, { release }: Source): Partial<Details> {
  return { valueFiles: release?.valueFiles ?? [], releaseName: ifKnown(textAt(data, 'helm', 'releaseName') || name) };
}

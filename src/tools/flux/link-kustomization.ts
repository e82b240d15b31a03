import type { Deployer } from '../../deployment/deployer.js';
import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { ControllerObject, Unit } from '../../deployment/model.js';
import { markVariables, UNKNOWN } from '../../deployment/pattern.js';
import { closureOf } from '../../deployment/readers.js';
import type { Failure } from '../../deployment/rendering.js';
import { submoduleOf } from '../../deployment/submodules.js';
import { quote } from '../../text/phrases.js';
import { isDirectory, isWithin } from '../../tree/file-tree.js';
import { ancestorsOf, childOf, parentOf } from '../../tree/paths.js';
import { at, textAt, textsAt } from '../../yaml/data-access.js';
import { KUSTOMIZATION_NAMES } from '../kustomize/kustomization.js';
import { destinationOf } from './destination.js';
import { kustomizationSource } from './kustomization-source.js';
import type { NamedInput } from './named-inputs.js';
import { failingSource } from './outcome.js';
import { pruningOfKustomization } from './pruning.js';
import { IGNORE_FILE, type IgnoreFiles, sourceIgnore } from './source-ignore.js';
import { mayBeLocal, type SourcePath } from './sources.js';
import { placeholdersIn } from './unknowns.js';

const SHARED = /(^|\/)_?(bases?|common|components?|shared)$/;

/** A Kustomization, or a FluxInstance, with what it names. */
export interface Kustomization {
  readonly object: ControllerObject;
  readonly sources: readonly SourcePath[];
  readonly inputs: readonly NamedInput[];
}

export function linkKustomization(deployer: Deployer, kustomization: Kustomization, ignoreFiles: IgnoreFiles): void {
  const { builder } = deployer;
  const { object, sources, inputs } = kustomization;
  const { spec } = object;
  const directories = sources
    .map((source) => (source.isPushed ? { ...source, path: pushedPath(builder, object, source.path) } : source))
    .flatMap((source) => likelyDirectories(deployer, object, source).map((path) => ({ source, path })));
  for (const { source, path } of directories) {
    const target = deployer.unitAt(path, 'kustomize') ?? deployer.plainUnit(path);
    const [isGuess, isIgnored] = [path !== source.path, sourceIgnore(ignoreFiles, source.ignore)];
    deployer.deploy(object, path, target, (unit) => {
      if (target.type === 'directory') readManifests(builder, unit, target.path, isIgnored);
      const optional = at(spec, 'ignoreMissingComponents') === true || isGuess;
      const components = deployer.addComponents(unit, object, path, textsAt(spec, 'components'), optional);
      const isLeftOut = (file: string): boolean => !!builder.tree.kind(file) && isIgnored(file);
      if (ignoreFiles.size > 0 && [...closureOf(unit.uses)].some(({ files }) => files.some(isLeftOut)))
        unit.files.push(...ignoreFiles.keys());
      for (const file of inputs.flatMap(({ files }) => files)) builder.read(unit, file);
      return {
        pruning: pruningOfKustomization(object),
        destination: destinationOf(object),
        source: kustomizationSource(object, { ...source, path: target.path }, inputs, isGuess),
        components,
        targetNamespace: textAt(spec, 'targetNamespace'),
      };
    });
  }
  if (directories.length === 0) linkElsewhere(deployer, kustomization);
}

/** Of several directories that a variable may mean, one that is only a part of the others is not meant, nor is a chart. */
function likelyDirectories(deployer: Deployer, object: ControllerObject, { path, locality }: SourcePath): string[] {
  const fitting = deployer.directories(object, path, locality);
  if (fitting.length < 2) return fitting;
  const parts = [...closureOf(fitting.flatMap((each) => deployer.unitAt(each, 'kustomize')?.uses ?? []))];
  const isShared = (each: string): boolean => SHARED.test(each) && parts.some((part) => isWithin(part.path, each));
  return fitting.filter((each) => !isShared(each) && deployer.unitAt(each, 'kustomize', 'helm')?.type !== 'helm');
}

/** An artifact counts as pushed from the topmost directory above its Kustomization that has the path. */
function pushedPath({ tree }: GraphBuilder, { file }: ControllerObject, path: string): string {
  const candidates = ancestorsOf(file).map((root) => childOf(root, path));
  return candidates.findLast((candidate) => isDirectory(tree, candidate)) ?? path;
}

/** A Kustomization whose path is no directory of this repository. As it is written, it may be a mere patch. */
function linkElsewhere(deployer: Deployer, { object, sources, inputs }: Kustomization): void {
  const source = sources.find((each) => !mayBeLocal(each)) ?? sources[0];
  const isInSubmodule = !!source && mayBeLocal(source) && !!submoduleOf(deployer.builder.tree, source.path);
  if (!object.lineage && !isInSubmodule && (!source || mayBeLocal(source))) return;
  const lacking = isInSubmodule ? undefined : whatIsLacking(source);
  deployer.deployRemote(object, (unit) => {
    for (const file of [...inputs, source ?? {}].flatMap(({ files = [] }: Pick<SourcePath, 'files'>) => files))
      deployer.builder.read(unit, file);
    if (source?.locality === 'local' || isInSubmodule) deployer.builder.read(unit, source.path);
    return {
      pruning: pruningOfKustomization(object),
      destination: destinationOf(object),
      source:
        source && !lacking
          ? kustomizationSource(object, isInSubmodule ? source : { ...source, locality: 'remote' }, inputs, false)
          : {
              ...failingSource(parentOf(object.file), lacking ?? UNKNOWN_SOURCE, object.fingerprint),
              unknowns: placeholdersIn(source?.path ?? ''),
            },
      targetNamespace: textAt(object.spec, 'targetNamespace'),
    };
  });
}

const UNKNOWN_SOURCE: Failure = {
  failure: 'its source is an artifact, or one that only the cluster knows',
  notRendered: true,
};

function whatIsLacking(source: SourcePath | undefined): Failure | undefined {
  if (source && markVariables(source.path).includes(UNKNOWN))
    return { failure: 'its path has a variable that only the cluster knows', notRendered: true };
  if (source?.locality === 'local')
    return { failure: `The path ${quote(source.path)} is no directory of the repository.` };
  return source?.repository ? undefined : UNKNOWN_SOURCE;
}

/** Flux writes a kustomization of every YAML file below, in which a directory that has its own is one resource. */
function readManifests(
  builder: GraphBuilder,
  unit: Unit,
  directory: string,
  isIgnored: (path: string) => boolean,
): void {
  const isKept = (path: string): boolean =>
    !isIgnored(path) &&
    !ancestorsOf(parentOf(path)).some((parent) => isWithin(parent, directory) && builder.find('kustomize', parent));
  const covers = (path: string): boolean =>
    /\.ya?ml$/.test(path) && !builder.find('kustomize', parentOf(path)) && isKept(path);
  builder.readArea(unit, { directory, covers });
  builder.useUnitsIn(unit, [{ directory, covers: isKept }], 'kustomize');
  for (const link of builder.sources.specialPaths.filter((path) => isWithin(path, directory) && isKept(path))) {
    const real = builder.sources.follow(link).path;
    const linked = real !== undefined && isDirectory(builder.tree, real) ? builder.find('kustomize', real) : undefined;
    if (linked) unit.uses.push(linked);
  }
  for (const name of KUSTOMIZATION_NAMES) unit.files.push(childOf(directory, name));
  for (const parent of [directory, ...ancestorsOf(directory)]) unit.files.push(childOf(parent, IGNORE_FILE));
  unit.areas.push({ directory, covers: (path) => path.endsWith(`/${IGNORE_FILE}`) });
}

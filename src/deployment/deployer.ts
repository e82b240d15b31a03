import { createHash } from 'node:crypto';
import { append } from '../text/multimap.js';
import { quote } from '../text/phrases.js';
import { type FileTree, isDirectory, isWithin, pathsUnder, resolvePath } from '../tree/file-tree.js';
import { ancestorsOf, isDocumentation, nameOf, parentOf } from '../tree/paths.js';
import { isManifestPath } from '../yaml/files.js';
import { compileGoGlob, globArea, isGlob } from './go-glob.js';
import type { GraphBuilder } from './graph-builder.js';
import type { ControllerObject, Deployment, TargetType, Unit } from './model.js';
import type { Locality } from './origin.js';
import { compilePattern, fixedDirectory, markVariables, readPattern, showPattern, UNKNOWN } from './pattern.js';
import { filesIn } from './readers.js';

/** The files that a tool builds from, although they need name no kind. */
const NO_VALUES = /^(Chart\.yaml|kustomization\.ya?ml|Kustomization|helmfile\..*|\.argocd-source.*|.*\.jsonnet)$/;

/** What a controller's linker says of one deployment. */
export interface Details
  extends
    Pick<Deployment, 'source' | 'pruning'>,
    Partial<Pick<Deployment, 'valueFiles' | 'releaseName' | 'targetNamespace' | 'components'>> {
  /** For one of several that an object makes: the name of a generated Application, and the position of a source. */
  readonly instance?: string;
  readonly position?: number;
  /** What stands for the object's own fingerprint, such as the text of a generated Application. */
  readonly fingerprint?: string;
  /** Another cluster than the one in which the object lives. */
  readonly destination?: string;
}

/** What Flux and Argo CD objects have in common: each names directories, and adds files of its own to them. */
export class Deployer {
  /** By the unit of the directory. */
  readonly deployments = new Map<Unit, Deployment[]>();
  /** Those whose source is in another repository or in a registry. */
  readonly remote: Deployment[] = [];
  /** Units that whatever reads their file uses. */
  readonly held: Unit[] = [];
  private readonly holders = new Map<ControllerObject, Unit>();

  /** The files that `declaring` lacks, and that were taken to declare an object. */
  readonly assumed = new Set<string>();

  /** `declaring` tells of some files whether they declare a Kubernetes object. */
  constructor(
    readonly builder: GraphBuilder,
    private readonly declaring: ReadonlyMap<string, boolean> = new Map(),
  ) {}

  /** The unit for what an object reads on behalf of whichever target holds the object. */
  holder(object: ControllerObject): Unit {
    const known = this.holders.get(object);
    if (known) return known;
    const unit = this.builder.add('object', object.file, object.file, false);
    this.holders.set(object, unit);
    this.held.push(unit);
    return unit;
  }

  /** The directories that a path from the root can mean. A plugin `takesAnyFile`, and not only manifests. */
  directories(object: ControllerObject, written: string, locality: Locality, takesAnyFile = false): string[] {
    const { builder } = this;
    const path = fromRoot(markVariables(written));
    if (!this.admits(object, path, locality)) return [];
    if (path?.includes(UNKNOWN)) return this.widen(object, path).filter((each) => takesAnyFile || this.mayDeploy(each));
    const real = path === undefined ? undefined : builder.sources.follow(path).path;
    if (path !== undefined && real !== undefined && isDirectory(builder.tree, real)) return [path];
    if (locality === 'local') builder.require(this.holder(object), '.', path ?? written, object, 'a directory');
    else if (path !== undefined) builder.read(this.holder(object), path);
    return [];
  }

  /** Whether a source's path may be this repository's. A change below one that is in doubt gets a notice. */
  admits(object: ControllerObject, path: string | undefined, locality: Locality): boolean {
    if (locality !== 'mirror' && locality !== 'foreign') return locality !== 'remote';
    // Every repository has a root, so that path tells nothing.
    if (path === undefined || path === '.') return false;
    const { builder } = this;
    const named = path.includes(UNKNOWN) ? fixedDirectory(path) : path;
    if (named !== '.' && builder.exists(named)) {
      const unit = builder.add('object', object.file, object.file, false);
      unit.areas.push({
        directory: parentOf(named),
        covers: (file) => isWithin(file, named) && !isDocumentation(file),
        guess: true,
      });
      const verdict = locality === 'mirror' ? 'It counts as a mirror of this one' : 'It counts as another repository';
      const message = `The source of this ${object.kind} has another name than this repository, yet ${quote(named)} exists here. ${verdict}. To settle it, list all of this repository's names in scope.repositories.`;
      builder.note(unit, 'source', object, message);
    }
    return locality === 'mirror';
  }

  /** Records that `object` deploys `target`. `link` adds what the object itself brings, and describes it. */
  deploy(object: ControllerObject, path: string, target: Unit, link: (unit: Unit) => Details): Unit {
    const unit = this.builder.add('object', target.path, object.file, false);
    unit.uses.push(target);
    this.builder.follow(unit, path);
    append(this.deployments, target, describe(object, unit, link(unit)));
    return unit;
  }

  /** Records that `object` deploys something remote. What `link` reads also reaches the target that holds the object. */
  deployRemote(object: ControllerObject, link: (unit: Unit) => Details): void {
    const unit = this.builder.add('object', parentOf(object.file), object.file, false);
    this.remote.push(describe(object, unit, link(unit)));
    if (unit.files.length + unit.areas.length + unit.problems.length === 0) return;
    const holder = this.holder(object);
    holder.files.push(...unit.files);
    holder.areas.push(...unit.areas);
  }

  get all(): Deployment[] {
    return [...[...this.deployments.values()].flat(), ...this.remote];
  }

  /** The kustomization or chart in a directory, whichever `types` names first. */
  unitAt(path: string, ...types: TargetType[]): Unit | undefined {
    const real = this.builder.sources.follow(path).path;
    return types.map((type) => this.builder.find(type, real)).find(Boolean);
  }

  /** The unit of a directory of plain manifests. It reads nothing itself, since each object chooses its own files. */
  plainUnit(path: string): Unit {
    const { builder } = this;
    const real = builder.sources.follow(path).path ?? path;
    const files = pathsUnder(builder.tree, real).filter((file) => !isDocumentation(file));
    const file = files.find((each) => parentOf(each) === real && isDeployablePath(each)) ?? files[0] ?? `${real}/.`;
    return builder.find('directory', real) ?? builder.add('directory', real, file, false);
  }

  /** Reads a file, glob or path with variables from `directory`, and gives the existing files that it names. */
  readFiles(unit: Unit, object: ControllerObject, directory: string, written: string, optional: boolean): string[] {
    const { builder } = this;
    const reference = markVariables(written);
    const path = resolvePath(directory, reference);
    if (reference.includes(UNKNOWN)) readPattern(builder, unit, directory, reference, object);
    else if (path !== undefined && isGlob(path) && !builder.exists(path)) {
      const area = globArea(path);
      builder.readArea(unit, area);
      return filesIn(builder.tree, area);
    } else if (optional) builder.read(unit, path);
    else builder.require(unit, directory, reference, object);
    return path !== undefined && !path.includes(UNKNOWN) && (!optional || builder.exists(path)) ? [path] : [];
  }

  /** Adds Kustomize components to a deployment, and gives their directories. */
  addComponents(unit: Unit, object: ControllerObject, path: string, written: string[], optional: boolean): string[] {
    return written.flatMap((reference) => {
      const component = this.builder.find('kustomize', this.builder.follow(unit, resolvePath(path, reference)));
      if (component) this.builder.include(unit, component);
      else if (!reference.includes('://')) {
        const known = unit.areas.length;
        this.readFiles(unit, object, path, reference, optional);
        this.builder.useUnitsIn(unit, unit.areas.slice(known), 'kustomize');
      }
      return component?.path ?? [];
    });
  }

  /**
   * A variable is taken for one directory where that gives a match, and for any depth otherwise. A path that is
   * nothing but variables adds no target: the kustomizations and charts that it could mean are targets already.
   */
  private widen(object: ControllerObject, pattern: string): string[] {
    const { builder } = this;
    const message = `${showPattern(pattern)} has a variable, so this ${object.kind} counts as deploying each directory that fits it.`;
    builder.note(this.holder(object), 'unresolved', object, message);
    if (pattern.replaceAll(UNKNOWN, '').replaceAll('/', '') === '') return [];
    const known = widened.get(builder.tree) ?? new Map<string, string[]>();
    const fitting = known.get(pattern) ?? directoriesFitting(builder.tree, pattern);
    widened.set(builder.tree, known.set(pattern, fitting));
    return fitting;
  }

  /** A directory that holds nothing but values is not what a variable means. */
  private mayDeploy(directory: string): boolean {
    const files = pathsUnder(this.builder.tree, directory);
    if (files.some((file) => NO_VALUES.test(nameOf(file)))) return true;
    const manifests = files.filter(isDeployablePath);
    for (const file of manifests) if (!this.declaring.has(file)) this.assumed.add(file);
    return manifests.some((file) => this.declaring.get(file) ?? true);
  }
}

/** Many generated Applications share a path, and all are linked several times. */
const widened = new WeakMap<FileTree, Map<string, string[]>>();

function directoriesFitting(tree: FileTree, pattern: string): string[] {
  const files = pathsUnder(tree, fixedDirectory(pattern)).filter(
    (file) => isDeployablePath(file) && !file.startsWith('.'),
  );
  const candidates = [...new Set(files.flatMap(ancestorsOf))];
  const near = candidates.filter(compileGoGlob(pattern.replace(/[*?[\\]/g, '\\$&').replace(/\0+/g, '*')));
  if (near.length > 0) return near;
  const direct = new Set(files.map(parentOf));
  return candidates.filter(compilePattern(pattern)).filter((path) => direct.has(path));
}

/** Whether a file seems to declare a Kubernetes object. It need not parse. */
export function declaresObject(bytes: Buffer): boolean {
  // Without its zero bytes, UTF-16 reads as well.
  const text = bytes.toString('latin1').replaceAll('\0', '');
  return /^(apiVersion|kind)\s*:/m.test(text) || (text.includes('apiVersion') && text.includes('kind'));
}

/** Kustomize also reads a `Kustomization` that has no extension. */
export function isDeployablePath(path: string): boolean {
  return isManifestPath(path) || nameOf(path) === 'Kustomization';
}

/** Both controllers read `/x` and `./x` from the source's root. */
export function fromRoot(path: string): string | undefined {
  return resolvePath('.', `./${path}`);
}

function describe(object: ControllerObject, unit: Unit, details: Details): Deployment {
  const { file, line, kind, namespace, lineage } = object;
  const { instance, position = 0, destination, fingerprint = object.fingerprint, ...rest } = details;
  const home = lineage?.cluster ?? parentOf(file);
  return {
    id: JSON.stringify([home, kind, namespace, object.name, instance, position]),
    ...{ object, unit, file, line, kind, namespace, name: object.name, instance, path: unit.path },
    cluster: destination ?? home,
    destination,
    fingerprint: createHash('sha256').update(`${fingerprint}\0${details.source?.key}`).digest('base64'),
    valueFiles: [],
    components: [],
    ...rest,
  };
}

import { type Deployer, fromRoot } from '../../deployment/deployer.js';
import { compileName, expandBraces } from '../../deployment/go-glob.js';
import type { ControllerObject, Unit } from '../../deployment/model.js';
import type { Locality, Origin } from '../../deployment/origin.js';
import { markVariables, UNKNOWN } from '../../deployment/pattern.js';
import { PRUNES_ALL } from '../../deployment/pruning.js';
import { resolvePath } from '../../tree/file-tree.js';
import { below, childOf, isDocumentation, nameOf, parentOf } from '../../tree/paths.js';
import { at, listAt, textAt, textsAt } from '../../yaml/data-access.js';
import { sourcesOf } from '../controllers/argo-sources.js';
import { sourceOfTarget } from '../controllers/directory-source.js';
import { inlineValues } from '../controllers/inline-values.js';
import { helmSource } from '../helm/template.js';
import { KUSTOMIZATION_NAMES } from '../kustomize/kustomization.js';
import type { Jsonnet } from './jsonnet.js';

const GENERATE_PATHS = 'argocd.argoproj.io/manifest-generate-paths';

/** An Application, or one that an ApplicationSet makes. */
export interface Application {
  readonly object: ControllerObject;
  readonly spec: unknown;
  readonly name: string | undefined;
  readonly annotations: unknown;
  /** Fills in the parameters of an ApplicationSet that are known. */
  readonly fill: (text: string) => string;
  /** The files that its parameters come from. */
  readonly inputs: readonly string[];
}

export class ArgoLinks {
  constructor(
    private readonly deployer: Deployer,
    private readonly origin: Origin,
    private readonly jsonnet: Jsonnet,
    /** The `.argocd-source*.yaml` files, which override a source's settings, by directory. */
    private readonly overrides: ReadonlyMap<string, readonly { file: string; source: unknown }[]>,
  ) {}

  link(application: Application): void {
    const { deployer } = this;
    const { object, spec, fill } = application;
    for (const source of sourcesOf(spec)) {
      const written = textAt(source, 'path');
      const isChart = at(source, 'chart') !== undefined;
      const locality = this.localityOf(application, source);
      // A generated application may have no directory for some of its parameters.
      const lenient = locality === 'local' && object.kind === 'ApplicationSet' ? 'likely' : locality;
      const paths = isChart || written === undefined ? [] : deployer.directories(object, fill(written), lenient);
      for (const path of paths) this.deploy(application, source, path, paths.length > 1 || lenient !== 'local');
      if (paths.length === 0 && at(source, 'helm'))
        this.readValues(deployer.holder(object), application, source, undefined, true);
    }
  }

  private deploy(application: Application, source: unknown, path: string, lenient: boolean): void {
    const { deployer } = this;
    const { object, spec, fill, name, inputs } = application;
    const built = at(source, 'helm')
      ? deployer.unitAt(path, 'helm', 'kustomize')
      : deployer.unitAt(path, 'kustomize', 'helm');
    const target = built ?? deployer.plainUnit(path);
    deployer.deploy(object, path, target, (unit) => {
      unit.files.push(...inputs);
      const isOwn = (file: string): boolean => isOverrideFor(nameOf(file), name);
      unit.areas.push({ directory: target.path, covers: (file) => parentOf(file) === target.path && isOwn(file) });
      const overrides = (this.overrides.get(target.path) ?? []).filter(({ file }) => isOwn(file));
      const all = [source, ...overrides.map((each) => each.source)];
      if (target.type === 'directory') this.readDirectory(unit, target.path, source);
      const isPlugin = at(source, 'plugin') !== undefined;
      const plain = isPlugin && !built ? undefined : sourceOfTarget(deployer.builder.tree, target, unit);
      this.readGeneratePaths(unit, application, path, isPlugin);
      for (const patch of all.flatMap((each) => listAt(each, 'kustomize', 'patches'))) {
        const file = textAt(patch, 'path');
        if (file) deployer.readFiles(unit, object, path, fill(file), lenient);
      }
      const components = all.flatMap((each) => textsAt(each, 'kustomize', 'components')).map(fill);
      const known = (text: string | undefined): string | undefined =>
        text === undefined || markVariables(fill(text)).includes(UNKNOWN) ? undefined : fill(text);
      const release = {
        valueFiles: all.flatMap((each) => this.readValues(unit, application, each, path, lenient)),
        releaseName: known(textAt(source, 'helm', 'releaseName') ?? name),
        targetNamespace: known(textAt(spec, 'destination', 'namespace')),
      };
      const values = inlineValues(at(source, 'helm', 'valuesObject') ?? at(source, 'helm', 'values'));
      const parameters = listAt(object.kind === 'Application' && source, 'helm', 'parameters').map((parameter) => ({
        name: textAt(parameter, 'name') ?? '',
        value: textAt(parameter, 'value') ?? '',
        forceString: at(parameter, 'forceString') === true,
      }));
      return {
        ...release,
        pruning: PRUNES_ALL,
        instance: object.kind === 'ApplicationSet' ? name : undefined,
        components: deployer.addComponents(unit, object, path, components, lenient),
        source: target.type === 'helm' ? helmSource({ ...release, path: target.path, values, parameters }) : plain,
      };
    });
  }

  /** `chart` is undefined for one that is not in this repository, whose own files are then none of ours. */
  private readValues(
    unit: Unit,
    application: Application,
    source: unknown,
    chart: string | undefined,
    lenient: boolean,
  ): string[] {
    const { object, spec, fill } = application;
    const optional = at(source, 'helm', 'ignoreMissingValueFiles') === true;
    const read = (written: string): string[] => {
      const [, ref, rest = ''] = /^\$([\w-]+)\/(.*)$/s.exec(fill(written)) ?? [];
      const named = ref === undefined ? undefined : sourcesOf(spec).find((each) => textAt(each, 'ref') === ref);
      if (named) {
        const locality = this.localityOf(application, named);
        const mayLack = optional || locality !== 'local' || object.kind === 'ApplicationSet';
        if (!this.deployer.admits(object, fromRoot(markVariables(rest)) ?? rest, locality)) return [];
        return this.deployer.readFiles(unit, object, '.', `./${rest}`, mayLack);
      }
      // Plugins such as helm-secrets put a scheme before a local path.
      const file = fill(written).replace(/^secrets(\+[\w-]+)?:\/\/([^?]*\?)?/, '');
      if (chart === undefined || file.includes('://')) return [];
      return this.deployer.readFiles(
        unit,
        object,
        file.startsWith('/') ? '.' : chart,
        `./${file}`,
        optional || lenient,
      );
    };
    for (const parameter of listAt(source, 'helm', 'fileParameters')) read(textAt(parameter, 'path') ?? '://');
    return textsAt(source, 'helm', 'valueFiles').flatMap(read);
  }

  private readDirectory(unit: Unit, directory: string, source: unknown): void {
    const globs = (key: string): ((path: string) => boolean)[] =>
      [textAt(source, 'directory', key) ?? []].flat().filter(Boolean).flatMap(expandBraces).map(compileName);
    const [include, exclude] = [globs('include'), globs('exclude')];
    const recurse = at(source, 'directory', 'recurse') === true;
    const covers = (path: string): boolean => {
      const relative = below(directory, path);
      if (!/\.(ya?ml|json|jsonnet)$/.test(path) || (!recurse && relative.includes('/'))) return false;
      return (
        !exclude.some((test) => test(relative)) && (include.length === 0 || include.some((test) => test(relative)))
      );
    };
    this.deployer.builder.readArea(unit, { directory, covers });
    for (const name of [...KUSTOMIZATION_NAMES, 'Chart.yaml']) unit.files.push(childOf(directory, name));
    const libraries = textsAt(source, 'directory', 'jsonnet', 'libs').flatMap(
      (path) => resolvePath('.', `./${path}`) ?? [],
    );
    this.jsonnet.link(unit, { directory, covers }, libraries);
  }

  /** The annotation lists what the application is made from, so it also bounds what a plugin reads. */
  private readGeneratePaths(
    unit: Unit,
    { object, annotations, fill }: Application,
    path: string,
    plugin: boolean,
  ): void {
    const { builder } = this.deployer;
    const listed = fill(textAt(annotations, GENERATE_PATHS) ?? '')
      .split(';')
      .map((each) => each.trim())
      .filter(Boolean);
    for (const each of listed) {
      // "." says no more than the source's own edges do, and would make a README beside them count.
      if (plugin || resolvePath(path, each) !== path)
        this.deployer.readFiles(unit, object, each.startsWith('/') ? '.' : path, `./${each}`, true);
    }
    if (!plugin) return;
    builder.readArea(unit, { directory: path, covers: (file) => !isDocumentation(file) });
    if (listed.length === 0)
      builder.widen(unit, 'plugin', object, `A plugin without ${GENERATE_PATHS} may read anything`);
    else builder.note(unit, 'plugin', object, `A plugin builds this, so all in ${GENERATE_PATHS} counts as read.`);
  }

  private localityOf({ fill }: Application, source: unknown): Locality {
    const [url, revision] = [textAt(source, 'repoURL'), textAt(source, 'targetRevision')];
    return this.origin.localityOf(url && fill(url), revision && fill(revision));
  }
}

/** `.argocd-source.yaml`, or `.argocd-source-[<namespace>_]<application>.yaml`. */
function isOverrideFor(file: string, application: string | undefined): boolean {
  const match = /^\.argocd-source(?:-(?:.*_)?([^_]+))?\.yaml$/.exec(file);
  if (!match) return false;
  return (
    match[1] === undefined ||
    application === undefined ||
    match[1] === application ||
    markVariables(application).includes(UNKNOWN)
  );
}

import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Place, Unit } from '../../deployment/model.js';
import { readPattern, UNKNOWN } from '../../deployment/pattern.js';
import { append, groupBy } from '../../text/multimap.js';
import { resolvePath } from '../../tree/file-tree.js';
import { ancestorsOf, childOf, nameOf, parentOf } from '../../tree/paths.js';
import { Evaluator } from './evaluate.js';
import { holdsEnvironment } from './given-environments.js';
import type { Expression } from './hcl/expression.js';
import { absolute, asGlob, PICKED, plain, ROOT } from './marks.js';
import { anchor, isPicked, pathOf, type ReadRole, type Reads, wordsIn } from './reads.js';
import { type HclFile, readHcl, type Reference } from './references.js';

const SOURCE = /(^|\/)[^./][^/]*\.(tf|tofu)(\.json)?$/;
const TEST = /\.(tftest|tofutest|tfmock)\.(hcl|json)$/;
const ROOT_INPUT = /\.tfvars(\.json)?$|\.tfbackend$|(^|\/)(\.terraform\.lock\.hcl|[^/]*backend[^/]*\.(hcl|conf))$/;
/** The variable files that Terraform loads without being told. */
const AUTOMATIC = /(^|\/)(terraform|[^/]+\.auto)\.tfvars(\.json)?$/;

/** A value that starts at the root module or names its environment, which only the module's callers can tell. */
interface RootRead {
  readonly role: ReadRole;
  readonly value: string;
  readonly place: Place;
}

/** The Terraform modules of a tree. */
export class Modules {
  private readonly rootReads = new Map<Unit, RootRead[]>();
  private readonly calls = new Map<Unit, Unit[]>();
  private readonly environments = new Map<Unit, { name: string; isDefault: boolean }[]>();
  private readonly units: Unit[] = [];

  private constructor(
    private readonly builder: GraphBuilder,
    private readonly reads: Reads,
  ) {}

  /** Adds a unit for each directory of Terraform files. Charts must be in the builder already. */
  static async link(builder: GraphBuilder, reads: Reads): Promise<Modules> {
    const modules = new Modules(builder, reads);
    const candidates = builder.tree.paths.filter(
      (path) => /\.t(f|ofu)/.test(path) && !/(^|\/)\.terra[\w-]+\//.test(path),
    );
    const sources = candidates.filter((path) => SOURCE.test(nameOf(path)));
    const byDirectory = groupBy(sources, parentOf);
    for (const [directory, paths] of byDirectory) {
      const main = paths.reduce((first, path) => (nameOf(path) === 'main.tf' ? path : first));
      modules.units.push(builder.add('terraform', directory, main));
    }
    const tests = candidates.filter((path) => TEST.test(path));
    for (const path of tests) byDirectory.get(modules.nearest(path)?.path ?? '')?.push(path);
    const variables = candidates.filter((path) => AUTOMATIC.test(path) && byDirectory.has(parentOf(path)));
    for (const path of variables) byDirectory.get(parentOf(path))?.push(path);
    const files = await builder.sources.load([...sources, ...tests, ...variables], readHcl);
    for (const unit of modules.units) modules.linkModule(unit, byDirectory.get(unit.path) ?? [], files);
    return modules;
  }

  /** Call this once all callers are known: a module that nothing calls is a root. */
  linkRoots(roots: ReadonlySet<Unit>): void {
    for (const unit of this.units.filter((module) => roots.has(module))) {
      const covers = (path: string): boolean =>
        (TEST.test(path) || ROOT_INPUT.test(path)) && this.nearest(path) === unit;
      this.builder.readArea(unit, { directory: unit.path, covers });
      this.linkRootReads(unit, unit, [unit.path]);
    }
  }

  /** Gives `unit` what `root` and the modules below it read by paths that start at the root. */
  linkRootReads(unit: Unit, root: Unit, directories: readonly string[]): void {
    const modules = new Set(this.rootReads.size > 0 ? [root] : []);
    for (const module of modules) {
      for (const called of this.calls.get(module) ?? []) modules.add(called);
      for (const { role, value, place } of this.rootReads.get(module) ?? []) {
        const lenient = role === 'file' && (directories.length > 1 || module !== root) ? 'optional' : role;
        for (const directory of directories) this.reads.link(unit, lenient, directory, value, place);
      }
    }
    // The default of a called module counts only where nothing is passed.
    const given = [...modules].flatMap((module) => this.environments.get(module) ?? []);
    const passed = given.filter(({ isDefault }) => !isDefault);
    const inUse = passed.length > 0 ? [...passed, ...(this.environments.get(root) ?? [])] : given;
    this.reads.picked.give(
      unit,
      inUse.map(({ name }) => name),
    );
  }

  private nearest(path: string): Unit | undefined {
    return this.builder.find(
      'terraform',
      ancestorsOf(path).find((parent) => this.builder.find('terraform', parent)),
    );
  }

  private linkModule(unit: Unit, paths: readonly string[], files: ReadonlyMap<string, HclFile>): void {
    const { builder } = this;
    const covers = (path: string): boolean => parentOf(path) === unit.path && SOURCE.test(nameOf(path));
    builder.readArea(unit, { directory: unit.path, covers });
    const locals = new Map<string, Expression>(paths.flatMap((path) => [...(files.get(path)?.locals ?? [])]));
    const names = new Map([
      ['path.module', [absolute(unit.path)]],
      ['path.root', ['.']],
      ['path.cwd', ['.']],
    ]);
    const meaningOf = (name: string): string[] | undefined => (holdsEnvironment(name) ? [PICKED] : names.get(name));
    const evaluator = new Evaluator({ locals, name: meaningOf, call: () => undefined });
    for (const file of paths) {
      const { references = [], environments = [], failure } = files.get(file) ?? {};
      for (const { value, isDefault } of environments)
        for (const name of evaluator.textsOf(value)) append(this.environments, unit, { name, isDefault });
      if (AUTOMATIC.test(file)) continue;
      if (failure) builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
      for (const { role, value, line } of references)
        for (const text of evaluator.textsOf(value)) this.linkValue(unit, role, text, { file, line });
    }
  }

  private linkValue(unit: Unit, role: Reference['role'], value: string, place: Place): void {
    if (role === 'module' || role === 'test-module') return this.linkCall(unit, role, plain(value), place);
    if (role !== 'file' && role !== 'optional' && role !== 'glob' && role !== 'mention') return;
    const paths = role === 'mention' ? wordsIn(value).filter((word) => /[./]|^[\w-]+$/.test(word)) : [value];
    for (const path of paths) {
      const text = asGlob(path) ?? path;
      const isAnchored = !isPicked(text) && (text.startsWith(ROOT) || text.startsWith(UNKNOWN));
      if (isAnchored || (role !== 'mention' && TEST.test(place.file)))
        this.reads.link(unit, role, unit.path, path, place);
      else append(this.rootReads, unit, { role, value: path, place });
    }
  }

  private linkCall(unit: Unit, role: 'module' | 'test-module', source: string, place: Place): void {
    const { builder } = this;
    const value = source.replaceAll('\\', '/');
    if (!/^\.\.?(\/|$)/.test(value) && !value.startsWith(UNKNOWN) && !value.startsWith(ROOT))
      return builder.note(unit, 'remote', place, 'A module is fetched from elsewhere.');
    const called = findModules(builder, unit, unit.path, value, place);
    for (const module of called) {
      append(this.calls, unit, module);
      // An example that a test runs calls the module under test in turn, and stays a root.
      const isHelper = role === 'module' || /^tests?\//.test(module.path.slice(childOf(unit.path, '').length));
      if (isHelper && !value.includes(UNKNOWN)) builder.include(unit, module);
      else if (isHelper) unit.uses.push(module);
    }
  }
}

/** The modules that a local source can mean. One that means none is broken, and stays an edge to its path. */
export function findModules(builder: GraphBuilder, unit: Unit, directory: string, value: string, place: Place): Unit[] {
  const anchored = anchor(directory, value);
  if (!anchored) return [];
  if (value.includes(UNKNOWN)) {
    const known = unit.areas.length;
    readPattern(builder, unit, ...anchored, place);
    return builder.unitsIn(unit.areas.slice(known), 'terraform');
  }
  const module = builder.find('terraform', builder.follow(unit, pathOf(directory, value)));
  if (module) return [module];
  const [start, reference] = value.startsWith(ROOT) ? ['.', resolvePath(...anchored) ?? anchored[1]] : anchored;
  builder.require(unit, start, reference, place, 'a module');
  return [];
}

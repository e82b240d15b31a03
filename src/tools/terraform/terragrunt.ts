import { posix } from 'node:path';
import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Place, Unit } from '../../deployment/model.js';
import { UNKNOWN } from '../../deployment/pattern.js';
import { ancestorsOf, childOf, isDocumentation, nameOf, parentOf } from '../../tree/paths.js';
import { absolute, Evaluator, type Meanings, ROOT } from './evaluate.js';
import { findModules, type Modules } from './modules.js';
import { linkRead, pathOf } from './reads.js';
import { type HclFile, readHcl, type Role } from './references.js';

const CONFIG_NAME = 'terragrunt.hcl';
const NAMES = [CONFIG_NAME, 'terragrunt.hcl.json', 'terragrunt.stack.hcl'];

/** A file as one unit reads it. An included file's relative paths start at the unit, and a read one's at itself. */
interface Visit {
  readonly file: string;
  readonly directory: string;
}

/** Adds a unit for each Terragrunt unit and stack. */
export async function linkTerragrunt(builder: GraphBuilder, modules: Modules): Promise<void> {
  const configs = builder.tree.paths.filter(
    (path) => /\.hcl(\.json)?$/.test(path) && !path.includes('.terragrunt-cache/'),
  );
  const own = configs.filter((path) => NAMES.includes(nameOf(path)));
  if (own.length === 0) return;
  const files = await builder.sources.load(
    configs.filter((path) => !path.endsWith('.lock.hcl')),
    readHcl,
  );
  const unitOf = (file: string): Unit =>
    builder.find('terragrunt', parentOf(file)) ?? builder.add('terragrunt', parentOf(file), file);
  const units = own.map(unitOf);
  const links = own.map((file) => new UnitLinks(builder, modules, files, unitOf(file), file));
  for (const link of links) link.followAll();
  // A parent configuration is not run itself, so what it would mean in its own directory does not count.
  const parents = new Set(links.flatMap((link) => link.included));
  for (const unit of units.filter(({ file }) => parents.has(file))) {
    unit.standalone = false;
    for (const list of [unit.areas, unit.uses, unit.problems]) list.length = 0;
  }
}

class UnitLinks {
  readonly included: string[] = [];
  private readonly visits = new Map<string, Visit>();

  constructor(
    private readonly builder: GraphBuilder,
    private readonly modules: Modules,
    private readonly files: ReadonlyMap<string, HclFile>,
    private readonly unit: Unit,
    file: string,
  ) {
    this.visits.set(file, { file, directory: unit.path });
  }

  followAll(): void {
    const { builder, unit } = this;
    // Terragrunt copies the unit's directory over the module, so all of it counts but other units.
    const isOwn = (path: string): boolean =>
      ancestorsOf(path).find((parent) => builder.find('terragrunt', parent)) === unit.path;
    builder.readArea(unit, { directory: unit.path, covers: (path) => !isDocumentation(path) && isOwn(path) });
    const inPlace = builder.find('terraform', unit.path);
    if (inPlace) this.useModule(inPlace, true);

    for (const visit of this.visits.values()) {
      const { file } = visit;
      const { references = [], locals = new Map(), failure } = this.files.get(file) ?? {};
      if (failure) builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
      const evaluator = new Evaluator({ locals, name: () => undefined, call: this.functionsFor(visit) });
      for (const { role, value, line } of references.toSorted(
        (a, b) => +(b.role === 'include') - +(a.role === 'include'),
      )) {
        if (role === 'command') builder.widen(unit, 'plugin', { file, line }, 'run_cmd may read anything');
        else for (const text of evaluator.valuesOf(value)) this.link(role, text, visit, { file, line });
      }
    }
  }

  private link(role: Role, value: string, { directory, file }: Visit, place: Place): void {
    const { builder, unit } = this;
    if (role === 'source' || role === 'unit') return this.linkSource(role, value, directory, place);
    if (role === 'include' || role === 'config') return this.linkConfig(role, value, directory, place);
    if (role === 'dependency') return this.linkDependency(value, directory, place);
    if (role !== 'file' && role !== 'optional' && role !== 'glob' && role !== 'mention') return;
    // Terraform's own functions start at the file that calls them, even an included one.
    const starts = new Set([directory, parentOf(file)]);
    for (const start of starts)
      linkRead(builder, unit, role === 'file' && starts.size > 1 ? 'optional' : role, start, value, place);
  }

  private linkConfig(role: 'include' | 'config', value: string, directory: string, place: Place): void {
    const { builder, unit } = this;
    const known = unit.areas.length;
    const named = pathOf(directory, value);
    const path = builder.find('terragrunt', named)?.file ?? named;
    if (path !== named) builder.read(unit, path);
    else linkRead(builder, unit, role === 'include' ? 'file' : 'optional', directory, value, place);
    const areas = unit.areas.slice(known).filter((area) => area.covers && !area.guess);
    const possible = value.includes(UNKNOWN)
      ? [...this.files.keys()].filter((file) => areas.some((area) => area.covers?.(file)))
      : [path];
    for (const file of possible) {
      if (file === undefined || this.visits.has(file)) continue;
      this.visits.set(file, { file, directory: role === 'include' ? directory : parentOf(file) });
      if (role === 'include' && file === path) this.included.push(file);
    }
  }

  /** A dependency's outputs are this unit's inputs. It stays a target of its own. */
  private linkDependency(value: string, directory: string, place: Place): void {
    const { builder, unit } = this;
    const path = builder.follow(unit, pathOf(directory, value));
    const other = builder.find('terragrunt', path && NAMES.includes(nameOf(path)) ? parentOf(path) : path);
    if (other) return void unit.uses.push(other);
    const known = unit.areas.length;
    linkRead(builder, unit, 'file', directory, value, place);
    builder.useUnitsIn(unit, unit.areas.slice(known), 'terragrunt');
  }

  private linkSource(role: 'source' | 'unit', source: string, directory: string, place: Place): void {
    const { builder, unit } = this;
    const value = source.replace(/^file:\/\//, '');
    const isPath = value.startsWith(ROOT) || /^\.\.?(\/|$)/.test(value) || value.startsWith(UNKNOWN);
    const isRemote = /\?ref=|::|\.git\/\//.test(value) || (!isPath && !builder.exists(pathOf(directory, value)));
    if (isRemote) return builder.note(unit, 'remote', place, 'A module is fetched from elsewhere.');
    const template = role === 'unit' ? builder.find('terragrunt', pathOf(directory, value)) : undefined;
    if (template) return builder.include(unit, template);
    if (role === 'unit') return this.linkDependency(value, directory, place);
    for (const module of findModules(builder, unit, directory, value, place))
      this.useModule(module, !value.includes(UNKNOWN));
  }

  private useModule(module: Unit, certain: boolean): void {
    if (certain) this.builder.include(this.unit, module);
    else this.unit.uses.push(module);
    this.modules.linkRootReads(this.unit, module, [module.path, this.unit.path]);
  }

  private functionsFor({ file, directory }: Visit): Meanings['call'] {
    const between = (from: string, to: string): string => posix.relative(`/${from}`, `/${to}`) || '.';
    // In the unit's own file, these functions speak of the files that it includes.
    const parents = (): string[] =>
      (file === this.unit.file && this.included.length > 0 ? this.included : [file]).map(parentOf);
    return (name, [first, fallback]) => {
      if (name === 'find_in_parent_folders') return this.findInParents(directory, first ?? CONFIG_NAME, fallback);
      if (name === 'get_repo_root') return [ROOT];
      if (name === 'get_terragrunt_dir') return [absolute(directory)];
      if (name === 'get_original_terragrunt_dir') return [absolute(this.unit.path)];
      if (name === 'get_path_to_repo_root') return [between(directory, '.')];
      if (name === 'get_path_from_repo_root') return [directory];
      if (name === 'get_parent_terragrunt_dir') return parents().map(absolute);
      if (name === 'path_relative_to_include') return parents().map((parent) => between(parent, directory));
      if (name === 'path_relative_from_include') return parents().map((parent) => between(directory, parent));
      return undefined;
    };
  }

  /** The places that were tried count as read, since a file that comes to be in one of them would win. */
  private findInParents(directory: string, name: string, fallback: string | undefined): string[] {
    if (name.includes(UNKNOWN)) return ancestorsOf(directory).map((parent) => absolute(childOf(parent, name)));
    for (const parent of ancestorsOf(directory)) {
      const path = pathOf(parent, name);
      if (path !== undefined && this.builder.exists(path)) return [absolute(path)];
      if (path !== undefined) this.unit.files.push(path);
    }
    return [fallback ?? absolute(name)];
  }
}

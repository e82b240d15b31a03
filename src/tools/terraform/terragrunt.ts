import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Place, Unit } from '../../deployment/model.js';
import { compilePattern, UNKNOWN } from '../../deployment/pattern.js';
import { append } from '../../text/multimap.js';
import { ancestorsOf, isDocumentation, nameOf, parentOf } from '../../tree/paths.js';
import { plain, ROOT } from './marks.js';
import { findModules, type Modules } from './modules.js';
import { isPicked, pathOf, type Reads } from './reads.js';
import { type HclFile, readHcl, type Reference } from './references.js';
import { CONFIG_NAME, UnitScope, type Visit } from './terragrunt-scope.js';

const NAMES = [CONFIG_NAME, 'terragrunt.hcl.json', 'terragrunt.stack.hcl'];

/** Adds a unit for each Terragrunt unit and stack. */
export async function linkTerragrunt(builder: GraphBuilder, modules: Modules, reads: Reads): Promise<void> {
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
  const links = own.map((file) => new UnitLinks(builder, modules, reads, files, unitOf(file), file));
  for (const link of links) link.followAll();
  // A parent configuration is not run itself, so what it would mean in its own directory does not count.
  const parents = new Set(links.flatMap((link) => [...link.scope.included.values()].flat()));
  for (const unit of units.filter(({ file }) => parents.has(file))) {
    unit.standalone = false;
    for (const list of [unit.areas, unit.uses, unit.problems]) list.length = 0;
  }
}

class UnitLinks {
  readonly scope: UnitScope;
  private readonly visits = new Map<string, Visit>();

  constructor(
    private readonly builder: GraphBuilder,
    private readonly modules: Modules,
    private readonly reads: Reads,
    private readonly files: ReadonlyMap<string, HclFile>,
    private readonly unit: Unit,
    file: string,
  ) {
    this.scope = new UnitScope(builder, files, unit);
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
      const { references = [], environments = [], failure } = this.files.get(file) ?? {};
      if (failure) builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
      const evaluator = this.scope.evaluatorOf(visit);
      for (const reference of references.toSorted((a, b) => +(b.role === 'include') - +(a.role === 'include'))) {
        const { role, value, line } = reference;
        if (role === 'command') builder.widen(unit, 'plugin', { file, line }, 'run_cmd may read anything');
        else for (const text of evaluator.textsOf(value)) this.link(reference, text, visit, { file, line });
      }
      for (const { value } of environments) this.reads.picked.give(unit, evaluator.textsOf(value));
    }
  }

  private link({ role, label }: Reference, value: string, { directory, file }: Visit, place: Place): void {
    const { unit } = this;
    if (role === 'source' || role === 'unit') return this.linkSource(role, plain(value), directory, place);
    if (role === 'include' || role === 'config') return this.linkConfig(role, value, directory, place, label);
    if (role === 'dependency') return this.linkDependency(plain(value), directory, place);
    if (role !== 'file' && role !== 'optional' && role !== 'glob' && role !== 'mention') return;
    // Terraform's own functions start at the file that calls them, even an included one.
    const starts = new Set([directory, parentOf(file)]);
    for (const start of starts)
      this.reads.link(unit, role === 'file' && starts.size > 1 ? 'optional' : role, start, value, place);
  }

  private linkConfig(role: 'include' | 'config', value: string, directory: string, place: Place, label = ''): void {
    const { builder, unit } = this;
    const known = unit.areas.length;
    const [named, path] = [pathOf(directory, value), this.scope.configAt(directory, value)];
    if (path !== named) builder.read(unit, path);
    else this.reads.link(unit, role === 'include' ? 'file' : 'optional', directory, value, place);
    const areas = unit.areas.slice(known).filter((area) => area.covers && !area.guess);
    // Which of the picked files are this unit's shows only once all units are linked.
    const fits = isPicked(value) && named !== undefined ? compilePattern(plain(named)) : undefined;
    const possible = value.includes(UNKNOWN)
      ? [...this.files.keys()].filter((file) => fits?.(file) ?? areas.some((area) => area.covers?.(file)))
      : [path];
    for (const file of possible) {
      if (file === undefined || this.visits.has(file)) continue;
      this.visits.set(file, { file, directory: role === 'include' ? directory : parentOf(file) });
      if (role === 'include' && file === path) append(this.scope.included, label, file);
    }
  }

  /** A dependency's outputs are this unit's inputs. It stays a target of its own. */
  private linkDependency(value: string, directory: string, place: Place): void {
    const { builder, unit } = this;
    const path = builder.follow(unit, pathOf(directory, value));
    const other = builder.find('terragrunt', path && NAMES.includes(nameOf(path)) ? parentOf(path) : path);
    if (other) return void unit.uses.push(other);
    const known = unit.areas.length;
    this.reads.link(unit, 'file', directory, value, place);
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
}

import type { GraphBuilder } from '../deployment/graph-builder.js';
import { TARGET_TYPES, type TargetType, type Unit } from '../deployment/model.js';
import { compileGlobs, compilePathGlobs } from '../text/glob.js';
import { pathsUnder } from '../tree/file-tree.js';
import { ancestorsOf, isDocumentation, parentOf } from '../tree/paths.js';
import type { ScopeSettings } from './settings.js';

/** Adds the configuration's targets and edges. `unmatched` are the globs that name no directory of the graph. */
export function linkDeclared(builder: GraphBuilder, settings: ScopeSettings): { targets: Unit[]; unmatched: string[] } {
  const unmatched: string[] = [];
  const directories = settings.targets ? [...new Set(builder.tree.paths.flatMap(ancestorsOf))] : [];
  const targets = (settings.targets ?? []).flatMap(({ path, type }) => {
    const matching = directories.filter(directoryGlob(path));
    if (matching.length === 0) unmatched.push(path);
    return matching.flatMap((directory) => declareTarget(builder, directory, type));
  });

  for (const { from, to, complete } of settings.edges ?? []) {
    const matches = directoryGlob(from);
    const units = builder.units.filter((unit) => matches(unit.path) || matches(unit.file));
    if (units.length === 0) unmatched.push(from);
    const area = { directory: '.', covers: compilePathGlobs([to].flat()) };
    for (const unit of units) {
      if (complete) unit.complete = true;
      builder.readArea(unit, area);
      builder.useUnitsIn(unit, [area]);
    }
  }
  return { targets, unmatched };
}

/** Drops the guesses of the units whose reads the configuration lists in full. */
export function narrowCompleted(units: readonly Unit[]): void {
  for (const { areas } of units.filter((unit) => unit.complete))
    areas.splice(0, areas.length, ...areas.filter((area) => !area.guess));
}

function declareTarget(builder: GraphBuilder, directory: string, type: TargetType | undefined): Unit[] {
  const known = (type ? [type] : TARGET_TYPES).flatMap((each) => builder.find(each, directory) ?? []);
  if (known.length > 0) return known;
  const files = pathsUnder(builder.tree, directory);
  const file = files.find((path) => parentOf(path) === directory && !isDocumentation(path)) ?? files[0] ?? directory;
  const unit = builder.add(type ?? 'custom', directory, file);
  builder.readArea(unit, { directory, covers: (path) => !isDocumentation(path) });
  return [unit];
}

function directoryGlob(glob: string): (path: string) => boolean {
  const bare = glob.replace(/^(\.?\/)+|\/$/g, '') || '.';
  const matches = compileGlobs([bare]);
  return (path) => path === bare || (path !== '.' && matches(path));
}

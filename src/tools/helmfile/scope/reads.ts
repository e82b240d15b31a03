import { globArea, isGlob } from '../../../deployment/go-glob.js';
import type { GraphBuilder } from '../../../deployment/graph-builder.js';
import type { Place, Unit } from '../../../deployment/model.js';
import { compilePattern, readPattern, showPattern, UNKNOWN } from '../../../deployment/pattern.js';
import { isDirectory, pathsUnder, resolvePath } from '../../../tree/file-tree.js';
import { parentOf } from '../../../tree/paths.js';

/** Reads what a path, a glob or a pattern may mean, and gives the files that it means now. */
export function readFiles(
  builder: GraphBuilder,
  unit: Unit,
  directory: string,
  reference: string,
  place: Place,
): string[] {
  const { tree } = builder;
  const path = resolvePath(directory, reference);
  if (reference.includes(UNKNOWN)) {
    const pattern = reference.replaceAll('*', UNKNOWN);
    readPattern(builder, unit, directory, pattern, place);
    const fits = compilePattern(resolvePath(directory, pattern) ?? '');
    return /[^\0/]/.test(pattern) ? tree.paths.filter(fits) : [];
  }
  if (path !== undefined && isGlob(path)) {
    const area = globArea(path);
    builder.readArea(unit, area);
    return pathsUnder(tree, area.directory).filter((file) => area.covers?.(file));
  }
  builder.read(unit, path);
  if (path === undefined) return [];
  return isDirectory(tree, path) ? pathsUnder(tree, path).filter((file) => parentOf(file) === path) : [path];
}

/** A released chart is a part of the helmfile, and no target with values of its own. */
export function linkChart(builder: GraphBuilder, unit: Unit, directory: string, reference: string, place: Place): void {
  const path = resolvePath(directory, reference);
  if (!reference.includes(UNKNOWN)) {
    const real = builder.follow(unit, path);
    const part = builder.find('helm', real) ?? builder.find('kustomize', real);
    if (part?.type === 'helm') builder.include(unit, part);
    else if (part) unit.uses.push(part);
    else builder.read(unit, path);
    return;
  }
  const isAnchored = !reference.startsWith(UNKNOWN);
  const fits = compilePattern(isAnchored ? (path ?? '') : reference);
  for (const chart of builder.units.filter(
    ({ type, path: own }) => type === 'helm' && fits(isAnchored ? own : `/${own}`),
  ))
    if (isAnchored) builder.include(unit, chart);
    else unit.uses.push(chart);
  const message = `The chart ${showPattern(reference)} has a variable, so every chart that fits it counts as released.`;
  builder.note(unit, 'unresolved', place, message);
}

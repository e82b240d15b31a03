import type { GraphBuilder } from '../../../deployment/graph-builder.js';
import type { Unit } from '../../../deployment/model.js';
import { groupBy } from '../../../text/multimap.js';
import { resolvePath } from '../../../tree/file-tree.js';
import { childOf, parentOf } from '../../../tree/paths.js';
import { isRemote } from '../evaluation.js';
import { helmfileDirectoryOf, isStateName, STATE_DIRECTORY, statePathsOf } from '../state/files.js';
import { EnvironmentFiles, literalName, namedByFiles } from './environment-files.js';
import { Names } from './names.js';
import { linkChart, readFiles } from './reads.js';
import { readState, readTemplate, type Reference } from './references.js';

/** A file that names others. A `part` is text that a state may take in. */
interface Visit {
  readonly file: string;
  /** Where its paths start. */
  readonly directory: string;
  readonly form: 'state' | 'part' | 'template';
  /** Set where it is read for that one alone. */
  readonly environment?: string;
}

/** Adds a unit for each directory with a helmfile. Nothing is run. */
export async function linkHelmfiles(builder: GraphBuilder): Promise<void> {
  const states = builder.tree.paths.filter((path) => helmfileDirectoryOf(path) !== undefined);
  const units = [...groupBy(states, helmfileDirectoryOf)].map(
    ([path = '.', files]) => [builder.add('helmfile', path, files[0] ?? path), files] as const,
  );
  for (const [unit, files] of units) {
    for (const path of statePathsOf(unit.path)) builder.read(unit, path);
    const covers = (path: string): boolean => helmfileDirectoryOf(path) === unit.path;
    builder.readArea(unit, { directory: childOf(unit.path, STATE_DIRECTORY), covers });
    await linkFiles(builder, unit, files);
  }
}

async function linkFiles(builder: GraphBuilder, unit: Unit, files: readonly string[]): Promise<void> {
  const visits = new Map<string, Visit>();
  const add = (visit: Visit): void =>
    void visits.set(JSON.stringify([visit.form, visit.directory, visit.file, visit.environment]), visit);
  for (const file of files) add({ form: 'state', directory: parentOf(file), file });
  const [names, readFor] = [new Names(), new EnvironmentFiles(unit)];
  const waiting: [Visit, Reference][] = [];
  const done = new Set<string>();

  // Other references wait until the bases and sub-helmfiles have given all names of environments and releases.
  while (done.size < visits.size || waiting.length > 0) {
    for (const [key, visit] of visits) {
      if (done.has(key)) continue;
      done.add(key);
      const { file, directory, form } = visit;
      const references = await referencesOf(builder, unit, visit, names);
      for (const reference of references)
        if (reference.kind === 'base' || reference.kind === 'helmfile') follow(visit, reference);
        else waiting.push([visit, reference]);
      if (file.endsWith('.gotmpl'))
        for (const helper of readFiles(builder, unit, directory, '_*.tpl', { file }))
          add({ form: form === 'template' ? form : 'part', directory, file: helper });
    }
    for (const [visit, reference] of waiting.splice(0)) follow(visit, reference);
  }
  unit.declares = readFor.declared([...names.environments], names.areComputed);

  function follow(
    visit: Visit,
    { kind, path: written, line, environment: under = visit.environment }: Reference,
  ): void {
    const { file, directory, form } = visit;
    const place = { file, line };
    if (isRemote(written) || (kind === 'chart' && names.isInRepository(written) && !isLocal(directory, written)))
      return builder.note(unit, 'remote', place, `The helmfile names a remote ${kind === 'chart' ? 'chart' : 'file'}.`);
    for (const { path, named } of names.fill(written)) {
      if (kind === 'chart') linkChart(builder, unit, directory, path, place);
      const read = (): string[] => readFiles(builder, unit, directory, path, place);
      for (const found of kind === 'chart' ? [] : readFor.during(named, under, read)) {
        const next = { file: found, environment: literalName(named ?? under) };
        const isState = kind === 'base' || (kind === 'helmfile' && isStateName(found));
        if (isState) add({ ...next, form: 'state', directory: kind === 'base' ? directory : parentOf(found) });
        if (kind === 'text') add({ ...next, form: form === 'template' ? form : 'part', directory });
        if (kind === 'values' && found.endsWith('.gotmpl'))
          add({ ...next, form: 'template', directory: parentOf(found) });
        const other = isState ? builder.find('helmfile', helmfileDirectoryOf(found)) : undefined;
        if (other) builder.include(unit, other);
      }
    }
  }

  function isLocal(directory: string, chart: string): boolean {
    return builder.exists(resolvePath(directory, chart));
  }
}

async function referencesOf(
  builder: GraphBuilder,
  unit: Unit,
  { file, directory, form }: Visit,
  names: Names,
): Promise<readonly Reference[]> {
  if (form === 'template') return (await builder.sources.load([file], readTemplate)).get(file) ?? [];
  const facts = (await builder.sources.load([file], readState)).get(file);
  if (!facts) return [];
  const isState = (path: string): boolean => path === file || helmfileDirectoryOf(path) !== undefined;
  const inUse = namedByFiles(facts, directory, builder.tree, isState) ?? [];
  names.add({ ...facts, environments: [...facts.environments, ...inUse] });
  if (form === 'state' && facts.brokenLine !== undefined)
    builder.widen(
      unit,
      'unresolved',
      { file, line: facts.brokenLine },
      'The helmfile is not YAML without its templates',
    );
  return facts.references;
}

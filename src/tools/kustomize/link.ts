import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Place, Unit } from '../../deployment/model.js';
import { markVariables, readPattern, UNKNOWN } from '../../deployment/pattern.js';
import { quote } from '../../text/phrases.js';
import { isDirectory, isRegularFile, resolvePath } from '../../tree/file-tree.js';
import { childOf, nameOf, parentOf } from '../../tree/paths.js';
import { KUSTOMIZATION_NAMES } from './kustomization.js';
import { type KustomizeFile, readKustomization, readPluginConfigs, type Reference } from './references.js';

const REMOTE =
  /^([a-z][a-z\d+]*:(:|\/\/)|[\w.-]+@[\w.-]+:|(github\.com|gitlab\.com|bitbucket\.org)[/:])|\.git\/\/|\?(ref|version)=/i;

/** Adds a unit for each kustomization. Charts must be in the builder already. */
export async function linkKustomizations(builder: GraphBuilder): Promise<void> {
  const paths = builder.tree.paths.filter((path) => /(^|\/)(kustomization\.ya?ml|Kustomization)$/.test(path));
  const files = await builder.sources.load(paths, readKustomization);
  const defined = paths.flatMap((path) => {
    const file = files.get(path);
    return file ? { path, file, unit: define(builder, path) } : [];
  });
  for (const { path, file, unit } of defined) {
    if (file.component) unit.standalone = false;
    linkFile(builder, unit, path, file);
  }

  // Paths in a plugin's configuration start at the kustomization that uses it, wherever the configuration lies.
  const configured = defined.flatMap(({ path, unit }) =>
    configFiles(builder, files, path).map((config) => [config, unit] as const),
  );
  const configs = await builder.sources.load(new Set(configured.map(([path]) => path)), readPluginConfigs);
  for (const [path, unit] of configured) linkFile(builder, unit, path, configs.get(path));
}

function define(builder: GraphBuilder, file: string): Unit {
  const directory = parentOf(file);
  const other = builder.find('kustomize', directory);
  if (other)
    builder.note(other, 'broken', { file }, `Kustomize refuses a directory that also has ${nameOf(other.file)}.`);
  const unit = other ?? builder.add('kustomize', directory, file);
  unit.files.push(builder.follow(unit, file) ?? file);
  // A list of changed files may hold the old name of a kustomization that was renamed.
  for (const name of KUSTOMIZATION_NAMES) if (name !== nameOf(file)) unit.files.push(childOf(directory, name));
  return unit;
}

function linkFile(
  builder: GraphBuilder,
  unit: Unit,
  file: string,
  { references = [], failure }: Partial<KustomizeFile> = {},
): void {
  if (failure) builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
  for (const reference of references) linkReference(builder, unit, reference, { file, line: reference.line });
}

function linkReference(builder: GraphBuilder, unit: Unit, { role, path: written }: Reference, place: Place): void {
  if (role === 'plugin') return builder.widen(unit, 'plugin', place, 'A plugin may read anything');
  if (role === 'known-plugin')
    return builder.note(unit, 'plugin', place, 'KSOPS is a plugin, so the files that it lists count as read.');

  const path = resolvePath(unit.path, written);
  if (path !== undefined && isRegularFile(builder.tree, path)) return void unit.files.push(path);
  const base = role === 'resource' ? builder.find('kustomize', path) : undefined;
  if (base) return builder.include(unit, base);
  if (!builder.exists(path)) {
    if (role === 'pulled-chart') builder.read(unit, path);
    if (role === 'pulled-chart' || REMOTE.test(written))
      return builder.note(
        unit,
        'remote',
        place,
        `A ${role === 'pulled-chart' ? 'chart' : 'resource'} is fetched from elsewhere.`,
      );
    const pattern = markVariables(written);
    if (pattern.includes(UNKNOWN)) return linkPattern(builder, unit, pattern, place);
    return builder.require(unit, unit.path, written, place);
  }

  const real = builder.follow(unit, path);
  if (real === undefined) return;
  if (builder.tree.kind(real) !== undefined) return void unit.files.push(real);
  const isChart = role === 'chart' || role === 'pulled-chart';
  const part = role === 'file' ? undefined : builder.find(isChart ? 'helm' : 'kustomize', real);
  if (part) return builder.include(unit, part);
  builder.read(unit, real);
  const expected = role === 'file' ? 'a file' : isChart ? 'a chart' : 'a kustomization';
  builder.note(unit, 'broken', place, `${quote(written)} is a directory, but not ${expected}.`);
}

function linkPattern(builder: GraphBuilder, unit: Unit, pattern: string, place: Place): void {
  const known = unit.areas.length;
  readPattern(builder, unit, unit.path, pattern, place);
  builder.useUnitsIn(unit, unit.areas.slice(known), 'kustomize');
}

/** The files that hold a kustomization's plugin configurations: those it names, and the resources of directories. */
function configFiles(
  builder: GraphBuilder,
  files: ReadonlyMap<string, KustomizeFile>,
  kustomization: string,
): string[] {
  if (!files.get(kustomization)?.references.some(({ role }) => role === 'config')) return [];
  const named = (file: string, wanted: Reference['role']): string[] =>
    (files.get(file)?.references ?? []).flatMap(({ role, path }) => {
      const resolved = role === wanted ? resolvePath(parentOf(file), path) : undefined;
      return (resolved && builder.sources.follow(resolved).path) ?? [];
    });
  const found = new Set(named(kustomization, 'config'));
  for (const path of found) {
    const directory = builder.find('kustomize', path);
    if (directory) for (const resource of named(directory.file, 'resource')) found.add(resource);
  }
  return [...found].filter((path) => !isDirectory(builder.tree, path));
}

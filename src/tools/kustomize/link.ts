import { quote } from '../../text/phrases.js';
import { isDirectory, isRegularFile, resolvePath } from '../../tree/file-tree.js';
import type { Draft } from '../draft.js';
import type { Place, Unit } from '../model.js';
import { childOf, nameOf, parentOf } from '../paths.js';
import { markVariables, readPattern, UNKNOWN } from '../pattern.js';
import { type KustomizeFile, readKustomization, readPluginConfigs, type Reference } from './references.js';

export const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

const NAME = /^\w[\w.-]*$/;
const REMOTE =
  /^([a-z][a-z\d+]*:(:|\/\/)|[\w.-]+@[\w.-]+:|(github\.com|gitlab\.com|bitbucket\.org)[/:])|\.git\/\/|\?(ref|version)=/i;

/** Adds a unit for each kustomization. Charts must be in the draft already. */
export async function linkKustomizations(draft: Draft): Promise<void> {
  const paths = draft.tree.paths.filter((path) => /(^|\/)(kustomization\.ya?ml|Kustomization)$/.test(path));
  const files = await draft.sources.load(paths, readKustomization);
  const defined = paths.filter((path) => files.has(path)).map((path) => [path, define(draft, path)] as const);
  for (const [path, unit] of defined) {
    if (files.get(path)!.component) unit.standalone = false;
    linkFile(draft, unit, path, files.get(path)!);
  }

  // Paths in a plugin's configuration start at the kustomization that uses it, wherever the configuration lies.
  const configured = defined.flatMap(([path, unit]) =>
    configFiles(draft, files, path).map((config) => [config, unit] as const),
  );
  const configs = await draft.sources.load(new Set(configured.map(([path]) => path)), readPluginConfigs);
  for (const [path, unit] of configured) if (configs.has(path)) linkFile(draft, unit, path, configs.get(path)!);
}

function define(draft: Draft, file: string): Unit {
  const directory = parentOf(file);
  const other = draft.find('kustomize', directory);
  if (other)
    draft.note(other, 'broken', { file }, `Kustomize refuses a directory that also has ${nameOf(other.file)}.`);
  const unit = other ?? draft.add('kustomize', directory, file);
  unit.files.push(draft.follow(unit, file)!);
  // A list of changed files may hold the old name of a kustomization that was renamed.
  for (const name of KUSTOMIZATION_NAMES) if (name !== nameOf(file)) unit.files.push(childOf(directory, name));
  return unit;
}

function linkFile(draft: Draft, unit: Unit, file: string, { references, failure }: KustomizeFile): void {
  if (failure) draft.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
  for (const reference of references) linkReference(draft, unit, reference, { file, line: reference.line });
}

function linkReference(draft: Draft, unit: Unit, { role, path: written }: Reference, place: Place): void {
  if (role === 'plugin') return draft.widen(unit, 'plugin', place, 'A plugin may read anything');
  if (role === 'known-plugin')
    return draft.note(unit, 'plugin', place, 'KSOPS is a plugin, so the files that it lists count as read.');

  const path = NAME.test(written) ? childOf(unit.path, written) : resolvePath(unit.path, written);
  if (path !== undefined && isRegularFile(draft.tree, path)) return void unit.files.push(path);
  const base = role === 'resource' ? draft.find('kustomize', path) : undefined;
  if (base) return draft.include(unit, base);
  if (!draft.exists(path)) {
    if (role === 'pulled-chart') draft.read(unit, path);
    if (role === 'pulled-chart' || REMOTE.test(written))
      return draft.note(
        unit,
        'remote',
        place,
        `A ${role === 'pulled-chart' ? 'chart' : 'resource'} is fetched from elsewhere.`,
      );
    const pattern = markVariables(written);
    if (pattern.includes(UNKNOWN)) return linkPattern(draft, unit, pattern, place);
    return draft.require(unit, unit.path, written, place);
  }

  const real = draft.follow(unit, path)!;
  if (draft.tree.kind(real) !== undefined) return void unit.files.push(real);
  const isChart = role === 'chart' || role === 'pulled-chart';
  const part = role === 'file' ? undefined : draft.find(isChart ? 'helm' : 'kustomize', real);
  if (part) return draft.include(unit, part);
  draft.read(unit, real);
  const expected = role === 'file' ? 'a file' : isChart ? 'a chart' : 'a kustomization';
  draft.note(unit, 'broken', place, `${quote(written)} is a directory, but not ${expected}.`);
}

function linkPattern(draft: Draft, unit: Unit, pattern: string, place: Place): void {
  const known = unit.areas.length;
  readPattern(draft, unit, unit.path, pattern, place);
  draft.useUnitsIn(unit, unit.areas.slice(known), 'kustomize');
}

/** The files that hold a kustomization's plugin configurations: those it names, and the resources of directories. */
function configFiles(draft: Draft, files: ReadonlyMap<string, KustomizeFile>, kustomization: string): string[] {
  if (!files.get(kustomization)?.references.some(({ role }) => role === 'config')) return [];
  const named = (file: string, wanted: Reference['role']): string[] =>
    (files.get(file)?.references ?? []).flatMap(({ role, path }) => {
      const resolved = role === wanted ? resolvePath(parentOf(file), path) : undefined;
      return (resolved && draft.sources.follow(resolved).path) ?? [];
    });
  const found = new Set(named(kustomization, 'config'));
  for (const path of found) {
    const directory = draft.find('kustomize', path);
    if (directory) for (const resource of named(directory.file, 'resource')) found.add(resource);
  }
  return [...found].filter((path) => !isDirectory(draft.tree, path));
}

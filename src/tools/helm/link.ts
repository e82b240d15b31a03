import type { GraphBuilder } from '../../deployment/graph-builder.js';
import { type IgnoreRule, parseIgnoreRules, stepsTo } from '../../deployment/ignore-file.js';
import type { Unit } from '../../deployment/model.js';
import { quote } from '../../text/phrases.js';
import { pathsUnder, resolvePath } from '../../tree/file-tree.js';
import { below, childOf, nameOf, parentOf } from '../../tree/paths.js';
import { type Failure, readDocuments } from '../../yaml/documents.js';
import { itemsOf, textOf, valueAt } from '../../yaml/node.js';

interface Dependency {
  readonly name: string;
  readonly repository: string;
  readonly line: number;
}

interface ChartFile {
  readonly name: string | undefined;
  readonly library: boolean;
  readonly dependencies: readonly Dependency[];
  readonly failure: Failure | undefined;
}

/** Adds a unit for each chart. */
export async function linkCharts(builder: GraphBuilder): Promise<void> {
  const manifests = builder.tree.paths.filter((path) => path.endsWith('Chart.yaml') && nameOf(path) === 'Chart.yaml');
  const units = manifests.map((file) => builder.add('helm', parentOf(file), file));
  const beside = (name: string): string[] => units.map((unit) => childOf(unit.path, name));
  const [files, ignores] = await Promise.all([
    builder.sources.load([...manifests, ...beside('requirements.yaml')], readChartFile),
    builder.sources.load(beside('.helmignore'), readIgnoreFile),
  ]);

  for (const unit of units) {
    const ignoreFile = childOf(unit.path, '.helmignore');
    const rules = ignores.get(ignoreFile) ?? [];
    unit.files.push(unit.file, ignoreFile);
    builder.readArea(unit, { directory: unit.path, covers: (path) => !isIgnored(rules, below(unit.path, path)) });
    if (files.get(unit.file)?.library) unit.standalone = false;
    for (const file of [unit.file, childOf(unit.path, 'requirements.yaml')]) {
      const { dependencies = [], failure } = files.get(file) ?? {};
      if (failure) builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
      const vendored = dependencies.length > 0 ? vendoredIn(builder, unit, files) : [];
      for (const dependency of dependencies) linkDependency(builder, unit, file, dependency, vendored);
    }
  }

  // Whatever lies in charts/ is a subchart, listed or not, unless its name starts with "_" or ".".
  for (const path of [...units.map((unit) => unit.path), ...builder.sources.specialPaths]) {
    const parent = nameOf(parentOf(path)) === 'charts' ? builder.find('helm', parentOf(parentOf(path))) : undefined;
    const part = parent && builder.find('helm', builder.sources.follow(path).path);
    if (parent && part && !/^[_.]/.test(nameOf(path))) builder.include(parent, part);
  }
}

/** The names of the charts in `charts/`, packed or not. */
function vendoredIn(builder: GraphBuilder, unit: Unit, files: ReadonlyMap<string, ChartFile>): string[] {
  const directory = builder.sources.follow(childOf(unit.path, 'charts')).path;
  if (directory === undefined) return [];
  const entries = new Set(
    pathsUnder(builder.tree, directory).map((path) => below(directory, path).replace(/\/.*/s, '')),
  );
  return [...entries].flatMap((entry) => {
    if (/^[_.]/.test(entry)) return [];
    const chart = builder.find('helm', builder.sources.follow(childOf(directory, entry)).path);
    return (chart ? files.get(chart.file)?.name : /^(.+?)(?:-v?\d+\.\d.*)?\.tgz$/.exec(entry)?.[1]) ?? [];
  });
}

function linkDependency(
  builder: GraphBuilder,
  unit: Unit,
  file: string,
  { name, repository, line }: Dependency,
  vendored: readonly string[],
): void {
  if (repository === '') return;
  if (!repository.startsWith('file://')) {
    if (vendored.includes(name)) return;
    return builder.note(unit, 'remote', { file, line }, `The dependency ${quote(name)} comes from a chart repository.`);
  }
  const reference = repository.slice('file://'.length);
  const part = builder.find('helm', builder.follow(unit, resolvePath(unit.path, reference)));
  if (part) builder.include(unit, part);
  else builder.require(unit, unit.path, reference, { file, line }, 'a chart');
}

function readChartFile(bytes: Buffer): ChartFile {
  const { roots, lineOf, failure } = readDocuments(bytes);
  const dependencies = itemsOf(valueAt(roots[0], 'dependencies')).map((item) => ({
    name: textOf(valueAt(item, 'name')) ?? '',
    repository: textOf(valueAt(item, 'repository')) ?? '',
    line: lineOf(valueAt(item, 'repository') ?? item),
  }));
  const name = textOf(valueAt(roots[0], 'name'));
  return { name, library: textOf(valueAt(roots[0], 'type')) === 'library', dependencies, failure };
}

function readIgnoreFile(bytes: Buffer): IgnoreRule[] {
  const text = bytes.toString();
  // Helm refuses such a file, so nothing is known to be left out.
  return /^[^#\n]*\*\*/m.test(text) ? [] : parseIgnoreRules(text.split('\n').map((line) => line.trim()));
}

/** Helm's `!` does not bring a file back as git's does, and differs between versions, so it leaves nothing out. */
function isIgnored(rules: readonly IgnoreRule[], path: string): boolean {
  if (rules.length === 0 || rules.some((rule) => rule.negated)) return false;
  return stepsTo(path).some(([step, isDirectory]) =>
    rules.some((rule) => (isDirectory || !rule.directoryOnly) && rule.matches(step)),
  );
}

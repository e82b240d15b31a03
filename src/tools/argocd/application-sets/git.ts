import { fromRoot } from '../../../deployment/deployer.js';
import { compileGoGlob, compileName, expandBraces, globArea } from '../../../deployment/go-glob.js';
import { markVariables, UNKNOWN } from '../../../deployment/pattern.js';
import { pathsUnder } from '../../../tree/file-tree.js';
import { ancestorsOf, nameOf, parentOf } from '../../../tree/paths.js';
import { at, listAt, textAt } from '../../../yaml/data-access.js';
import { type Failure, readDocuments, textOrFailure } from '../../../yaml/documents.js';
import { withoutCredentials } from './cluster-secrets.js';
import { normalizeName } from './go-template/text.js';
import { parseYaml } from './go-template/values.js';
import { ANY_PARAMETERS, flatten, type Generation, type Parameters } from './parameters.js';
import { type Fields, isFields, isKnown, nameOfUnknown, replaceUnknowns } from './unknown.js';

const NO_MAP: Failure = { reason: 'is no map or list of maps' };

/** The git generator. A part of a glob that only the cluster knows counts as a star. */
export async function fromGit(git: unknown, generation: Generation): Promise<Parameters[]> {
  const { origin, templates, note, budget } = generation;
  const [url, revision] = ['repoURL', 'revision'].map((key) => textAt(git, key));
  const locality = origin.localityOf(url && withVariables(url), revision && withVariables(revision));
  if (locality === 'remote' || locality === 'foreign') {
    note('A git generator of this ApplicationSet reads another repository or revision, so its parameters are unknown.');
    return [{ fields: templates.withValues(ANY_PARAMETERS.fields, at(git, 'values')), inputs: [] }];
  }
  const isFiles = listAt(git, 'directories').length === 0;
  const items = listAt(git, isFiles ? 'files' : 'directories');
  const globs = (excluded: boolean): string[] =>
    items.filter((item) => (at(item, 'exclude') === true) === excluded).flatMap((item) => textAt(item, 'path') ?? []);
  const [included, excluded] = [globs(false), globs(true).filter(isKnown)];
  const matcher = isFiles ? fileMatcher : directoryMatcher;
  const skipped = excluded.map(matcher);
  const globByPath = new Map<string, string>();
  const { deployer, object } = generation;
  for (const glob of included) {
    const [{ directory }, matches] = [globArea(fromRoot(withStars(glob)) ?? '.'), matcher(withStars(glob))];
    const covers = (path: string): boolean => matches(path) && !skipped.some((test) => test(path));
    const files = pathsUnder(deployer.builder.tree, directory);
    budget.spend(files.length * (1 + skipped.length));
    if (isFiles) deployer.builder.readArea(deployer.holder(object), { directory, covers });
    const paths = isFiles ? files : [...new Set([...new Set(files.map(parentOf))].flatMap(withAncestors))];
    for (const path of paths.filter(covers)) globByPath.set(path, glob);
  }

  const contents = await deployer.builder.sources.load(isFiles ? globByPath.keys() : [], readParameters);
  const prefix = textAt(git, 'pathParamPrefix');
  return [...globByPath]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([path, glob]) => {
      const place = isFiles ? pathFields(parentOf(path), nameOf(path)) : pathFields(path);
      const content = (isFiles ? contents.get(path) : [{}]) ?? NO_MAP;
      const maps = Array.isArray(content) ? content : undefined;
      if (!maps) note('A file that a git generator of this ApplicationSet reads has no parameters that can be told.');
      if ('reason' in content && locality === 'local' && compileGoGlob(fromRoot(glob) ?? '')(path))
        generation.refuse(
          `${path} ${content.reason}, and a git generator of the ApplicationSet reads it.`,
          path,
          content.line,
        );
      return budget.admit(maps ?? [ANY_PARAMETERS.fields]).map((item) => {
        const fields = templates.isGo
          ? { ...item, ...(prefix ? { [prefix]: { path: place } } : { path: place }) }
          : { ...flatten(item), ...flatPathFields(prefix ? `${prefix}.path` : 'path', place) };
        const inputs = isFiles ? [path] : [];
        return { fields: templates.withValues(fields, at(git, 'values')), inputs, implies: impliedBy(glob, path) };
      });
    });
}

const withAncestors = (directory: string): string[] => ancestorsOf(`${directory}/-`);
const withVariables = (text: string): string => replaceUnknowns(text, (name) => `{{${name}}}`);
const withStars = (glob: string): string => markVariables(withVariables(glob)).replaceAll(UNKNOWN, '*');

/** Two stars are one here, and hidden directories are passed over. */
function directoryMatcher(glob: string): (path: string) => boolean {
  const matches = compileGoGlob(glob.replace(/\*+/g, '*'));
  return (path) => matches(path) && !/(^|\/)\./.test(path);
}

/** By default these globs are git's, in which a star crosses slashes. A setting of the controller makes them Go's. */
function fileMatcher(written: string): (path: string) => boolean {
  const glob = fromRoot(written) ?? '';
  const tests = [...expandBraces(glob).map(compileGoGlob), compileName(glob)];
  return (path) => tests.some((test) => test(path));
}

/** With `clusters/{{name}}/*`, the directory `clusters/north/web` tells that the name is `north`. */
function impliedBy(glob: string, path: string): Map<string, string> {
  const [parts, segments] = [glob.split('/'), path.split('/')];
  const implied = new Map<string, string>();
  for (const [index, segment] of parts.length === segments.length ? segments.entries() : []) {
    const [, written, extension = ''] = /^(.*?)(\.\w+)?$/s.exec(parts[index] ?? '') ?? [];
    const name = nameOfUnknown(written);
    if (name !== undefined) implied.set(name, segment.slice(0, segment.length - extension.length));
  }
  return implied;
}

function pathFields(directory: string, filename?: string): Fields & { segments: string[] } {
  const basename = nameOf(directory);
  return {
    ...{ path: directory, basename, basenameNormalized: normalizeName(basename), segments: directory.split('/') },
    ...(filename === undefined ? {} : { filename, filenameNormalized: normalizeName(filename) }),
  };
}

function flatPathFields(start: string, { path, segments, ...names }: Fields & { segments: string[] }): Fields {
  return Object.fromEntries<unknown>([
    [start, path],
    ...Object.entries(names).map(([key, value]) => [`${start}.${key}`, value] as const),
    ...segments.map((segment, index) => [`${start}[${index}]`, segment] as const),
  ]);
}

function readParameters(bytes: Buffer): Fields[] | Failure {
  const text = textOrFailure(bytes);
  if (typeof text !== 'string') return text;
  const data = parseYaml(text);
  if (data === undefined) return readDocuments(text).failure ?? NO_MAP;
  const items: unknown[] = data === null ? [{}] : [data].flat();
  if (!items.every(isFields)) return NO_MAP;
  return items.map((item) => (item.kind === 'Secret' ? withoutCredentials(item) : item));
}

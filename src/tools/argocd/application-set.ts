import { type Deployer, fromRoot } from '../../deployment/deployer.js';
import { compileGoGlob, compileName, expandBraces, globArea } from '../../deployment/go-glob.js';
import type { ControllerObject } from '../../deployment/model.js';
import type { Origin } from '../../deployment/origin.js';
import { markVariables, UNKNOWN } from '../../deployment/pattern.js';
import { pathsUnder } from '../../tree/file-tree.js';
import { ancestorsOf, nameOf, parentOf } from '../../tree/paths.js';
import { toData } from '../../yaml/data.js';
import { at, listAt, textAt } from '../../yaml/data-access.js';
import { readDocuments } from '../../yaml/documents.js';
import { withoutActions } from '../controllers/objects.js';
import { type Edit, edited, editsOfMerge } from '../controllers/patches.js';
import type { Application } from './applications.js';

/** One set of parameters. A name that it lacks stays a variable, and so widens. */
interface Parameters {
  readonly valueOf: (name: string) => string | undefined;
  readonly inputs: readonly string[];
  /** A generator's own template, which overrides the set's. */
  readonly template?: unknown;
}

const NO_PARAMETERS: Parameters = { valueOf: () => undefined, inputs: [] };
const MOST_APPLICATIONS = 20_000;
/** Argo CD allows a matrix or a merge inside one other, and no deeper. */
const MOST_NESTING = 2;
const ACTION = /\{\{-?([^{}]*?)-?\}\}/g;

export function readData(bytes: Buffer): unknown {
  return toData(readDocuments(bytes).roots[0]);
}

/** Works out the applications of an ApplicationSet, as far as the repository tells them. */
export class ApplicationSet {
  constructor(
    private readonly deployer: Deployer,
    private readonly origin: Origin,
    private readonly object: ControllerObject,
  ) {}

  async applications(): Promise<Application[]> {
    const { object } = this;
    const sets: Parameters[] = [];
    for (const generator of new Set(listAt(object.spec, 'generators')))
      sets.push(...(await this.generate(generator, NO_PARAMETERS, 0)));
    return sets.flatMap((parameters) => {
      const fill = (text: string): string => fillIn(text, parameters);
      const shared = at(object.spec, 'template');
      const name = textAt(shared, 'metadata', 'name');
      const common = {
        object,
        fill,
        inputs: parameters.inputs,
        name: name && fill(name),
        annotations: at(shared, 'metadata', 'annotations'),
      };
      const spec = overridden(at(shared, 'spec'), at(parameters.template, 'spec'));
      const edits = this.editsOfTemplatePatch(fill);
      // The patch may be conditional, so the application also counts without it.
      return (edits.length > 0 ? [spec, edits.reduce(edited, spec)] : [spec]).map((spec) => ({ ...common, spec }));
    });
  }

  private editsOfTemplatePatch(fill: (text: string) => string): Edit[] {
    const { object, deployer } = this;
    const patch = textAt(object.spec, 'templatePatch') ?? '';
    if (!/\b(path|valueFiles|components)\b/.test(patch)) return [];
    const { roots, failure } = readDocuments(withoutActions(fill(patch)));
    if (failure)
      deployer.builder.widen(
        deployer.holder(object),
        'unresolved',
        object,
        'The templatePatch is not known until it runs',
      );
    return editsOfMerge('Application', at(toData(roots[0]), 'spec'));
  }

  /** `outer` are the parameters of the first generator of a matrix, which the second may use. */
  private async generate(generator: unknown, outer: Parameters, depth: number): Promise<Parameters[]> {
    const kind = ['git', 'list', 'matrix', 'merge'].find((key) => at(generator, key));
    const body = kind && at(generator, kind);
    const template = at(body, 'template');
    const own = (sets: Parameters[]): Parameters[] =>
      (sets.length > MOST_APPLICATIONS ? [NO_PARAMETERS] : sets).map((set) => ({ ...set, template }));
    if (kind === 'git') return own(await this.fromGit(body, outer));
    if (kind === 'list' && at(body, 'elementsYaml') === undefined)
      return own(listAt(body, 'elements').map((element) => ({ valueOf: lookUpIn(element), inputs: [] })));
    if (kind === undefined || kind === 'list' || depth >= MOST_NESTING) return [NO_PARAMETERS];

    const [first, ...others] = listAt(body, 'generators').slice(0, kind === 'matrix' ? 2 : 10);
    const firsts = await this.generate(first, outer, depth + 1);
    const sets: Parameters[] = kind === 'merge' ? [...firsts] : [];
    for (const left of firsts) {
      for (const other of others) {
        if (sets.length > MOST_APPLICATIONS) break;
        for (const right of await this.generate(other, left, depth + 1)) {
          const agrees = (key: unknown): boolean =>
            (left.valueOf(String(key)) ?? right.valueOf(String(key))) ===
            (right.valueOf(String(key)) ?? left.valueOf(String(key)));
          if (kind === 'matrix') sets.push(joined(left, right));
          else if (listAt(body, 'mergeKeys').every(agrees)) sets.push(joined(right, left));
        }
      }
    }
    return own(sets);
  }

  private async fromGit(git: unknown, outer: Parameters): Promise<Parameters[]> {
    const { builder } = this.deployer;
    const text = (data: unknown, key: string): string | undefined =>
      textAt(data, key) && fillIn(textAt(data, key) ?? '', outer);
    const locality = this.origin.localityOf(text(git, 'repoURL'), text(git, 'revision'));
    if (locality === 'remote' || locality === 'foreign') return [NO_PARAMETERS];
    const globs = (key: string, excluded: boolean): string[] =>
      listAt(git, key)
        .filter((item) => (at(item, 'exclude') === true) === excluded)
        .flatMap((item) => fromRoot(markVariables(text(item, 'path') ?? '').replaceAll(UNKNOWN, '*')) ?? []);
    const withValues = (set: Parameters): Parameters => ({
      ...set,
      valueOf: (name) => {
        const value = name.startsWith('values.') ? textAt(git, 'values', name.slice('values.'.length)) : undefined;
        return value === undefined ? set.valueOf(name) : fillIn(value, set);
      },
    });
    const prefix = textAt(git, 'pathParamPrefix');

    const excluded = globs('directories', true).map(compileGoGlob);
    const directories = globs('directories', false).flatMap((glob) => {
      const all = new Set(pathsUnder(builder.tree, globArea(glob).directory).flatMap(ancestorsOf));
      return [...all]
        .filter(compileGoGlob(glob))
        .filter((path) => !/(^|\/)\./.test(path) && !excluded.some((test) => test(path)));
    });
    // By default these globs are git's, in which a star crosses slashes.
    const matcher = (glob: string): ((path: string) => boolean) => {
      const tests = [...expandBraces(glob).map(compileGoGlob), compileName(glob)];
      return (path) => tests.some((test) => test(path));
    };
    const skipped = globs('files', true).map(matcher);
    const files = globs('files', false).flatMap((glob) => {
      const [{ directory }, matches] = [globArea(glob), matcher(glob)];
      const covers = (path: string): boolean => matches(path) && !skipped.some((test) => test(path));
      builder.readArea(this.deployer.holder(this.object), { directory, covers });
      return pathsUnder(builder.tree, directory).filter(covers);
    });
    const contents = await builder.sources.load(files, readData);
    return [
      ...[...new Set(directories)].map((path) => ({ valueOf: pathParameters(prefix, path), inputs: [] })),
      ...[...contents].flatMap(([file, data]) =>
        [data].flat().map((item) => {
          const [ofPath, ofFile] = [pathParameters(prefix, parentOf(file), nameOf(file)), lookUpIn(item)];
          return { valueOf: (name: string) => ofPath(name) ?? ofFile(name), inputs: [file] };
        }),
      ),
    ].map(withValues);
  }
}

/** Understands `{{path}}`, `{{ .path.path }}` and `{{ index .path.segments 1 }}`. Any other action stays as it is. */
function fillIn(text: string, { valueOf }: Parameters): string {
  return text.replace(ACTION, (action, inner: string) => {
    const name = inner
      .trim()
      .replace(/^index \.(\S*path)\.segments (\d+)$/, '$1[$2]')
      .replace(/^\./, '');
    return valueOf(name) ?? action;
  });
}

function pathParameters(prefix: string | undefined, directory: string, file?: string): Parameters['valueOf'] {
  const normalized = (name: string | undefined): string | undefined => name?.toLowerCase().replace(/[^a-z\d.-]/g, '-');
  const values = new Map([
    ['', directory],
    ['.path', directory],
    ['.basename', nameOf(directory)],
    ['.basenameNormalized', normalized(nameOf(directory))],
    ['.filename', file],
    ['.filenameNormalized', normalized(file)],
    ...directory.split('/').map((segment, index) => [`[${index}]`, segment] as const),
  ]);
  const start = prefix ? `${prefix}.path` : 'path';
  return (name) => (name.startsWith(start) ? values.get(name.slice(start.length)) : undefined);
}

function lookUpIn(data: unknown): Parameters['valueOf'] {
  return (name) => textAt(data, name) ?? textAt(data, ...name.split('.'));
}

function joined(strong: Parameters, weak: Parameters): Parameters {
  return { valueOf: (name) => strong.valueOf(name) ?? weak.valueOf(name), inputs: [...strong.inputs, ...weak.inputs] };
}

function overridden(spec: unknown, override: unknown): unknown {
  if (!override) return spec;
  const fields = Object.entries(at(override, 'source') ?? {}).filter(([, value]) => value);
  const source = { ...(at(spec, 'source') as object), ...Object.fromEntries(fields) };
  return { ...(spec as object), source, sources: at(override, 'sources') ?? at(spec, 'sources') };
}

import { isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments } from 'yaml';
import { piecesOf, type Token, unquote, withoutSpaces } from '../templates/tokens.js';
import { markOf, MARKS, outlineOf, unescaped } from './outline.js';

export interface Reference {
  /** `text` is read by `readFile`, `listing` by `readDir`, and a `file` is used as it is. */
  readonly kind: 'base' | 'helmfile' | 'values' | 'chart' | 'file' | 'text' | 'listing';
  /** It may hold `MARKS`. */
  readonly path: string;
  readonly line: number;
  /** The one under which it stands in `environments`. */
  readonly environment?: string;
}

export interface StateFacts {
  readonly references: readonly Reference[];
  readonly environments: readonly string[];
  /** Whether a template decides which lines stand under `environments`. */
  readonly computesEnvironments: boolean;
  readonly releases: readonly string[];
  readonly repositories: readonly string[];
  /** Set when the outline is not YAML, so that references may be missing. */
  readonly brokenLine?: number;
}

const RELEASE = '(releases|templates\\.\\*)';
/** By the keys that lead to a scalar. */
const KINDS: readonly (readonly [RegExp, Reference['kind']])[] = [
  [/^bases$/, 'base'],
  [/^helmfiles(\.path)?$/, 'helmfile'],
  [new RegExp(`^((environments\\.\\*|helmfiles|${RELEASE})\\.)?(values|valuesTemplate|secrets)$`), 'values'],
  [new RegExp(`^${RELEASE}\\.(jsonPatches|strategicMergePatches|transformers)$`), 'values'],
  [new RegExp(`^${RELEASE}\\.(chart|directory|dependencies\\.chart)$`), 'chart'],
  [new RegExp(`^${RELEASE}\\.(set|setString|setTemplate)\\.file$`), 'file'],
];
const DEEPEST = 4;
const ENVIRONMENTS = /^environments:(.*(?:\r?\n(?:[ \t#{].*)?)*)/gm;
/** An action that starts a line and is no key. */
const LEADING_ACTION = /^[ \t]*\{\{(?![^}]*\}\}:)/m;

/** What a state file names, in any branch of its templates. */
export function readState(bytes: Buffer): StateFacts {
  const template = unescaped(bytes.toString());
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(outlineOf(template), { uniqueKeys: false, schema: 'failsafe', lineCounter });
  const references = callsIn(template);
  const [environments, releases, repositories]: [string[], string[], string[]] = [[], [], []];
  for (const document of documents) {
    const seen = new Map<unknown, Set<string>>();
    const walk = (node: unknown, keys: readonly string[], environment?: string): void => {
      const path = keys.join('.');
      const way = `${environment} ${path}`;
      if (keys.length > DEEPEST || seen.get(node)?.has(way)) return;
      seen.set(node, (seen.get(node) ?? new Set<string>()).add(way));
      if (isAlias(node)) walk(node.resolve(document), keys, environment);
      for (const item of isSeq(node) ? node.items : []) walk(item, keys, environment);
      for (const { key, value } of isMap(node) ? node.items : []) {
        const name = isScalar(key) ? String(key.value) : MARKS.unknown;
        const declares = path === 'environments' && name !== '<<';
        if (declares) environments.push(name);
        walk(
          value,
          name === '<<' ? keys : [...keys, /^(environments|templates)$/.test(path) ? '*' : name],
          declares ? name : environment,
        );
      }
      if (!isScalar(node) || !node.value) return;
      const text = String(node.source);
      if (path === 'releases.name') releases.push(text);
      if (path === 'repositories.name') repositories.push(text);
      const kind = KINDS.find(([pattern]) => pattern.test(path))?.[1];
      if (kind)
        references.push({ kind, path: text, line: lineCounter.linePos(node.range?.[0] ?? 0).line, environment });
    };
    walk(document.contents, []);
  }
  const brokenLine = documents.flatMap(({ errors }) => errors)[0]?.linePos?.[0].line;
  const computesEnvironments = [...template.matchAll(ENVIRONMENTS)].some(([, block = '']) =>
    LEADING_ACTION.test(block),
  );
  return { references, environments, computesEnvironments, releases, repositories, brokenLine };
}

/** What a template reads with its functions. */
export function readTemplate(bytes: Buffer): Reference[] {
  return callsIn(bytes.toString());
}

const READERS: ReadonlyMap<string, Reference['kind']> = new Map([
  ['readFile', 'text'],
  ['isFile', 'file'],
  ['isDir', 'listing'],
  ['readDir', 'listing'],
  ['readDirEntries', 'listing'],
]);

function callsIn(template: string): Reference[] {
  const calls: Reference[] = [];
  let line = 1;
  for (const piece of piecesOf(template)) {
    const tokens = typeof piece === 'string' ? [] : withoutSpaces(piece);
    for (const [index, { text }] of tokens.entries()) {
      const kind = READERS.get(text);
      const isPiped = tokens[index - 1]?.text === '|' && /^(\(|:?=|)$/.test(tokens[index - 3]?.text ?? '');
      if (kind) calls.push({ kind, path: pathOf(tokens.slice(isPiped ? index - 2 : index + 1, index + 30)), line });
    }
    line += (typeof piece === 'string' ? piece : piece.source).split('\n').length - 1;
  }
  // In `range readDir "x"`, a template reads the names that it was given.
  const listed = calls.filter(({ kind }) => kind === 'listing');
  return calls.flatMap((call) =>
    call.kind === 'text' && call.path === MARKS.unknown && listed.length > 0
      ? listed.map(({ path }) => ({ ...call, path: `${path}/${MARKS.unknown}` }))
      : call,
  );
}

/** What is known of the argument at the start of `tokens`: a string, or the format of a `printf`. */
function pathOf([first, second, format, ...rest]: readonly Token[]): string {
  if (first?.kind === 'string') return unquote(first.text);
  if (first?.text !== '(' || second?.text !== 'printf' || format?.kind !== 'string') return MARKS.unknown;
  const text = rest.map((token) => token.text).join('');
  const only = /^[^()]*(?=\))/.exec(text)?.[0] ?? '';
  return unquote(format.text).replace(/%[-+#\d.]*[a-z]/g, markOf(only));
}

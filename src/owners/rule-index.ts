import { compileWildcard, literalOf } from '../text/wildcard.js';
import type { OwnerRule } from './parse.js';

/** One position in a trie of all patterns, with an edge for each path segment. */
class State {
  readonly literals = new Map<string, State>();
  /** Wildcard segments, grouped by the literal text that they start or end with, so that few are tried. */
  readonly byStart = new Map<string, Map<string, Wildcard>>();
  readonly byEnd = new Map<string, Map<string, Wildcard>>();
  /** The state after `**`. */
  deep: State | undefined;
  /** Rules that match a file which ends here, and rules that match everything below a directory which ends here. */
  readonly files: OwnerRule[] = [];
  readonly contents: OwnerRule[] = [];

  constructor(readonly repeats = false) {}
}

interface Wildcard {
  readonly test: (name: string) => boolean;
  readonly next: State;
}

interface Directory {
  readonly states: readonly State[];
  /** Rules that match everything inside. */
  readonly rules: readonly OwnerRule[];
}

const AFFIX = 3;

/** Finds the rules for a path in one walk over its segments. The walk is shared by all files of a directory. */
export class RuleIndex {
  private readonly directories = new Map<string, Directory>();

  constructor(rules: readonly OwnerRule[]) {
    const root = new State();
    for (const rule of rules) insert(root, rule);
    this.directories.set('', { states: withDeep([root]), rules: [] });
  }

  /** Every rule that matches the file, in no particular order and possibly repeated. */
  matching(path: string): OwnerRule[] {
    const cut = path.lastIndexOf('/');
    const directory = this.directory(path.slice(0, Math.max(cut, 0)));
    const rules = [...directory.rules];
    for (const state of advance(directory.states, path.slice(cut + 1)))
      for (const rule of state.files) rules.push(rule);
    return rules;
  }

  private directory(path: string): Directory {
    const known = this.directories.get(path);
    if (known) return known;
    const cut = path.lastIndexOf('/');
    const parent = this.directory(path.slice(0, Math.max(cut, 0)));
    const states = withDeep(advance(parent.states, path.slice(cut + 1)));
    const added = states.flatMap((state) => state.contents);
    const directory = { states, rules: added.length > 0 ? [...new Set([...parent.rules, ...added])] : parent.rules };
    this.directories.set(path, directory);
    return directory;
  }
}

function insert(root: State, rule: OwnerRule): void {
  const { pattern } = rule;
  const segments = pattern.split('/').filter((segment) => segment !== '');
  const anchored = pattern.slice(0, -1).includes('/');
  const directoryOnly = pattern.endsWith('/');
  // "docs/*" owns the files directly in docs and, unlike in gitignore, nothing deeper.
  const shallow = anchored && !directoryOnly && segments.at(-1) === '*';
  if (segments.at(-1) === '**') segments[segments.length - 1] = '*';
  if (!anchored) segments.unshift('**');

  const state = segments.reduce(follow, root);
  if (!directoryOnly) state.files.push(rule);
  if (!shallow) state.contents.push(rule);
}

function follow(state: State, segment: string): State {
  if (segment === '**') return state.repeats ? state : (state.deep ??= new State(true));
  const literal = literalOf(segment);
  if (literal !== undefined) return ensure(state.literals, literal, () => new State());

  const [start, end] = [segment.slice(0, AFFIX), segment.slice(-AFFIX)];
  const isPlain = (affix: string): boolean => affix.length === AFFIX && !/[*?\\]/.test(affix);
  const [groups, affix] = isPlain(start) ? [state.byStart, start] : [state.byEnd, isPlain(end) ? end : ''];
  const group = ensure(groups, affix, () => new Map<string, Wildcard>());
  return ensure(group, segment, () => ({ test: compileWildcard(segment), next: new State() })).next;
}

function advance(states: readonly State[], name: string): State[] {
  const next: State[] = [];
  const tryEach = (group: Map<string, Wildcard> | undefined): void =>
    group?.forEach((wildcard) => wildcard.test(name) && next.push(wildcard.next));
  for (const state of states) {
    if (state.repeats) next.push(state);
    const literal = state.literals.get(name);
    if (literal) next.push(literal);
    if (state.byStart.size > 0) tryEach(state.byStart.get(name.slice(0, AFFIX)));
    if (state.byEnd.size === 0) continue;
    tryEach(state.byEnd.get(name.slice(-AFFIX)));
    tryEach(state.byEnd.get(''));
  }
  return next;
}

/** `**` also matches no directory at all. */
function withDeep(states: readonly State[]): State[] {
  return [...new Set(states.flatMap((state) => (state.deep ? [state, state.deep] : [state])))];
}

function ensure<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

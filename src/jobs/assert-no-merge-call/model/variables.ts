import { withEntry } from './builtins.js';
import type { Parameter, Syntax } from './syntax.js';
import { asText, type Closure, listValue, type Scope, type Value } from './value.js';

export const isSelf = (value: Value): boolean =>
  value.kind === 'reference' && !value.parent && /^(this|self|Self|cls)$/.test(value.name);

/** What the names of one file stand for. Scopes are those of functions, and all classes share their members. */
export class Variables {
  private readonly members = new Map<string, Value>();
  private overwritten: [Map<string, Value>, string, Value][] | undefined;

  get(name: string, scope: Scope): Value {
    return find(name, scope) ?? this.members.get(`@${name}`) ?? { kind: 'reference', name };
  }

  /** A field or method of this file's classes. For objects other than `this`, only types and constants are trusted. */
  field(object: Value, name: string): Value | undefined {
    const value = this.members.get(name);
    if (isSelf(object)) return value;
    if (value?.kind === 'reference' && value.type) return { kind: 'reference', name, parent: object, type: value.type };
    return value?.kind === 'text' && /^[A-Z][A-Z_\d]+$/.test(name) ? value : undefined;
  }

  method(name: string): Closure | undefined {
    const value = this.members.get(name);
    return value?.kind === 'function' ? value : undefined;
  }

  /** A shell function. It is stored as `name()`, since a variable may have the same name. */
  procedure(name: string, scope: Scope): Closure | undefined {
    const value = find(`${name.toLowerCase()}()`, scope);
    return value?.kind === 'function' ? value : undefined;
  }

  /** `object` is the value that a member is set on. */
  set(target: Syntax, value: Value, scope: Scope, object: Value | undefined): void {
    if (target.kind !== 'name' && target.kind !== 'member') return;
    const named =
      value.kind === 'reference' ? { ...value, name: value.name || target.name, alias: target.name } : value;
    if (target.kind === 'name') this.write(scope.variables, target.name, named);
    else if (object?.kind === 'map') this.update(target.object, withEntry(object, target.name, named), scope);
    else if (object && (isSelf(object) || value.kind === 'function')) this.write(this.members, target.name, named);
  }

  /** Records that what a variable holds was changed in place. */
  update(target: Syntax, value: Value, scope: Scope): Value {
    if (target.kind === 'name' && scope.variables.has(target.name)) this.write(scope.variables, target.name, value);
    return value;
  }

  /** Runs statements that may be skipped, and says whether they replaced a known value. `undo` then puts it back. */
  runOptional(run: () => void, undo: boolean): boolean {
    const outer = this.overwritten;
    const overwritten: typeof outer = (this.overwritten = []);
    run();
    this.overwritten = outer;
    if (undo) for (const [table, name, value] of overwritten.reverse()) table.set(name, value);
    return overwritten.length > 0;
  }

  private write(table: Map<string, Value>, name: string, value: Value): void {
    const before = table.get(name);
    if (before && before.kind !== 'reference') this.overwritten?.push([table, name, before]);
    const type = before?.kind === 'reference' ? before.type : undefined;
    table.set(name, type && value.kind === 'reference' && !value.type ? { ...value, type } : value);
  }
}

/** Without `args`, the function is read by itself, and its parameters are known by name and type alone. */
export function bindParameters(
  parameters: readonly Parameter[],
  args: readonly Value[] | undefined,
  scope: Scope,
  valueOf: (fallback: Syntax) => Value,
): void {
  const last = args?.at(-1);
  const named = last?.kind === 'map' && last.named ? last : undefined;
  const byName = parameters.some(({ name, rest }) => rest === 'map' || named?.entries.has(name));
  const positional = named && byName ? args?.slice(0, -1) : args;
  parameters.forEach(({ name, type, fallback, rest }, index) => {
    const given =
      rest === 'list'
        ? positional && listValue(positional.slice(index))
        : rest
          ? named
          : (positional?.[index] ?? named?.entries.get(name));
    const value = given ?? (fallback && valueOf(fallback)) ?? { kind: 'reference', name };
    scope.variables.set(
      name,
      value.kind === 'reference' ? { ...value, name: value.name || name, type: type ?? value.type } : value,
    );
  });
}

/** PowerShell passes an argument by name as `-Name value`. */
export function withNamedOptions(words: readonly Value[], parameters: readonly Parameter[]): Value[] {
  const positional: Value[] = [];
  const entries = new Map<string, Value>();
  const remaining = words.values();
  for (const word of remaining) {
    const key = asText(word).toLowerCase();
    const value = parameters.some(({ name }) => key === `-${name}`) ? remaining.next().value : undefined;
    if (value) entries.set(key.slice(1), value);
    else positional.push(word);
  }
  return entries.size > 0 ? [...positional, { kind: 'map', entries, named: true }] : positional;
}

function find(name: string, scope: Scope | undefined): Value | undefined {
  for (; scope; scope = scope.outer) {
    const value = scope.variables.get(name);
    if (value) return value;
  }
  return undefined;
}

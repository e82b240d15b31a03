import { posix } from 'node:path';
import { UNKNOWN } from '../../deployment/pattern.js';
import type { Expression } from './hcl/expression.js';

/** Stands at the start of a value for the repository's root, as an absolute path would. */
export const ROOT = '\x01';

const MOST_VALUES = 32;
const MOST_LENGTH = 4096;
const MOST_DEPTH = 64;

/** What an expression may mean where it stands. Each answer is undefined for a name or function that is not known. */
export interface Meanings {
  readonly locals: ReadonlyMap<string, Expression>;
  name(name: string): readonly string[] | undefined;
  call(name: string, args: readonly (string | undefined)[]): readonly string[] | undefined;
}

export function absolute(path: string): string {
  return `${ROOT}/${path}`;
}

/** Works out the texts that an expression can give. Parts that depend on a run are marked `UNKNOWN`. */
export class Evaluator {
  private readonly known = new Map<string, readonly string[]>();
  private depth = 0;

  constructor(private readonly meanings: Meanings) {}

  valuesOf(expression: Expression): readonly string[] {
    if (this.depth >= MOST_DEPTH) return [UNKNOWN];
    this.depth++;
    const values = [...new Set(this.evaluate(expression))];
    this.depth--;
    // A long list is fine in itself; `combine` keeps lists from multiplying.
    return values.length > MOST_VALUES ** 2
      ? [UNKNOWN]
      : values.map((value) => (value.length > MOST_LENGTH ? UNKNOWN : value));
  }

  private evaluate(expression: Expression): readonly string[] {
    switch (expression.type) {
      case 'text':
        return [expression.text];
      case 'concat':
        return this.combine(expression.parts).map((parts) => parts.join(''));
      case 'either':
      case 'list':
        return expression.parts.flatMap((part) => this.valuesOf(part));
      case 'name':
        return this.lookUp(expression.name);
      case 'call':
        return this.call(expression.name, expression.args);
      case 'unknown':
        return [UNKNOWN];
    }
  }

  private lookUp(name: string): readonly string[] {
    if (name === 'null') return [];
    const local = name.startsWith('local.') ? this.meanings.locals.get(name.slice('local.'.length)) : undefined;
    if (!local) return this.meanings.name(name) ?? [UNKNOWN];
    const known = this.known.get(name);
    if (known) return known;
    // Set first, so that a local which refers to itself is unknown and does not recurse.
    this.known.set(name, [UNKNOWN]);
    const values = this.valuesOf(local);
    this.known.set(name, values);
    return values;
  }

  private call(name: string, args: readonly Expression[]): readonly string[] {
    const [first, second] = args;
    if (['try', 'coalesce', 'concat', 'compact', 'flatten', 'toset', 'tolist'].includes(name))
      return args.flatMap((arg) => this.valuesOf(arg));
    if (name === 'join' && first && second?.type === 'list')
      return this.combine([first, ...second.parts]).map(([separator, ...parts]) => parts.join(separator));
    return this.combine(args).flatMap((values) => this.meanings.call(name, values) ?? applyFunction(name, values));
  }

  /** Every way to choose one value for each part. A part that would make too many counts as unknown. */
  private combine(parts: readonly Expression[]): string[][] {
    let choices: string[][] = [[]];
    for (const part of parts) {
      const values = this.valuesOf(part);
      if (values.length > 1 && choices.length * values.length <= MOST_VALUES)
        choices = choices.flatMap((choice) => values.map((value) => [...choice, value]));
      else for (const choice of choices) choice.push(...(values.length === 1 ? values : [UNKNOWN]));
    }
    return choices;
  }
}

function applyFunction(name: string, [first = UNKNOWN, ...rest]: readonly string[]): string {
  if (['abspath', 'pathexpand', 'tostring', 'trimspace', 'mark_as_read'].includes(name)) return first;
  if (name === 'format')
    return first.replace(/%%|%[^a-z%]{0,9}[a-z]/g, (verb) => (verb === '%%' ? '%' : formatted(verb, rest.shift())));
  if (first.includes(UNKNOWN)) return UNKNOWN;
  if (name === 'dirname') return first.startsWith(ROOT) ? `${first}/..` : posix.dirname(first);
  if (name !== 'basename') return UNKNOWN;
  const last = posix.basename(posix.normalize(first));
  return [ROOT, '.', '..'].includes(last) ? UNKNOWN : last;
}

function formatted(verb: string, value = UNKNOWN): string {
  return verb === '%s' || verb === '%v' ? value : UNKNOWN;
}

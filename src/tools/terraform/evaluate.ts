import { UNKNOWN } from '../../deployment/pattern.js';
import { applyFunction, join, LIST_FUNCTIONS } from './functions.js';
import type { Expression } from './hcl/expression.js';
import { combine, isList, memberOf, type Members, NOT_KNOWN, textsOf, type Values } from './values.js';

const MOST_VALUES = 1024;
const MOST_LENGTH = 4096;
const MOST_DEPTH = 64;

/** What an expression may mean where it stands. Each answer is undefined for a name or function that is not known. */
export interface Meanings {
  readonly locals: ReadonlyMap<string, Expression>;
  name(name: string): Values | undefined;
  call(name: string, args: readonly (string | undefined)[]): Values | undefined;
}

/** Works out the texts that an expression can give. Parts that depend on a run are marked `UNKNOWN`. */
export class Evaluator {
  readonly locals: Members = { member: (name) => this.valuesOf(this.meanings.locals.get(name)) };
  private readonly known = new Map<Expression, Values>();

  /** Evaluators that ask one another share `nesting`. */
  constructor(
    private readonly meanings: Meanings,
    private readonly nesting = { depth: 0 },
  ) {}

  textsOf(expression: Expression | undefined): string[] {
    return textsOf(this.valuesOf(expression));
  }

  private valuesOf(expression: Expression | undefined): Values {
    if (!expression || this.nesting.depth >= MOST_DEPTH) return NOT_KNOWN;
    const known = this.known.get(expression);
    if (known) return known;
    // Set first, so that a local which refers to itself is unknown and does not recurse.
    this.known.set(expression, NOT_KNOWN);
    this.nesting.depth++;
    const all = [...new Set(this.evaluate(expression))];
    this.nesting.depth--;
    const values =
      all.length > MOST_VALUES
        ? NOT_KNOWN
        : all.map((value) => (typeof value === 'string' && value.length > MOST_LENGTH ? UNKNOWN : value));
    this.known.set(expression, values);
    return values;
  }

  private evaluate(expression: Expression): Values {
    switch (expression.type) {
      case 'text':
        return [expression.text];
      case 'concat':
        return this.combine(expression.parts).map((parts) => parts.join(''));
      case 'either': {
        const outcomes = this.textsOf(expression.condition);
        const may = (other: string): boolean => outcomes.length !== 1 || outcomes[0] !== other;
        return [
          ...(may('false') ? this.valuesOf(expression.whenTrue) : []),
          ...(may('true') ? this.valuesOf(expression.whenFalse) : []),
        ];
      }
      case 'list':
        return [{ items: expression.parts.map((part) => this.valuesOf(part)) }];
      case 'object':
        return [{ member: (key) => this.valuesOf(expression.members.get(key)) }];
      case 'member':
        return this.member(expression.of, expression.key);
      case 'name':
        return this.lookUp(expression.name);
      case 'call':
        return this.call(expression.name, expression.args);
      case 'unknown':
        return NOT_KNOWN;
    }
  }

  private member(of: Expression | undefined, key: Expression | undefined): Values {
    const keys = this.combine([key]).flat();
    return this.valuesOf(of).flatMap((value) => keys.flatMap((each) => memberOf(value, each)));
  }

  private lookUp(name: string): Values {
    if (name === 'null') return [];
    if (name.startsWith('local.')) return this.locals.member(name.slice('local.'.length));
    return this.meanings.name(name) ?? NOT_KNOWN;
  }

  private call(name: string, args: readonly Expression[]): Values {
    const [first, second] = args;
    if (name === 'try' || name === 'coalesce') return args.flatMap((arg) => this.valuesOf(arg));
    // Their order is not kept, so that no item is found by its index.
    if (['concat', 'compact', 'flatten', 'toset', 'tolist'].includes(name))
      return args.flatMap((arg) => this.textsOf(arg));
    if (name === 'lookup') return this.member(first, second);
    if (name === 'join')
      return this.combine([first]).flatMap(([separator = UNKNOWN]) =>
        this.valuesOf(second).flatMap((list) => join(separator, list)),
      );
    const ofList = LIST_FUNCTIONS.get(name);
    if (ofList)
      return this.combine(args.slice(1)).flatMap((rest) =>
        this.valuesOf(first).flatMap((list) => (isList(list) ? ofList(list, rest) : NOT_KNOWN)),
      );
    return this.combine(args).flatMap((texts) => this.meanings.call(name, texts) ?? applyFunction(name, texts));
  }

  private combine(parts: readonly (Expression | undefined)[]): string[][] {
    return combine(parts.map((part) => this.textsOf(part)));
  }
}

import { type Budget, MOST_SIZE, TooLarge } from '../budget.js';
import { fieldOf, type Fields, isFields, isKnown, nameOfUnknown, OF_STRINGS, OTHER_KEYS, unknown } from '../unknown.js';
import { callFunction, CHANGES_ITS_MAP } from './functions.js';
import type { Block, Command, Node, Operand, Pipeline } from './parse.js';
import { show, sortedEntries, InvalidTemplate, TemplateError, truthOf } from './values.js';

export interface Options {
  readonly budget: Budget;
  /** The value of Go's option `missingkey`. */
  readonly missingKey: string;
  /** What a condition counts as if only the cluster knows it. By default, the output of its block is unknown. */
  readonly assumption?: boolean;
  /** Hears the name of each function that is not supported. */
  readonly onUnsupported: (name: string) => void;
}

export class MissingKey extends InvalidTemplate {}

interface Variable {
  value: unknown;
}

interface Scope {
  /** The dot has the empty name. */
  readonly variables: Map<string, Variable>;
  /** Set inside a block that may or may not run. */
  readonly inDoubt: boolean;
}

/** Runs a template as Go's text/template does. Whatever depends on an unknown value is unknown. */
export class Evaluation {
  constructor(private readonly options: Options) {}

  run(nodes: readonly Node[], data: Fields): string {
    return this.write(nodes, { variables: new Map(['', '$'].map((name) => [name, { value: data }])), inDoubt: false });
  }

  private write(nodes: readonly Node[], scope: Scope): string {
    return this.join(nodes, (node) => {
      if (typeof node === 'string') return node;
      if (node.type !== 'action') return this.block(node, this.inner(scope));
      const value = this.valueOf(node.pipeline, scope);
      this.bind(node.pipeline, [value], scope);
      if (node.pipeline.variables.length > 0) return '';
      return isFields(value) && !isKnown(value) ? unknown('map') : show(value ?? '<no value>');
    });
  }

  private join<Item>(items: readonly Item[], textOf: (item: Item) => string): string {
    let output = '';
    for (const item of items) {
      this.options.budget.spend();
      output += textOf(item);
      if (output.length > MOST_SIZE) throw new TooLarge();
    }
    return output;
  }

  private inner({ variables, inDoubt }: Scope): Scope {
    this.options.budget.spend(variables.size * 8);
    return { variables: new Map(variables), inDoubt };
  }

  private block({ type, pipeline, body, otherwise }: Block, scope: Scope): string {
    const value = this.valueOf(pipeline, scope);
    const item = unknown(nameOfUnknown(value) ?? type);
    const turns: Turn[] | undefined = type === 'range' ? turnsOf(value) : [['', value]];
    const truth = type === 'range' ? turns && turns.length > 0 : truthOf(value);
    const taken = (outer: Scope): string =>
      this.join(turns ?? [[item, item]], ([key, element]) => {
        const inner = this.inner(outer);
        this.bind(pipeline, [key, element], inner);
        if (type !== 'if') inner.variables.set('', { value: element });
        return this.write(body, inner);
      });
    const skipped = (outer: Scope): string => {
      this.bind(pipeline, [value, value], outer);
      return this.write(otherwise, outer);
    };
    const decided = truth ?? this.options.assumption;
    if (decided !== undefined) return decided ? taken(scope) : skipped(scope);
    const [first, second] = [taken, skipped].map((branch) => branch({ ...scope, inDoubt: true }));
    return first === second ? (first ?? '') : item;
  }

  /** The last of `values` goes to the last variable. */
  private bind({ variables: names, assigns }: Pipeline, values: unknown[], { variables, inDoubt }: Scope): void {
    for (const [index, name] of names.entries()) {
      const value = values.at(index - names.length);
      if (!assigns) variables.set(name, { value });
      else variableIn(variables, name).value = inDoubt ? unknown(name) : value;
    }
  }

  private valueOf({ commands }: Pipeline, scope: Scope): unknown {
    return commands.reduce<unknown[]>((piped, command) => [this.command(command, piped, scope)], [])[0];
  }

  private command([first, ...operands]: Command, piped: unknown[], scope: Scope): unknown {
    if (first.type !== 'function') {
      if (operands.length + piped.length > 0) throw new TemplateError('an argument is given to what is no function');
      return this.operand(first, scope);
    }
    const { name } = first;
    const pending = [
      ...operands.map((operand) => () => this.operand(operand, scope)),
      ...piped.map((value) => () => value),
    ];
    if (name === 'and' || name === 'or') return shortCircuit(name, pending);
    if (scope.inDoubt && CHANGES_ITS_MAP.test(name))
      throw new TemplateError(`only the cluster knows whether ${name} runs`);
    const { budget } = this.options;
    return budget.admit(callFunction(name, budget.admit(pending.map((argument) => argument())), this.options));
  }

  private operand(operand: Operand, scope: Scope): unknown {
    this.options.budget.spend();
    if (operand.type === 'constant') return operand.value;
    if (operand.type === 'function') return this.command([operand], [], scope);
    const start =
      operand.type === 'group'
        ? this.valueOf(operand.pipeline, scope)
        : variableIn(scope.variables, operand.name).value;
    return operand.keys.reduce((value, key) => this.field(value, key), start);
  }

  private field(value: unknown, key: string): unknown {
    const name = nameOfUnknown(value);
    if (name !== undefined) return unknown(`${name}.${key}`);
    if (value !== undefined && !isFields(value)) throw new MissingKey(`.${key} is taken from what is no map`);
    const found = value && fieldOf(value, key);
    if (found !== undefined) return found;
    const { missingKey } = this.options;
    if (missingKey === 'error') throw new MissingKey(`there is no parameter .${key}`);
    return missingKey === 'zero' && value?.[OF_STRINGS] ? '' : undefined;
  }
}

type Turn = [key: unknown, element: unknown];

/** Undefined where only the cluster knows them. */
function turnsOf(value: unknown): Turn[] | undefined {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value)) return value.map((element, index) => [BigInt(index), element]);
  if (isFields(value)) return value[OTHER_KEYS] ? undefined : sortedEntries(value);
  if (isKnown(value)) throw new TemplateError('range is given neither a list nor a map');
  return undefined;
}

function shortCircuit(name: 'and' | 'or', pending: (() => unknown)[]): unknown {
  let value: unknown;
  for (const [index, argument] of pending.entries()) {
    value = argument();
    const truth = truthOf(value);
    if (truth === undefined && index < pending.length - 1) return unknown(name);
    if (truth === (name === 'or')) break;
  }
  return value;
}

function variableIn(variables: Scope['variables'], name: string): Variable {
  const variable = variables.get(name);
  if (!variable) throw new TemplateError(`the variable ${name} is not declared`);
  return variable;
}

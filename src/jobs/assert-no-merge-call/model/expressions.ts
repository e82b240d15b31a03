import { itemsOf, splitWords } from './builtins.js';
import { ELEMENT, type Syntax, type SyntaxOf } from './syntax.js';
import {
  asText,
  type Closure,
  PLACEHOLDERS,
  listValue,
  type Scope,
  textValue,
  UNKNOWN,
  UNKNOWN_KEYS,
  type Value,
} from './value.js';
import { Variables } from './variables.js';

/** Evaluates expressions. A subclass handles calls, commands and assignments. */
export abstract class Expressions {
  /** Whether a choice between known values was made, by taking the option on `side`. */
  chose = false;
  protected readonly variables = new Variables();
  protected returned: Value[] = [];

  constructor(
    protected readonly environment: ReadonlyMap<string, string>,
    private readonly side: 'first' | 'last',
  ) {}

  /** Counts a step, and says whether it may be taken. */
  protected abstract step(): boolean;
  protected abstract define(closure: Closure): Value;
  protected abstract assign(node: SyntaxOf<'assign'>, scope: Scope): Value;
  protected abstract call(node: SyntaxOf<'call'>, scope: Scope, chained: boolean): Value;
  protected abstract command(node: SyntaxOf<'command'>, scope: Scope): Value;

  protected value(node: Syntax, scope: Scope, chained = false): Value {
    if (!this.step()) return UNKNOWN;
    switch (node.kind) {
      case 'text':
        return textValue(this.environment.size > 0 ? this.withEnvironment(node.text) : node.text);
      case 'name':
        return this.variables.get(node.name, scope);
      case 'member':
        return this.member(this.receiver(node, scope), node.name);
      case 'template':
        return textValue(node.parts.map((part) => asText(this.value(part, scope))).join(''));
      case 'sum': {
        const parts = node.parts.map((part) => this.value(part, scope));
        if (parts.some((part) => part.kind === 'list')) return listValue(parts.flatMap(itemsOf));
        return parts.some((part) => part.kind === 'text') ? textValue(parts.map(asText).join('')) : UNKNOWN;
      }
      case 'list':
        return listValue(this.items(node.items, scope));
      case 'map':
        return this.map(node, scope);
      case 'spread':
        return this.value(node.value, scope);
      case 'choice':
        return this.pick(node.options.map((option) => this.value(option, scope)));
      case 'typed': {
        const value = this.value(node.value, scope);
        return value.kind === 'reference' ? { ...value, type: node.type } : value;
      }
      case 'call':
        return this.call(node, scope, chained);
      case 'command':
        return this.command(node, scope);
      case 'assign':
        return this.assign(node, scope);
      case 'function':
        return this.define({ kind: 'function', syntax: node, scope });
      case 'return':
        this.returned.push(this.value(node.value, scope));
        return UNKNOWN;
      case 'block':
        if (!node.optional) return this.block(node.items, scope);
        if (this.variables.runOptional(() => this.block(node.items, scope), this.side === 'first')) this.chose = true;
        return UNKNOWN;
    }
  }

  private block(items: readonly Syntax[], scope: Scope): Value {
    const isDefinition = (item: Syntax): boolean =>
      item.kind === 'assign' && (item.value.kind === 'function' || isDefinition(item.value));
    for (const item of items) if (isDefinition(item)) this.value(item, scope);
    let last: Value = UNKNOWN;
    for (const item of items) if (!isDefinition(item)) last = this.value(item, scope);
    return last;
  }

  protected pick(options: readonly Value[]): Value {
    const known = options.filter((option) => option.kind !== 'reference' && (option.kind !== 'text' || option.text));
    if (known.length > 1) this.chose = true;
    return known.at(this.side === 'first' ? 0 : -1) ?? options.find((option) => option !== UNKNOWN) ?? UNKNOWN;
  }

  protected items(nodes: readonly Syntax[], scope: Scope): Value[] {
    return nodes.flatMap((node) => {
      const value = this.value(node, scope);
      if (node.kind !== 'spread') return [value];
      return itemsOf(node.words && value.kind === 'text' ? splitWords(value.text) : value);
    });
  }

  private map(node: SyntaxOf<'map'>, scope: Scope): Value {
    const entries = new Map<string, Value>();
    for (const [key, syntax] of node.entries) {
      const value = this.value(syntax, scope);
      if (key !== undefined) entries.set(key, value);
      else if (value.kind === 'map' && entries.size < 200) for (const entry of value.entries) entries.set(...entry);
      else entries.set(UNKNOWN_KEYS, value);
    }
    return { kind: 'map', entries, named: node.named };
  }

  /** The object of a member access. A function without parameters is taken for a getter, and becomes a reference. */
  protected receiver({ object, name }: SyntaxOf<'member'>, scope: Scope, chained = false): Value {
    const value = this.value(object, scope, chained);
    const isGetter = value.kind === 'function' && value.syntax.parameters.length === 0 && name !== 'bind';
    return isGetter && 'name' in object ? { kind: 'reference', name: object.name } : value;
  }

  protected member(object: Value, name: string): Value {
    let known: Value | undefined;
    if (object.kind === 'map') known = object.entries.get(name);
    else if (object.kind === 'list') known = name === ELEMENT ? this.pick(object.items) : object.items[Number(name)];
    else if (object.kind === 'text' && /^(href|pathname|path|request_uri)$/.test(name)) known = object;
    else known = this.environmentVariable(object, name) ?? this.variables.field(object, name);
    return known ?? { kind: 'reference', name, parent: object };
  }

  private environmentVariable(object: Value, name: string): Value | undefined {
    const text =
      object.kind === 'reference' && /^(env|environ)$/i.test(object.name) ? this.environment.get(name) : undefined;
    return text === undefined ? undefined : textValue(text);
  }

  /** Fills the placeholders that a workflow's `${{ env.NAME }}` left. */
  private withEnvironment(text: string): string {
    return text.replace(
      PLACEHOLDERS,
      (whole, label: string) => this.environment.get(/^_+env_(\w*[^\W_])_+$/.exec(label)?.[1] ?? '') ?? whole,
    );
  }
}

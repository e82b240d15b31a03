import { builtin, itemsOf, mutated, outputOf } from './builtins.js';
import { Expressions } from './expressions.js';
import { ELEMENT, type Site, type Syntax, type SyntaxOf } from './syntax.js';
import { asText, type Closure, type Reference, type Scope, textValue, UNKNOWN, type Value } from './value.js';
import { bindParameters, isSelf, withNamedOptions } from './variables.js';

/** The calls of wrapper functions that lead to an operation, outermost first, and last the operation's own site. */
export type CallStack = readonly [Site, ...Site[]];

export interface Observer {
  /** `chained` means that another call is made on the result, as in a builder. */
  call(call: Reference, facts: { creates: boolean; chained: boolean; local: boolean }, stack: CallStack): void;
  command(words: readonly Value[], input: Value | undefined, stack: CallStack): void;
  /** A text is put in a variable, from where another file may use it. */
  constant(text: string, stack: CallStack): void;
}

const MAX_WRAPPERS = 4;
/** Following wrappers stops for one call, and for the file, when it has taken this many steps. */
const MAX_STEPS_PER_CALL = 3000;
const MAX_STEPS_PER_FILE = 3_000_000;

/**
 * Tells `observer` of every call in `program`, with its arguments as far as the file determines them. Each function is
 * read once by itself and again where it is called. A program that chooses between known values is read twice: once
 * with every first option, and once with every last. Returns false if it ran out of steps for following wrappers.
 */
export function evaluate(program: Syntax, environment: ReadonlyMap<string, string>, observer: Observer): boolean {
  const first = new Evaluation(environment, observer, 'last');
  const complete = first.run(program);
  return first.chose ? new Evaluation(environment, observer, 'first').run(program) && complete : complete;
}

class Evaluation extends Expressions {
  private readonly unread: Closure[] = [];
  private readonly wrappers: { site: Site; closure: Closure }[] = [];
  private steps = 0;
  private deadline = 0;

  constructor(
    environment: ReadonlyMap<string, string>,
    private readonly observer: Observer,
    side: 'first' | 'last',
  ) {
    super(environment, side);
  }

  run(program: Syntax): boolean {
    const variables = new Map([...this.environment].map(([key, text]) => [key, textValue(text)]));
    this.value(program, { variables });
    for (const closure of this.unread) this.enter(closure, undefined);
    return this.steps < MAX_STEPS_PER_FILE;
  }

  protected step(): boolean {
    return this.wrappers.length === 0 || ++this.steps <= this.deadline;
  }

  protected define(closure: Closure): Value {
    if (this.wrappers.length === 0) this.unread.push(closure);
    return closure;
  }

  protected assign({ target, value: syntax, site }: SyntaxOf<'assign'>, scope: Scope): Value {
    const value = this.value(syntax, scope);
    if (site && this.wrappers.length === 0) {
      const stored = syntax.kind === 'map' && value.kind === 'map' ? value.entries.values() : [value];
      for (const each of stored) if (each.kind === 'text') this.observer.constant(each.text, [site]);
    }
    const object = target.kind === 'member' ? this.value(target.object, scope) : undefined;
    this.variables.set(target, value, scope, object);
    if (target.kind === 'member' && target.name === 'pathname' && value.kind === 'text')
      this.variables.update(target.object, value, scope);
    // Setting a property is how C# and others configure a request or a process, so it counts as a builder's call.
    if (
      target.kind === 'member' &&
      object?.kind === 'reference' &&
      site &&
      /^(method|arguments|filename|requesturi)$/i.test(target.name)
    ) {
      const step: Reference = { kind: 'reference', name: target.name, parent: object, args: [value] };
      this.observer.call(step, { creates: false, chained: false, local: false }, this.stack(site));
      if (!isSelf(object)) this.variables.update(target.object, step, scope);
    }
    return value;
  }

  protected call(node: SyntaxOf<'call'>, scope: Scope, chained: boolean): Value {
    const { callee } = node;
    const object = callee.kind === 'member' ? this.receiver(callee, scope, true) : undefined;
    const target = object && callee.kind === 'member' ? this.member(object, callee.name) : this.value(callee, scope);
    const args = this.items(node.args, scope);
    const written = callee.kind === 'member' || callee.kind === 'name' ? callee.name : '';
    const isAlias = callee.kind !== 'member' && target.kind === 'reference' && !target.args;
    const [name, parent] = isAlias ? [target.name, target.parent] : [written, object];
    if (name === 'bind' && object) return object;

    const changed = object && mutated(name, object, args);
    if (changed && callee.kind === 'member') return this.variables.update(callee.object, changed, scope);
    const built = target.kind === 'function' ? undefined : builtin(name, parent, args);
    if (built) return built;

    const made = callee.kind !== 'member' && target.kind === 'reference' && target.args ? target : undefined;
    const result: Reference = { kind: 'reference', name, parent: parent ?? made, args };
    const local = target.kind === 'function';
    this.observer.call(result, { creates: node.creates === true, chained, local }, this.stack(node));
    if (callee.kind === 'member' && object?.kind === 'reference' && /^(args?|command|add|uri|url)$/i.test(name)) {
      const list = callee.object;
      this.variables.update(list.kind === 'member' && list.name === 'ArgumentList' ? list.object : list, result, scope);
    }
    if (
      object &&
      object.kind !== 'map' &&
      /^(for_?each|each|map|then|if_?present|and_then)$/i.test(name) &&
      args[0]?.kind === 'function'
    )
      this.follow(args[0], [this.member(object, ELEMENT)], node);

    const wrapper = local ? target : object?.kind === 'reference' ? this.variables.method(name) : undefined;
    const returned = wrapper ? this.follow(wrapper, args, node) : UNKNOWN;
    const isKnown =
      returned.kind !== 'reference' ? local || returned.kind === 'text' : local && (returned.parent ?? returned.type);
    return isKnown ? returned : result;
  }

  protected command(node: SyntaxOf<'command'>, scope: Scope): Value {
    const input = node.input && this.value(node.input, scope);
    const words = this.items(node.words, scope);
    const wrapper = this.variables.procedure(asText(words[0]), scope);
    this.observer.command(words.flatMap(itemsOf), input, this.stack(node));
    return wrapper
      ? this.follow(wrapper, withNamedOptions(words.slice(1), wrapper.syntax.parameters), node)
      : outputOf(words, input);
  }

  private follow(closure: Closure, args: readonly Value[], site: Site): Value {
    const { wrappers } = this;
    if (wrappers.length >= MAX_WRAPPERS || wrappers.some((open) => open.closure.syntax === closure.syntax))
      return UNKNOWN;
    if (wrappers.length === 0) this.deadline = Math.min(this.steps + MAX_STEPS_PER_CALL, MAX_STEPS_PER_FILE);
    wrappers.push({ site, closure });
    const result = this.enter(closure, args);
    wrappers.pop();
    return result;
  }

  private enter({ syntax, scope: outer }: Closure, args: readonly Value[] | undefined): Value {
    const scope: Scope = { variables: new Map(), outer };
    bindParameters(syntax.parameters, args, scope, (fallback) => this.value(fallback, scope));
    const before = this.returned;
    this.returned = [];
    const last = this.value(syntax.body, scope);
    const result = this.returned.some((value) => value !== UNKNOWN) ? this.pick(this.returned) : last;
    this.returned = before;
    return result;
  }

  private stack(site: Site): CallStack {
    return this.wrappers.reduceRight<CallStack>((inner, wrapper) => [wrapper.site, ...inner], [site]);
  }
}

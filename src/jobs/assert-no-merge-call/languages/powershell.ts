import {
  assign,
  block,
  call,
  type Entry,
  list,
  member,
  name,
  NOTHING,
  opaque,
  type Parameter,
  type Reading,
  spread,
  sum,
  type Syntax,
  template,
  text,
} from '../model/syntax.js';
import { Cursor } from './cursor.js';

const VARIABLE = /\$(?:\{(?:\w+:)?([^}\n]{0,99})\}|(?:(?:env|script|global):)?(\w+))/iy;

export const readPowerShell = (source: string): Reading => new PowerShell(source).read();

/** Names are folded to lower case, but for those of the environment, which a workflow may set. */
class PowerShell extends Cursor {
  /** The parameters of the function being read, which a `param` block adds to. */
  private parameters: Parameter[] = [];

  read(): Reading {
    return { program: block(this.statements(undefined)), fault: this.fault };
  }

  private statements(closer: string | undefined): Syntax[] {
    const [start, items] = [this.at, [] as Syntax[]];
    this.nested(() => {
      while (!this.done) {
        const before = this.at;
        if (closer && this.eat(closer)) return;
        if (!this.skipBlanks() && !this.take(/[\n;,]|&&|\|\|/y)) items.push(this.statement());
        if (this.at === before) this.at++;
      }
      if (closer) this.fault ??= start;
    });
    return items;
  }

  private statement(): Syntax {
    const start = this.at;
    const definition = this.take(/function\s+([\w:-]+)\s*/iy);
    if (definition) {
      const outer = this.parameters;
      const parameters = (this.parameters = this.eat('(') ? this.declared() : []);
      const body = block(this.take(/\s*\{/y) ? this.statements('}') : []);
      this.parameters = outer;
      return assign(name(`${definition[1]!.toLowerCase()}()`), {
        kind: 'function',
        parameters: [...parameters, { name: 'args', rest: 'list' }],
        body,
      });
    }
    if (this.take(/(?:\[CmdletBinding[^\n]{0,99}\]\s*)?param\s{0,9}\(/iy)) {
      this.parameters.push(...this.declared());
      return NOTHING;
    }
    const target = this.take(/(?:\[[\w.[\]]{1,40}\] ?)?\$(?:(env):|script:|global:)?(\w{1,99})[ \t]{0,99}(\+?)=\s*/iy);
    if (!target) return this.take(/return\b/iy) ? { kind: 'return', value: this.pipeline() } : this.pipeline();
    const [variable, value] = [name(target[1] ? target[2]! : target[2]!.toLowerCase()), this.pipeline()];
    return assign(variable, target[3] ? sum(variable, value) : value, { start, end: this.at });
  }

  private declared(): Parameter[] {
    const start = this.at;
    this.statements(')');
    const written = this.source.slice(start, Math.min(this.at, start + 4000));
    return [...written.matchAll(/\$(?!true|false|null)(\w+)(?:\s?=\s?["']([^"']*))?/gi)].map(
      ([, key = '', fallback]) => ({
        name: key.toLowerCase(),
        fallback: fallback === undefined ? undefined : text(fallback),
      }),
    );
  }

  private pipeline(): Syntax {
    let result = this.command(undefined);
    for (let count = 0; count < 100 && this.take(/\|(?!\|)\s*/y); count++) result = this.command(result);
    return result;
  }

  private command(input: Syntax | undefined): Syntax {
    this.skipBlanks();
    const start = this.at;
    const isCommand = this.take(/[&.] +|&(?=["'$])/y) !== undefined || this.peek(/[\w.\\/\u1438]/y) !== undefined;
    const words: Syntax[] = [];
    let end = start;
    while (!this.done) {
      if (this.skipBlanks() || this.take(/,\s*/y)) continue;
      const word = this.word();
      if (!word) break;
      words.push(word);
      end = this.at;
    }
    if (isCommand) return { kind: 'command', words, input, start, end };
    const operands = words.filter((word) => word.kind !== 'text' || !/^(\+|-f)$/.test(word.text));
    const [first = NOTHING, operator] = words;
    if (operator?.kind === 'text' && operator.text === '-f')
      return call(member(first, 'format'), operands.slice(1), { start, end });
    const value = words.length <= 1 ? first : operands.length < words.length ? sum(...operands) : list(words);
    return input ? block([input, value]) : value;
  }

  private word(): Syntax | undefined {
    const here = this.take(/@(["'])\r?\n/y)?.[1];
    if (here) return here === "'" ? text(this.until("\n'@")) : this.expanded('\n"@');
    if (this.eat('@{')) return this.table();
    if (this.eat('@(')) return list(this.statements(')').map(spread));
    if (this.eat('{')) return opaque(this.statements('}'));
    const splatted = this.take(/@(\w+)/y);
    if (splatted) return call(member(name(splatted[1]!.toLowerCase()), 'splat'), [], { start: this.at, end: this.at });
    const parts: Syntax[] = [];
    for (;;) {
      const plain = this.take(/[^\s;|&(){},'"`$]+|`[^\r\n]|(?<=>)&/y);
      if (plain) parts.push(text(plain[0].replace('`', '')));
      else if (this.eat("'")) parts.push(text(this.until("'")));
      else if (this.eat('"')) parts.push(this.expanded('"'));
      else if (this.eat('(')) parts.push(block(this.statements(')')));
      else if (this.sees('$')) parts.push(this.expansion(true));
      else return parts.length > 1 ? template(parts) : parts[0];
    }
  }

  private table(): Syntax {
    const entries: Entry[] = [];
    this.nested(() => {
      while (!this.done && !this.eat('}')) {
        const key = this.take(/["']?([\w-]{1,99})["']?[ \t]{0,99}=/y)?.[1];
        if (key !== undefined) entries.push([key, this.pipeline()]);
        else if (!this.skipBlanks()) this.at++;
      }
    });
    return { kind: 'map', entries };
  }

  private expanded(closer: string): Syntax {
    const [start, parts] = [this.at, [] as Syntax[]];
    while (!this.eat(closer)) {
      if (this.done) this.fault ??= start;
      if (this.done) break;
      parts.push(
        this.sees('$')
          ? this.expansion(false)
          : text(
              this.take(/`[^]|[^][^$`"\n]*/y)![0]
                .replace(/^`n/, '\n')
                .replace(/^`/, ''),
            ),
      );
    }
    return template(parts);
  }

  private expansion(withMembers: boolean): Syntax {
    if (this.eat('$(')) return block(this.statements(')'));
    const variable = this.take(VARIABLE);
    if (!variable) return text(this.source[this.at++]!);
    const key = variable[1] ?? variable[2]!;
    const value = name(/^\$\{?env:/i.test(variable[0]) ? key : key.toLowerCase());
    const property = withMembers ? this.take(/\.([\w.]+)/y)?.[1] : undefined;
    return property === undefined ? value : member(value, property);
  }

  private skipBlanks(): boolean {
    const start = this.at;
    if (this.eat('<#')) this.until('#>');
    else this.take(/[^\S\n]+|`\r?\n|#[^\n]*/y);
    return this.at > start;
  }
}

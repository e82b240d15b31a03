import type { MapEntry, Parameter, ParseResult, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { Cursor } from './cursor.js';

const VARIABLE = /\$(?:\{(?:\w+:)?([^}\n]{0,99})\}|(?:(?:env|script|global):)?(\w+))/iy;

const unescapeBackquote = (piece: string): string => piece.replace(/^`n/, '\n').replace(/^`/, '');

export const readPowerShell = (source: string): ParseResult => new PowerShell(source).read();

/** Names are put in lower case, except environment variables, which must match a workflow's `env`. */
class PowerShell extends Cursor {
  /** The parameters of the function being read, which a `param` block adds to. */
  private parameters: Parameter[] = [];

  read(): ParseResult {
    return { program: ast.block(this.statements(undefined)), parseErrorAt: this.parseErrorAt };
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
      if (closer) this.parseErrorAt ??= start;
    });
    return items;
  }

  private statement(): Syntax {
    const start = this.at;
    const definition = this.take(/function\s+([\w:-]+)\s*/iy)?.[1];
    if (definition) {
      const outer = this.parameters;
      const parameters = (this.parameters = this.eat('(') ? this.declared() : []);
      const body = ast.block(this.take(/\s*\{/y) ? this.statements('}') : []);
      this.parameters = outer;
      return ast.assign(ast.name(`${definition.toLowerCase()}()`), {
        kind: 'function',
        parameters: [...parameters, { name: 'args', rest: 'list' }],
        body,
      });
    }
    if (this.take(/(?:\[CmdletBinding[^\n]{0,99}\]\s*)?param\s{0,9}\(/iy)) {
      this.parameters.push(...this.declared());
      return ast.NOTHING;
    }
    const [, env, key, plus] =
      this.take(/(?:\[[\w.[\]]{1,40}\] ?)?\$(?:(env):|script:|global:)?(\w{1,99})[ \t]{0,99}(\+?)=\s*/iy) ?? [];
    if (!key) return this.take(/return\b/iy) ? { kind: 'return', value: this.pipeline() } : this.pipeline();
    const [variable, value] = [ast.name(env ? key : key.toLowerCase()), this.pipeline()];
    return ast.assign(variable, plus ? ast.sum(variable, value) : value, { start, end: this.at });
  }

  private declared(): Parameter[] {
    const start = this.at;
    this.statements(')');
    const written = this.source.slice(start, Math.min(this.at, start + 4000));
    return [...written.matchAll(/\$(?!true|false|null)(\w+)(?:\s?=\s?["']([^"']*))?/gi)].map(
      ([, key = '', fallback]) => ({
        name: key.toLowerCase(),
        fallback: fallback === undefined ? undefined : ast.text(fallback),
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
    const [first = ast.NOTHING, operator] = words;
    if (operator?.kind === 'text' && operator.text === '-f')
      return ast.call(ast.member(first, 'format'), operands.slice(1), { start, end });
    const value = words.length <= 1 ? first : operands.length < words.length ? ast.sum(...operands) : ast.list(words);
    return input ? ast.block([input, value]) : value;
  }

  private word(): Syntax | undefined {
    const here = this.take(/@(["'])\r?\n/y)?.[1];
    if (here) return here === "'" ? ast.text(this.until("\n'@")) : this.expanded('\n"@');
    if (this.eat('@{')) return this.table();
    if (this.eat('@(')) return ast.list(this.statements(')').map(ast.spread));
    if (this.eat('{')) return ast.opaque(this.statements('}'));
    const splatted = this.take(/@(\w+)/y)?.[1];
    if (splatted)
      return ast.call(ast.member(ast.name(splatted.toLowerCase()), 'splat'), [], { start: this.at, end: this.at });
    const parts: Syntax[] = [];
    for (;;) {
      const plain = this.take(/[^\s;|&(){},'"`$]+|`[^\r\n]|(?<=>)&/y);
      if (plain) parts.push(ast.text(plain[0].replace('`', '')));
      else if (this.eat("'")) parts.push(ast.text(this.until("'")));
      else if (this.eat('"')) parts.push(this.expanded('"'));
      else if (this.eat('(')) parts.push(ast.block(this.statements(')')));
      else if (this.sees('$')) parts.push(this.expansion(true));
      else return parts.length > 1 ? ast.template(parts) : parts[0];
    }
  }

  private table(): Syntax {
    const entries: MapEntry[] = [];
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
      if (this.done) this.parseErrorAt ??= start;
      if (this.done) break;
      if (this.sees('$')) parts.push(this.expansion(false));
      else parts.push(ast.text(unescapeBackquote(this.takeText(/`[^]|[^][^$`"\n]*/y))));
    }
    return ast.template(parts);
  }

  private expansion(withMembers: boolean): Syntax {
    if (this.eat('$(')) return ast.block(this.statements(')'));
    const variable = this.take(VARIABLE);
    if (!variable) return ast.text(this.source.charAt(this.at++));
    const key = variable[1] ?? variable[2] ?? '';
    const value = ast.name(/^\$\{?env:/i.test(variable[0]) ? key : key.toLowerCase());
    const property = withMembers ? this.take(/\.([\w.]+)/y)?.[1] : undefined;
    return property === undefined ? value : ast.member(value, property);
  }

  private skipBlanks(): boolean {
    const start = this.at;
    if (this.eat('<#')) this.until('#>');
    else this.take(/[^\S\n]+|`\r?\n|#[^\n]*/y);
    return this.at > start;
  }
}

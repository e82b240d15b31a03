import type { Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { Cursor } from './cursor.js';

/** The words of a POSIX shell: quotes, variables and substitutions. */
export abstract class ShellWords extends Cursor {
  protected inBackquotes = false;

  /** Reads the commands up to `closer`, and consumes it. */
  protected abstract commands(closer: string | undefined): Syntax[];

  /** Undefined where no word starts. */
  protected word(): Syntax | undefined {
    const whole = this.take(/"\$(?:\{(\w+)\[@\]\}|@|\{@(?::(\d))?\})"(?![^\s;&|)])/y);
    if (whole) return ast.spread(whole[2] ? this.argumentsFrom(Number(whole[2]) - 1) : ast.name(whole[1] ?? '@'));
    const parts: Syntax[] = [];
    const quoted = this.peek(/\$?"/y) !== undefined;
    while (!this.done) {
      const plain = this.take(/[^\s;&|()<>'"`$\\]+/y);
      if (plain) parts.push(ast.text(plain[0]));
      else if (this.take(/\\\r?\n/y)) continue;
      else if (this.eat('\\')) parts.push(ast.text(this.source[this.at++] ?? ''));
      else if (this.eat("'")) parts.push(ast.text(this.until("'")));
      else if (this.eat("$'")) parts.push(ast.text(ast.unescape(this.ansiQuoted())));
      else if (this.take(/\$?"/y)) parts.push(this.expanded('"'));
      else if (this.take(/[<>]\(/y)) parts.push(ast.opaque(this.commands(')')));
      else if (this.sees('$') || (this.sees('`') && !this.inBackquotes)) parts.push(this.expansion());
      else break;
    }
    const [only] = parts;
    if (!only || parts.length > 1) return only && ast.template(parts);
    return quoted || only.kind === 'text' ? only : { kind: 'spread', value: only, words: true };
  }

  /** Text in which only substitutions and backslashes are special, up to `closer` or the end. */
  protected expanded(closer: '"' | '}' | undefined): Syntax {
    const [start, parts] = [this.at, [] as Syntax[]];
    this.nested(() => {
      while (!(closer && this.eat(closer))) {
        if (this.done) return void (closer && (this.parseErrorAt ??= start));
        const escaped = this.take(/\\(?:([$`"\\}])|\r?\n)/y);
        if (escaped) parts.push(ast.text(escaped[1] ?? ''));
        else if (closer === '}' && this.eat('"')) parts.push(this.expanded('"'));
        else if (this.sees('$') || (this.sees('`') && !this.inBackquotes)) parts.push(this.expansion());
        else parts.push(ast.text(this.takeText(/[^][^$`"\\}]*/y)));
      }
    });
    return ast.template(parts);
  }

  /** Skips arithmetic, in which `<<` and `#` are operators, after its opening `((`. */
  protected arithmetic(): void {
    for (let open = 2; open > 0 && !this.done; this.at++) open += this.sees('(') ? 1 : this.sees(')') ? -1 : 0;
  }

  protected argumentsFrom(index: number): Syntax {
    const site = { start: this.at, end: this.at };
    return { kind: 'call', callee: ast.member(ast.name('@'), 'slice'), args: [ast.text(String(index))], ...site };
  }

  protected arrayItems(): Syntax {
    const items: Syntax[] = [];
    while (!this.done && !this.eat(')')) {
      if (this.take(/\s+|\\\r?\n|#[^\n]*/y)) continue;
      const item = this.word();
      if (item) items.push(item);
      else this.at++;
    }
    return ast.list(items);
  }

  private expansion(): Syntax {
    if (this.eat('$((')) {
      this.arithmetic();
      return ast.opaque([]);
    }
    if (this.eat('$(')) return ast.block(this.commands(')'));
    if (this.eat('`')) {
      this.inBackquotes = true;
      const commands = this.commands('`');
      this.inBackquotes = false;
      return ast.block(commands);
    }
    const simple = this.take(/\$([A-Za-z_]\w*|[\d@*])/y)?.[1];
    if (simple) return variable(simple);
    const braced = this.take(/\$\{(\w+|[@*])?(?:\[[@*]\])?(:?[-=+?])?/y);
    if (!braced) return ast.text(this.takeText(/\$[#?$!]?/y));
    const [value, operand] = [variable(braced[1] ?? ''), this.expanded('}')];
    if (braced[2]?.endsWith('+')) return operand;
    return braced[2] && !braced[2].endsWith('?') ? ast.choice([value, operand]) : ast.block([operand, value]);
  }

  private ansiQuoted(): string {
    const start = this.at;
    while (!this.done && !this.sees("'")) this.at += this.sees('\\') ? 2 : 1;
    return this.source.slice(start, this.at) + this.until("'");
  }
}

function variable(key: string): Syntax {
  return /^[1-9]$/.test(key) ? ast.member(ast.name('@'), String(Number(key) - 1)) : ast.name(key === '*' ? '@' : key);
}

import type { ParseResult, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { ShellWords } from './shell-words.js';

const MAX_OPEN_BRANCHES = 49;
const KEYWORD = /(if|then|elif|else|fi|case|esac|for|select|while|until|do|done|time|!|\{|\[\[)(?![^\s;&|()<>])/y;
const DEFINITION = /function[ \t]+([\w:.-]+)(?:[ \t]*\(\))?|([\w:.-]+)[ \t]*\([ \t]*\)/y;
const BLANKS = /(?:[^\S\n]|\\\r?\n){1,1000}|#[^\n]*/y;

/** Reads sh, bash and similar shells in one pass. It accepts any text. */
export function readShell(source: string): ParseResult {
  return new Shell(source).read();
}

class Shell extends ShellWords {
  read(): ParseResult {
    return { program: ast.block(this.commands(undefined)), parseErrorAt: this.parseErrorAt };
  }

  protected commands(closer: string | undefined): Syntax[] {
    return this.nested(() => {
      const start = this.at;
      const statements = new Statements();
      let piped: Syntax | undefined;
      let closed = false;
      while (!this.done && !(closed = closer !== undefined && !statements.inPattern && this.eat(closer))) {
        if (this.take(BLANKS)) continue;
        if (this.eat('\n')) this.readHereDocuments(() => this.expanded(undefined), { mustClose: true });
        else if (this.take(/;;&?|;&/y)) statements.nextBranch(true);
        else if (this.take(/\|(?!\|)&?/y)) piped = statements.inPattern ? undefined : statements.takeLast();
        else if (this.take(/&&|\|\||;|&(?!>)/y)) continue;
        else if (statements.inPattern && !this.peek(/esac\b/y))
          statements.inPattern = !this.eat(')') && this.skipWord();
        else {
          this.statement(statements, piped);
          piped = undefined;
        }
      }
      if (closer && !closed) this.parseErrorAt ??= start;
      if (piped) statements.add(piped);
      return statements.close();
    });
  }

  private statement(statements: Statements, piped: Syntax | undefined): void {
    const keyword = this.take(KEYWORD)?.[1];
    const header = keyword ? undefined : this.take(DEFINITION);
    const definition = header?.[1] ?? header?.[2];
    if (piped && (keyword ?? definition ?? this.sees('('))) statements.add(piped);
    if (keyword) this.compound(keyword, statements);
    else if (definition) {
      this.take(/\s*/y);
      const body = ast.block(this.eat('{') ? this.commands('}') : this.eat('(') ? this.commands(')') : []);
      const procedure = ast.name(`${definition.toLowerCase()}()`);
      statements.add(ast.assign(procedure, { kind: 'function', parameters: [{ name: '@', rest: 'list' }], body }));
    } else if (this.eat('((')) this.arithmetic();
    else if (this.eat('(')) statements.add(ast.block(this.commands(')')));
    else statements.add(this.simpleCommand(piped));
  }

  private compound(keyword: string, statements: Statements): void {
    if (keyword === '{') statements.add(ast.block(this.commands('}')));
    else if (keyword === 'if') statements.open();
    else if (keyword === 'else' || keyword === 'elif') statements.nextBranch(false);
    else if (keyword === 'fi' || keyword === 'esac') statements.end();
    else if (keyword === '[[') statements.add(ast.opaque(this.wordsUntil(/\]\]/y)));
    else if (keyword === 'case') {
      statements.add(ast.opaque(this.wordsUntil(/in(?!\S)/y)));
      statements.open();
      statements.inPattern = true;
    } else if (keyword === 'for' || keyword === 'select') {
      const variable = this.take(/[ \t]+(\w+)[ \t]+in\b/y)?.[1];
      if (variable)
        statements.add(ast.assign(ast.name(variable), ast.member(ast.list(this.wordsUntil(/;|(?=\n)/y)), ast.ELEMENT)));
    }
  }

  private simpleCommand(piped: Syntax | undefined): Syntax {
    const start = this.at;
    const [before, words]: [Syntax[], Syntax[]] = [[], []];
    let [input, end, written] = [piped, start, false];
    while (!this.done) {
      if (this.take(BLANKS)) continue;
      const declaring = words.length === 0 || /^(export|local|declare|readonly|typeset)$/.test(literal(words[0]));
      const [, variable, plus] = (declaring && this.take(/([A-Za-z_]\w*)(\+?)=/y)) || [];
      const redirection = variable ? undefined : this.take(/\d?(<<<|<<-?|[<>]&|&?>[>|]?(?!\()|<(?!\())[ \t]*/y)?.[1];
      if (variable) before.push(this.assignment(variable, plus === '+'));
      else if (redirection === '<<<') input = this.word();
      else if (redirection?.startsWith('<<')) input = ast.block([...(input ? [input] : []), this.hereDocument()]);
      else if (redirection) {
        written ||= redirection === '>';
        before.push(ast.opaque([this.word() ?? ast.text('')]));
      } else {
        const word = this.word();
        if (!word) break;
        words.push(word);
      }
      end = this.at;
    }
    if (this.at === start) this.at++;
    const site = { start, end };
    const program = literal(words[0]);
    if (program === 'shift') return ast.assign(ast.name('@'), this.argumentsFrom(Number(literal(words[1])) || 1));
    if (program === 'read' && input)
      return ast.block([...before, ast.assign(ast.name(literal(words.at(-1))), input, site)]);
    if (words.length === 0 && !input) return ast.block(before);
    const command: Syntax = { kind: 'command', words, input, ...site };
    // What `cat` writes to a file may be a query that a later command sends.
    return ast.block([...before, program === 'cat' && written ? ast.assign(ast.name('>'), command, site) : command]);
  }

  private assignment(variable: string, appends: boolean): Syntax {
    const start = this.at;
    const word = this.eat('(') ? this.arrayItems() : (this.word() ?? ast.text(''));
    return ast.assign(ast.name(variable), appends ? ast.sum(ast.name(variable), word) : word, { start, end: this.at });
  }

  private hereDocument(): Syntax {
    const word = this.takeText(/'[^'\n]{0,200}'|"[^"\n]{0,200}"|[^\s;&|()<>]*/y);
    return this.announceHereDocument(word.replace(/['"\\]/g, ''), /['"\\]/.test(word));
  }

  private wordsUntil(closer: RegExp): Syntax[] {
    const words: Syntax[] = [];
    while (!this.done && !this.take(closer)) {
      const word = this.take(BLANKS) ? null : this.word();
      if (word) words.push(word);
      else if (word === undefined) this.at++;
    }
    return words;
  }

  private skipWord(): true {
    if (!this.word()) this.at++;
    return true;
  }
}

/** A list of statements, in which the branches of `if` and `case` are being gathered. */
class Statements {
  /** Whether a pattern of `case` comes next, whose `)` closes nothing. */
  inPattern = false;
  private current: Syntax[] = [];
  private readonly enclosing: Syntax[][] = [];

  add(statement: Syntax): void {
    this.current.push(statement);
  }

  takeLast(): Syntax | undefined {
    return this.current.pop();
  }

  open(): void {
    if (this.enclosing.length >= MAX_OPEN_BRANCHES) return;
    this.enclosing.push(this.current);
    this.current = [];
  }

  nextBranch(inCase: boolean): void {
    this.end();
    this.open();
    this.inPattern = inCase;
  }

  end(): void {
    this.inPattern = false;
    const outer = this.enclosing.pop();
    if (!outer) return;
    outer.push(ast.optional(this.current));
    this.current = outer;
  }

  close(): Syntax[] {
    while (this.enclosing.length > 0) this.end();
    return this.current;
  }
}

function literal(word: Syntax | undefined): string {
  return word?.kind === 'text' ? word.text : '';
}

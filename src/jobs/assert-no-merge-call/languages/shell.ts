import {
  assign,
  block,
  ELEMENT,
  list,
  member,
  name,
  opaque,
  optional,
  type Reading,
  sum,
  type Syntax,
  template,
  text,
} from '../model/syntax.js';
import { ShellWords } from './shell-words.js';

interface HereDocument {
  readonly delimiter: string;
  readonly literal: boolean;
  /** Filled once the line that announces the document has ended. */
  readonly parts: Syntax[];
}

const KEYWORD = /(if|then|elif|else|fi|case|esac|for|select|while|until|do|done|time|!|\{|\[\[)(?![^\s;&|()<>])/y;
const DEFINITION = /function[ \t]+([\w:.-]+)(?:[ \t]*\(\))?|([\w:.-]+)[ \t]*\([ \t]*\)/y;
const BLANKS = /(?:[^\S\n]|\\\r?\n){1,1000}|#[^\n]*/y;

/** Reads sh, bash and their kin in one pass, whatever the text. */
export function readShell(source: string): Reading {
  return new Shell(source).read();
}

class Shell extends ShellWords {
  private pending: HereDocument[] = [];

  read(): Reading {
    return { program: block(this.commands(undefined)), fault: this.fault };
  }

  protected commands(closer: string | undefined): Syntax[] {
    return this.nested(() => {
      const start = this.at;
      const statements = new Statements();
      let piped: Syntax | undefined;
      let closed = false;
      while (!this.done && !(closed = closer !== undefined && !statements.inPattern && this.eat(closer))) {
        if (this.take(BLANKS)) continue;
        if (this.eat('\n')) this.hereDocuments();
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
      if (closer && !closed) this.fault ??= start;
      if (piped) statements.add(piped);
      return statements.close();
    });
  }

  private statement(statements: Statements, piped: Syntax | undefined): void {
    const keyword = this.take(KEYWORD)?.[1];
    const definition = keyword ? undefined : this.take(DEFINITION);
    if (piped && (keyword ?? definition ?? this.sees('('))) statements.add(piped);
    if (keyword) this.compound(keyword, statements);
    else if (definition) {
      this.take(/\s*/y);
      const body = block(this.eat('{') ? this.commands('}') : this.eat('(') ? this.commands(')') : []);
      const procedure = name(`${(definition[1] ?? definition[2])!.toLowerCase()}()`);
      statements.add(assign(procedure, { kind: 'function', parameters: [{ name: '@', rest: 'list' }], body }));
    } else if (this.eat('((')) this.arithmetic();
    else if (this.eat('(')) statements.add(block(this.commands(')')));
    else statements.add(this.simpleCommand(piped));
  }

  private compound(keyword: string, statements: Statements): void {
    if (keyword === '{') statements.add(block(this.commands('}')));
    else if (keyword === 'if') statements.open();
    else if (keyword === 'else' || keyword === 'elif') statements.nextBranch(false);
    else if (keyword === 'fi' || keyword === 'esac') statements.end();
    else if (keyword === '[[') statements.add(opaque(this.wordsUntil(/\]\]/y)));
    else if (keyword === 'case') {
      statements.add(opaque(this.wordsUntil(/in(?!\S)/y)));
      statements.open();
      statements.inPattern = true;
    } else if (keyword === 'for' || keyword === 'select') {
      const variable = this.take(/[ \t]+(\w+)[ \t]+in\b/y)?.[1];
      if (variable) statements.add(assign(name(variable), member(list(this.wordsUntil(/;|(?=\n)/y)), ELEMENT)));
    }
  }

  private simpleCommand(piped: Syntax | undefined): Syntax {
    const start = this.at;
    const [before, words]: [Syntax[], Syntax[]] = [[], []];
    let [input, end, written] = [piped, start, false];
    while (!this.done) {
      if (this.take(BLANKS)) continue;
      const declaring = words.length === 0 || /^(export|local|declare|readonly|typeset)$/.test(literal(words[0]));
      const variable = declaring ? this.take(/([A-Za-z_]\w*)(\+?)=/y) : undefined;
      const redirection = variable ? undefined : this.take(/\d?(<<<|<<-?|[<>]&|&?>[>|]?(?!\()|<(?!\())[ \t]*/y)?.[1];
      if (variable) before.push(this.assignment(variable[1]!, variable[2] === '+'));
      else if (redirection === '<<<') input = this.word();
      else if (redirection?.startsWith('<<')) input = block([...(input ? [input] : []), this.announceHereDocument()]);
      else if (redirection) {
        written ||= redirection === '>';
        before.push(opaque([this.word() ?? text('')]));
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
    if (program === 'shift') return assign(name('@'), this.argumentsFrom(Number(literal(words[1])) || 1));
    if (program === 'read' && input) return block([...before, assign(name(literal(words.at(-1))), input, site)]);
    const command: Syntax[] = words.length > 0 || input ? [{ kind: 'command', words, input, ...site }] : [];
    // What `cat` writes to a file may be a query that a later command sends.
    return block([...before, ...(program === 'cat' && written ? [assign(name('>'), command[0]!, site)] : command)]);
  }

  private assignment(variable: string, appends: boolean): Syntax {
    const start = this.at;
    const word = this.eat('(') ? this.arrayItems() : (this.word() ?? text(''));
    return assign(name(variable), appends ? sum(name(variable), word) : word, { start, end: this.at });
  }

  private announceHereDocument(): Syntax {
    const word = this.take(/'[^'\n]{0,200}'|"[^"\n]{0,200}"|[^\s;&|()<>]*/y)![0];
    const parts: Syntax[] = [];
    this.pending.push({ delimiter: word.replace(/['"\\]/g, ''), literal: /['"\\]/.test(word), parts });
    return template(parts);
  }

  private hereDocuments(): void {
    for (const { delimiter, literal, parts } of this.pending.splice(0)) {
      const start = this.at;
      let [end, closed] = [start, false];
      while (!this.done && !(closed = this.take(/[^\n]*\n?/y)![0].trim() === delimiter)) end = this.at;
      if (!closed) this.fault ??= start;
      const after = this.at;
      this.at = start;
      parts.push(literal ? text(this.source.slice(start, end)) : this.upTo(end, () => this.expanded(undefined)));
      this.at = after;
    }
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
  private readonly levels: Syntax[][] = [[]];

  add(statement: Syntax): void {
    this.levels.at(-1)!.push(statement);
  }

  takeLast(): Syntax | undefined {
    return this.levels.at(-1)!.pop();
  }

  open(): void {
    if (this.levels.length < 50) this.levels.push([]);
  }

  nextBranch(inCase: boolean): void {
    this.end();
    this.open();
    this.inPattern = inCase;
  }

  end(): void {
    this.inPattern = false;
    if (this.levels.length > 1) this.add(optional(this.levels.pop()!));
  }

  close(): Syntax[] {
    while (this.levels.length > 1) this.end();
    return this.levels[0]!;
  }
}

function literal(word: Syntax | undefined): string {
  return word?.kind === 'text' ? word.text : '';
}

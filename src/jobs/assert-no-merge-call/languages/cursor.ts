import { type Syntax, template, text } from '../model/syntax.js';

const MAX_DEPTH = 200;

interface HereDocument {
  readonly delimiter: string;
  /** Whether variables in it are left as they are. */
  readonly literal: boolean;
  /** Filled once the line that announces the document has ended. */
  readonly parts: Syntax[];
}

/** A place in a text that only moves forward, which keeps the readers built on it linear. */
export class Cursor {
  protected at = 0;
  protected parseErrorAt: number | undefined;
  private depth = 0;
  private readonly pending: HereDocument[] = [];

  constructor(protected source: string) {}

  protected get done(): boolean {
    return this.at >= this.source.length;
  }

  protected sees(literal: string): boolean {
    return this.source.startsWith(literal, this.at);
  }

  protected eat(literal: string): boolean {
    if (!this.sees(literal)) return false;
    this.at += literal.length;
    return true;
  }

  /** `pattern` is sticky. */
  protected peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.source) ?? undefined;
  }

  protected take(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.peek(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  /** Consumes and returns what `pattern` matches, which is empty where it does not. */
  protected takeText(pattern: RegExp): string {
    return this.take(pattern)?.[0] ?? '';
  }

  /** Returns the text up to `closer`, and consumes both. */
  protected until(closer: string): string {
    const [start, found] = [this.at, this.source.indexOf(closer, this.at)];
    if (found === -1) this.parseErrorAt ??= start;
    this.at = found === -1 ? this.source.length : found + closer.length;
    return this.source.slice(start, found === -1 ? undefined : found);
  }

  /** Reads as if the text ended at `end`. */
  protected upTo<Result>(end: number, read: () => Result): Result {
    const whole = this.source;
    this.source = whole.slice(0, end);
    const result = read();
    this.source = whole;
    this.at = end;
    return result;
  }

  /** The value of a here-document, whose text `readHereDocuments` fills in. */
  protected announceHereDocument(delimiter: string, literal: boolean): Syntax {
    const parts: Syntax[] = [];
    this.pending.push({ delimiter, literal, parts });
    return template(parts);
  }

  /** Reads the here-documents that the previous line announced. With `mustClose`, an open one is a syntax error. */
  protected readHereDocuments(expand: () => Syntax, { mustClose }: { mustClose: boolean }): void {
    for (const { delimiter, literal, parts } of this.pending.splice(0)) {
      const start = this.at;
      let [end, closed] = [start, false];
      while (!this.done && !(closed = this.takeText(/[^\n]*\n?/y).trim() === delimiter)) end = this.at;
      if (mustClose && !closed) this.parseErrorAt ??= start;
      const after = this.at;
      this.at = start;
      parts.push(literal ? text(this.source.slice(start, end)) : this.upTo(end, expand));
      this.at = after;
    }
  }

  /** Nesting past the limit counts as a syntax error, and the rest of the text is skipped. */
  protected nested<Result>(read: () => Result): Result {
    if (++this.depth > MAX_DEPTH) {
      this.parseErrorAt ??= this.at;
      this.at = this.source.length;
    }
    const result = read();
    this.depth--;
    return result;
  }
}

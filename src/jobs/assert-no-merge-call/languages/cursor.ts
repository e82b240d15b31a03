const MOST_DEPTH = 200;

/** A place in a text that only moves forward, which keeps the readers built on it linear. */
export class Cursor {
  protected at = 0;
  protected fault: number | undefined;
  private depth = 0;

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

  /** The text up to `closer`, which is passed. */
  protected until(closer: string): string {
    const [start, found] = [this.at, this.source.indexOf(closer, this.at)];
    if (found === -1) this.fault ??= start;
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

  /** Past the limit of nesting, the rest of the text is given up as a fault. */
  protected nested<Result>(read: () => Result): Result {
    if (++this.depth > MOST_DEPTH) {
      this.fault ??= this.at;
      this.at = this.source.length;
    }
    const result = read();
    this.depth--;
    return result;
  }
}

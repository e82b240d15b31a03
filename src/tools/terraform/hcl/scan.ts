export const MAX_DEPTH = 200;

export interface Word {
  /** A `word` is a name or a number, and a `mark` any other character, a line break included. */
  readonly type: 'word' | 'mark';
  readonly text: string;
  readonly offset: number;
}

/** What stands between brackets. `${` and `%{` are those of a template. */
export interface Group {
  readonly type: 'group';
  readonly open: string;
  readonly tokens: Token[];
  readonly offset: number;
}

/** A quoted string or a heredoc. */
export interface Template {
  readonly type: 'template';
  readonly parts: (string | Group)[];
  readonly offset: number;
}

export type Token = Word | Group | Template;

export interface Scan {
  /** All that could be read, even after a problem. */
  readonly tokens: Token[];
  readonly problem: { readonly message: string; readonly offset: number } | undefined;
}

/** A template ends at a quote, at the line of its heredoc marker or, with neither, at the end of the text. */
type Frame = { readonly node: Group; readonly close: string } | { readonly node: Template; readonly close: string };

const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '[': ']', '(': ')' };
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };
const WORD = /[\w\u0080-\ufefe][\w\u0080-\ufefe-]*/y;
const HEREDOC = /<<-?([\w-]+)\r?\n/y;
const PLAIN = /[^"\\$%\n]+/y;
const MARKER_LINE = /[ \t]*([\w-]*)[ \t\r]*/y;

/** Cuts HCL into a tree of tokens in one pass, dropping comments. It never throws. */
export function scanHcl(text: string): Scan {
  const root: Group = { type: 'group', open: '', tokens: [], offset: 0 };
  return { problem: new Scanner(text, { node: root, close: '' }).run(), tokens: root.tokens };
}

/** The same for the content of one string, as JSON holds it. */
export function scanTemplate(text: string): Scan {
  const root: Template = { type: 'template', parts: [], offset: 0 };
  return { problem: new Scanner(text, { node: root, close: '' }).run(), tokens: [root] };
}

class Scanner {
  private at = 0;
  /** What is open inside the root, the innermost last. */
  private readonly stack: Frame[] = [];
  private problem: Scan['problem'];

  constructor(
    private readonly text: string,
    private readonly root: Frame,
  ) {}

  run(): Scan['problem'] {
    while (this.at < this.text.length && !this.problem) {
      const { node, close } = this.stack.at(-1) ?? this.root;
      if (node.type === 'group') this.inCode(node, close);
      else this.inTemplate(node, close);
    }
    const open = this.stack.at(-1)?.node;
    if (open) this.fail(`A ${open.type === 'group' ? 'bracket' : 'string'} is not closed`, open.offset);
    return this.problem;
  }

  private inCode({ tokens }: Group, close: string): void {
    const { text, at: offset } = this;
    const char = text.charAt(offset);
    if (char === ' ' || char === '\t' || char === '\r' || char === '\ufeff') return void this.at++;
    if (char === '#' || text.startsWith('//', offset)) return this.skipTo('\n', 0);
    if (text.startsWith('/*', offset)) {
      this.at += 2;
      if (!text.includes('*/', this.at)) this.fail('A comment is not closed', offset);
      return this.skipTo('*/', 2);
    }
    const word = this.take(WORD);
    if (word) return void tokens.push({ type: 'word', text: word[0], offset });
    const marker = char === '<' ? this.take(HEREDOC)?.[1] : undefined;
    const closer = CLOSERS[char];
    if (marker === undefined) this.at++;
    if (marker !== undefined || char === '"') {
      const node: Template = { type: 'template', parts: [], offset };
      tokens.push(node);
      this.open({ node, close: marker ?? '"' });
      if (marker !== undefined) this.closeHeredoc(marker);
    } else if (closer) {
      const node: Group = { type: 'group', open: char, tokens: [], offset };
      tokens.push(node);
      this.open({ node, close: closer });
    } else if (char === close) this.stack.pop();
    else if ('}])'.includes(char)) this.fail('A bracket closes nothing', offset);
    else tokens.push({ type: 'mark', text: char, offset });
  }

  private inTemplate({ parts }: Template, close: string): void {
    const { text, at: offset } = this;
    const literal = (value: string, length: number): void => {
      if (typeof parts.at(-1) === 'string') parts[parts.length - 1] = (parts.at(-1) as string) + value;
      else parts.push(value);
      this.at = offset + length;
    };
    const plain = this.take(PLAIN)?.[0];
    if (plain) return literal(plain, plain.length);
    const [char, next] = [text.charAt(offset), text.charAt(offset + 1)];
    if (char === '$' || char === '%') {
      if (next === char && text[offset + 2] === '{') return literal(`${char}{`, 3);
      if (next !== '{') return literal(char, 1);
      const node: Group = { type: 'group', open: `${char}{`, tokens: [], offset };
      parts.push(node);
      this.at += 2;
      return this.open({ node, close: '}' });
    }
    if (close !== '"') {
      literal(char, 1);
      if (char === '\n' && close !== '') this.closeHeredoc(close);
    } else if (char === '\\') {
      const code = /^u[\da-f]{4}/i.exec(text.slice(offset + 1, offset + 6))?.[0];
      if (code) literal(String.fromCharCode(parseInt(code.slice(1), 16)), 6);
      else literal(ESCAPES[next] ?? next, 2);
    } else if (char === '\n') this.fail('A string is not closed', offset);
    else {
      this.at++;
      this.stack.pop();
    }
  }

  /** At the start of a line, ends the heredoc if the line is its marker. */
  private closeHeredoc(marker: string): void {
    const start = this.at;
    if (this.take(MARKER_LINE)?.[1] === marker && (this.text[this.at] ?? '\n') === '\n') this.stack.pop();
    else this.at = start;
  }

  private open(frame: Frame): void {
    if (this.stack.push(frame) >= MAX_DEPTH) this.fail(`Nesting is over the limit of ${MAX_DEPTH} levels`, this.at);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private skipTo(end: string, past: number): void {
    const found = this.text.indexOf(end, this.at);
    this.at = found === -1 ? this.text.length : found + past;
  }

  private fail(message: string, offset: number): void {
    this.problem ??= { message, offset };
  }
}

/** Text that may be untrusted. A renderer escapes it, so no caller writes Markdown. */
export type Inline = string | { readonly code: string } | { readonly link: string; readonly text: string };
export type Text = Inline | readonly Inline[];

/** The parts of a summary, comment or pull-request body. The terminal shows all but `collapsed` and `mermaid`. */
export type Block =
  | { readonly type: 'heading'; readonly text: Text; readonly level?: 2 | 3 | 4 }
  | { readonly type: 'paragraph'; readonly text: Text }
  | { readonly type: 'list'; readonly items: readonly Text[] }
  | { readonly type: 'table'; readonly columns: readonly string[]; readonly rows: readonly (readonly Text[])[] }
  | { readonly type: 'listing'; readonly language: 'diff' | 'sh' | 'yaml' | 'text'; readonly text: string }
  /** With `onTerminal`, the terminal shows the title as one line. */
  | {
      readonly type: 'collapsed';
      readonly title: string;
      readonly onTerminal?: boolean;
      readonly blocks: readonly Block[];
    }
  /** The caller builds `source`, and passes every untrusted label through `mermaidLabel`. */
  | { readonly type: 'mermaid'; readonly source: string };

export function code(text: string): Inline {
  return { code: text };
}

/** `a`, `b`, `c`, each as code. */
export function codeList(items: readonly string[]): Inline[] {
  return items.flatMap((item, index) => (index === 0 ? [code(item)] : [', ', code(item)]));
}

export function inlinesOf(text: Text): readonly Inline[] {
  return Array.isArray(text) ? (text as readonly Inline[]) : [text as Inline];
}

/** A quoted Mermaid label in which nothing is syntax, HTML or Markdown. */
export function mermaidLabel(text: string): string {
  return `"${printable(text).replace(/[^\p{L}\p{N} ./,+=-]/gu, (char) => `#${char.codePointAt(0)};`) || ' '}"`;
}

/** Shows control and text-direction characters as escapes, so that they cannot move or hide other text. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\u2028-\u202e\u2066-\u2069]/gu, (char) =>
    char === '\r' ? '\\r' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

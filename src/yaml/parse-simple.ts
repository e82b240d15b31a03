import { lineStart } from '../text/lines.js';
import type { Span, YamlDocument } from './node.js';
import type { parseEntry } from './parse-entry.js';
import { NOT_APART, Reader } from './reader.js';
import { NOT_SIMPLE } from './scanner.js';

const OPENING = /^\ufeff?(?:(?: *(?:#[^\r\n]*)?\r?\n)*(?:%YAML 1\.[12]\r?\n)?---(?: +#[^\r\n]*| *)\r?\n)?/;
const END_MARKER = /^\.\.\.(?: +#[^\r\n]*| *)(?:\r?\n)?$/;

/**
 * Reads block and flow collections of one-line scalars, block scalars and aliases, and so all JSON. An entry that holds
 * anything else goes to the `library` by itself. Undefined without one, and for a fault: the library must then read all.
 */
export function parseSimple(text: string, span: Span, library?: typeof parseEntry): YamlDocument | undefined {
  return readWith(text, span, (body, source) => new Reader(text, body, source, library));
}

export function readWith(
  text: string,
  { start, end }: Span,
  readerOf: (body: Span, source: string) => Reader,
): YamlDocument | undefined {
  const source = text.slice(start, end);
  try {
    const opening = OPENING.exec(source)?.[0].length ?? 0;
    const lastLine = lineStart(source, source.length - 1);
    const body = source.slice(opening, END_MARKER.test(source.slice(lastLine)) ? lastLine : undefined);
    if (isUnusual(body)) return undefined;
    const reader = readerOf(
      { start: start + opening, end: start + opening + body.length },
      body.endsWith('\n') ? body : `${body}\n`,
    );
    const [root, aliases] = [reader.document(), reader.anchors.link()];
    return aliases.every(({ target }) => target) ? { start, end, root, aliases, problem: undefined } : undefined;
  } catch (error) {
    // A pattern runs out of stack on millions of repeats.
    if (error === NOT_SIMPLE || error === NOT_APART || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Control characters, a later byte order mark, a carriage return alone, and any further document marker. */
function isUnusual(body: string): boolean {
  return (
    /[^\t\n\r -\ufefe\uff00-\uffff]/.test(body) ||
    (body.includes('\r') && /\r(?!\n)/.test(body)) ||
    /^(?:---|\.\.\.)/.test(body) ||
    /\n(?:---|\.\.\.)/.test(body)
  );
}

import { nextLineStart } from '../text/lines.js';
import type { Span, YamlNode } from '../yaml/node.js';
import { parseLazily, type YamlDocument } from '../yaml/parse.js';
import { splitDocuments } from '../yaml/split.js';
import { templateOffset } from '../yaml/template.js';
import { commentsIn, rootEntry } from './entry-text.js';
import type { Three } from './three.js';

/** Text that has no structure to merge. */
export class Unstructured extends Error {
  constructor(
    readonly version: keyof Three<unknown>,
    readonly kind: 'template' | 'syntax' | 'limit',
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

/** A document, which is parsed only if it is asked for its value. Its span leaves out a bare `---` line. */
export class StreamDocument implements Span {
  readonly body: string;
  private parsed: YamlDocument | undefined;

  constructor(
    readonly text: string,
    private readonly version: keyof Three<unknown>,
    readonly index: number,
    private readonly markerStart: number,
    readonly start: number,
    readonly end: number,
  ) {
    this.body = text.slice(start, end);
  }

  /** Its bare `---` line. The first document has none: that one belongs to the file's header. */
  get marker(): string {
    return this.index === 0 ? '' : this.text.slice(this.markerStart, this.start);
  }

  get value(): YamlNode | undefined {
    return this.parse().root;
  }

  comments(): string[] {
    if (!this.body.includes('#')) return [];
    return this.value ? commentsIn(rootEntry(this.text, this, this.value)) : fromEachHash(this.body);
  }

  /** Throws `Unstructured`. */
  parse(): YamlDocument {
    if (this.parsed) return this.parsed;
    const parsed = parseLazily(this.text, { start: this.markerStart, end: this.end });
    const { problem } = parsed;
    const template = problem?.kind === 'limit' ? undefined : templateOffset(this.text, parsed);
    if (template !== undefined) throw new Unstructured(this.version, 'template', template, 'It is a template');
    if (problem) throw new Unstructured(this.version, problem.kind, problem.offset, problem.message);
    return (this.parsed = parsed);
  }
}

/** The rest of each line from its first `#`: all comments, and some parts of strings. */
export function fromEachHash(text: string): string[] {
  return text.match(/#.*\S|#/g) ?? [];
}

export interface Stream {
  /** The lines up to a first bare `---`, which stay on top whatever becomes of the first document. */
  readonly header: string;
  readonly documents: readonly StreamDocument[];
}

export function readStream(text: string, version: keyof Three<unknown>): Stream {
  if (text === '') return { header: '', documents: [] };
  const bareMarker = /---[ \t]*\r?\n/y;
  const preambleLine = /%|[ \t]*[#\r\n]/y;
  const isAt = (pattern: RegExp, offset: number): boolean => ((pattern.lastIndex = offset), pattern.test(text));
  const documents = splitDocuments(text).map(({ start, end }, index) => {
    let at = start;
    while (index === 0 && at < end && isAt(preambleLine, at)) at = nextLineStart(text, at);
    const bodyStart = at < end && isAt(bareMarker, at) ? bareMarker.lastIndex : start;
    return new StreamDocument(text, version, index, start, bodyStart, end);
  });
  return { header: text.slice(0, documents[0]?.start), documents };
}

import { resourcesIn } from '../kubernetes/resource-id.js';
import { Masking } from '../secrets/masking.js';
import { LineIndex } from '../text/lines.js';
import type { Span, YamlNode } from '../yaml/node.js';
import { parseLazily, type YamlDocument } from '../yaml/parse.js';
import { splitDocuments } from '../yaml/split.js';
import type { Place } from './refusal.js';

/** A file's text, with its documents parsed as they are needed. */
export class SourceFile {
  private readonly lines: LineIndex;
  private readonly documents = new Map<number, YamlDocument>();
  private readonly maskings = new Map<YamlDocument, Masking>();

  constructor(
    readonly file: string,
    readonly text: string,
  ) {
    this.lines = new LineIndex(text);
  }

  /** The same span always gives the same nodes, so that two changes to one field meet. */
  document(span: Span): YamlDocument {
    const document = this.documents.get(span.start) ?? parseLazily(this.text, span);
    this.documents.set(span.start, document);
    return document;
  }

  /** Frees a document that turned out not to matter. */
  forget(span: Span): void {
    this.documents.delete(span.start);
  }

  /** Whether the node's value may not be shown, or one of the `texts` in its place. */
  isSecret(document: YamlDocument, node: YamlNode, ...texts: string[]): boolean {
    const masking = this.maskings.get(document) ?? new Masking([document.root]);
    this.maskings.set(document, masking);
    return masking.hides(node) || texts.some((text) => masking.hides(node, text));
  }

  lineAt(offset: number): number {
    return this.lines.lineAt(offset);
  }

  placeAt(offset: number): Place {
    return { file: this.file, line: this.lineAt(offset) };
  }
}

/** A resource, or the root of a document that is none, and where it is written. */
export interface Subject {
  readonly source: SourceFile;
  readonly document: YamlDocument;
  readonly node: YamlNode;
  /** Set when every value of the file is a secret, with nothing in it to say so. */
  readonly inSecretFile?: boolean;
  /** Whether the document is the content of a secret string. */
  readonly inSecretString?: boolean;
}

/** The resources of a file, or the roots of its documents. With `word`, only of the documents that have it. */
export function subjectsIn(source: SourceFile | undefined, word = ''): Subject[] {
  if (!source) return [];
  return splitDocuments(source.text)
    .filter(({ start, end }) => source.text.slice(start, end).includes(word))
    .map((span) => source.document(span))
    .flatMap((document) => resourcesIn(document.root).map((node) => ({ source, document, node })));
}

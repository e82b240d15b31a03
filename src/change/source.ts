import { secretNodes } from '../secrets/nodes.js';
import { LineIndex } from '../text/lines.js';
import type { Span, YamlNode } from '../yaml/node.js';
import { parseDocument, type YamlDocument } from '../yaml/parse.js';
import type { Place } from './refusal.js';

/** A file's text, with its documents parsed as they are needed. */
export class Source {
  private readonly lines: LineIndex;
  private readonly documents = new Map<number, YamlDocument>();
  private readonly secrets = new Map<YamlDocument, Set<YamlNode>>();

  constructor(
    readonly file: string,
    readonly text: string,
  ) {
    this.lines = new LineIndex(text);
  }

  /** The same span always gives the same nodes, so that two changes to one field meet. */
  document(span: Span): YamlDocument {
    if (!this.documents.has(span.start)) this.documents.set(span.start, parseDocument(this.text, span));
    return this.documents.get(span.start)!;
  }

  /** Frees a document that turned out not to matter. */
  forget(span: Span): void {
    this.documents.delete(span.start);
  }

  isSecret(document: YamlDocument, node: YamlNode): boolean {
    if (!this.secrets.has(document)) this.secrets.set(document, secretNodes(document.root));
    return this.secrets.get(document)!.has(node);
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
  readonly source: Source;
  readonly document: YamlDocument;
  readonly node: YamlNode;
  /** Set when every value of the file is a secret, with nothing in it to say so. */
  readonly inSecretFile?: boolean;
}

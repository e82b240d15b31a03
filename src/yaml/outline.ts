// Reads a large document for an edit or a merge, which look at little of it. All of it is checked, but most nodes are not kept.
import { nextLineStart } from '../text/lines.js';
import { deferred, type Home } from './deferred.js';
import type { Collection, Span, YamlDocument, YamlNode } from './node.js';
import { parseEntry } from './parse-entry.js';
import { readWith } from './parse-simple.js';
import { Reader } from './reader.js';

/** A collection's members are kept for this many characters. After that, only those that are longer themselves. */
const LONG = 20_000;

/** A deferred collection, and the reader's state before and after it. Offsets are into the reader's source. */
interface Part {
  readonly node: Collection;
  readonly at: number;
  readonly column: number;
  readonly depth: number;
  readonly next: number;
  readonly nextColumn: number;
}

/** The version of a document before an edit. */
export interface Earlier {
  readonly root: YamlNode | undefined;
  /** Where an offset of the new text probably stood in the old. A wrong answer costs only time. */
  readonly offsetOf: (offset: number) => number;
}

const readers = new WeakMap<YamlNode, OutlineReader>();

/** Gives what `parseSimple` gives. What has the same text as in an `earlier` outline is not read again. */
export function parseOutline(text: string, span: Span, earlier?: Earlier, long = LONG): YamlDocument | undefined {
  let reader: OutlineReader | undefined;
  const document = readWith(
    text,
    span,
    (body, source) => (reader = new OutlineReader(text, body, source, long, earlier)),
  );
  if (document?.root && reader) readers.set(document.root, reader);
  return document;
}

class OutlineReader extends Reader {
  /** Where the open collection at each depth starts. */
  private readonly starts: number[] = [];
  /** By their offset in the text. */
  private readonly parts = new Map<number, Part>();
  private readonly former: OutlineReader | undefined;
  private readonly home: Home = {
    text: this.text,
    build: (node) => new Reader(this.text, this.span, this.source, parseEntry).collectionAt(node),
  };

  constructor(
    text: string,
    span: Span,
    source: string,
    private readonly long: number,
    private readonly earlier: Earlier | undefined,
  ) {
    super(text, span, source, parseEntry);
    this.former = earlier?.root && readers.get(earlier.root);
  }

  protected override block(depth: number): Collection {
    if (!this.isFarIn(depth)) return super.block(depth);
    return this.takenOver(false, this.column, depth) ?? this.defer(this.column, depth, () => super.block(depth));
  }

  protected override flow(column: number, depth: number): Collection {
    if (!this.isFarIn(depth)) return super.flow(column, depth);
    return this.takenOver(true, column, depth) ?? this.defer(column, depth, () => super.flow(column, depth));
  }

  private isFarIn(depth: number): boolean {
    this.starts[depth] = this.at;
    return depth > 0 && this.at - (this.starts[depth - 1] ?? 0) > this.long;
  }

  /** An alias must lead to the very node that is in the tree, so what holds an anchor or an alias is kept. */
  private defer(column: number, depth: number, read: () => Collection): Collection {
    const [at, noted] = [this.at, this.anchors.size];
    const built = read();
    if (built.end - built.start > this.long || this.anchors.size > noted) return built;
    const node = deferred(built, 0, this.home);
    this.parts.set(node.start, { node, at, column, depth, next: this.at, nextColumn: this.column });
    return node;
  }

  /** The reader looks no further than the line on which the next entry starts, so the same text gives the same nodes. */
  private takenOver(flow: boolean, column: number, depth: number): Collection | undefined {
    const { former, at } = this;
    const part = former?.parts.get(this.earlier?.offsetOf(this.offset + at) ?? -1);
    if (!former || part?.node.flow !== flow || part.column !== column || part.depth !== depth) return undefined;
    const length = (flow ? part.next : nextLineStart(former.source, part.next)) - part.at;
    const endsBoth = part.next < former.source.length || at + length === this.source.length;
    if (!endsBoth || this.source.slice(at, at + length) !== former.source.slice(part.at, part.at + length))
      return undefined;
    [this.at, this.column] = [at + part.next - part.at, part.nextColumn];
    return deferred(part.node, this.offset + at - part.node.start, this.home, part.node);
  }
}

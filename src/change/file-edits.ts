import { byResource } from '../kubernetes/lists/identity.js';
import { resourcesIn } from '../kubernetes/resource-id.js';
import { BOM } from '../text/decode.js';
import { lineBreakOf } from '../text/lines.js';
import { formatFieldPath, parseFieldPath } from '../yaml/field-path.js';
import { blockLines, type Fragment, nodeOf } from '../yaml/insert.js';
import { indentsOf, quotesOf } from '../yaml/layout.js';
import type { YamlDocument, YamlNode } from '../yaml/node.js';
import { isLarge, type Parsed, parseDocuments } from '../yaml/parse.js';
import { applySplices, type Splice } from '../yaml/splice.js';
import { splitDocuments } from '../yaml/split.js';
import { DocumentEdits } from './document-edits.js';
import { NewKeys } from './new-keys.js';
import { Refusal } from './refusal.js';
import { isWritten } from './rewrite.js';
import type { SourceFile, Subject } from './source.js';

/** One document before and after. Undefined is one that does not exist. */
export interface DocumentChange {
  readonly before: YamlNode | undefined;
  readonly after: YamlNode | undefined;
  readonly offset: number;
}

/** Collects the edits to one file: those inside its documents, and the documents that come and go. */
export class FileEdits {
  private readonly documents = new Map<YamlDocument, DocumentEdits>();
  private readonly removed = new Set<YamlDocument>();
  private readonly added: Fragment[] = [];
  private readonly firstKeys = new NewKeys();
  private identities: Set<string | undefined> | undefined;

  constructor(private readonly source: SourceFile) {}

  /** Throws `Refusal`, like the other methods. */
  of(subject: Subject): DocumentEdits {
    if (this.removed.has(subject.document)) throw this.twice(subject.document);
    const edits = this.documents.get(subject.document) ?? new DocumentEdits(subject);
    this.documents.set(subject.document, edits);
    return edits;
  }

  remove(document: YamlDocument): void {
    if (this.removed.has(document) || this.documents.has(document)) throw this.twice(document);
    this.removed.add(document);
  }

  /** With `keys`, the value is a field of the one document that an empty file gains. */
  add(value: Fragment, keys: readonly string[]): void {
    const { file } = this.source;
    if (keys.length > 0) {
      if (this.firstKeys.entries.size === 0) this.add(this.firstKeys.entries, []);
      return this.firstKeys.add(keys, value, (taken) => {
        const path = formatFieldPath(parseFieldPath(taken));
        return new Refusal('invalid-change', `Two changes set ${path} in ${file}. Keep one.`, { file, path });
      });
    }
    if ('type' in value || /\.json$/i.test(file))
      throw new Refusal('invalid-change', 'A new document is an object or an array, and needs a YAML file.', { file });
    const known = (this.identities ??= new Set(this.kept().flatMap(({ root }) => keysOf(root))));
    for (const key of keysOf(nodeOf(value))) {
      if (known.has(key)) throw this.exists();
      known.add(key);
    }
    this.added.push(value);
  }

  rewrite(): { splices: Splice[]; changes: DocumentChange[]; parsed: Parsed[] } {
    const parsed: Parsed[] = [];
    const rewritten = [...this.documents].flatMap(([document, edits]) => {
      if (edits.isEmpty) return [];
      const { splices, root: after, result } = edits.rewrite();
      if (isLarge(document)) parsed.push({ text: this.source.text, document }, result);
      return { splices, before: document.root, after, offset: splices[0]?.start ?? document.start };
    });
    const splices = rewritten.flatMap((own) => own.splices);
    if (this.removed.size + this.added.length === 0) return { splices, changes: rewritten, parsed };

    const { text, file } = this.source;
    const all = [...splices, ...this.removals()];
    all.push(this.appendix(applySplices(text, all)));
    const roots = parseDocuments(applySplices(text, all)).flatMap(({ root }) => root ?? []);
    const newRoots = roots.slice(this.kept().length);
    if (
      roots.length !== this.kept().length + this.added.length ||
      !this.added.every((v, at) => isWritten(v, newRoots[at]))
    )
      throw new Refusal(
        'invalid-yaml',
        `The documents of ${file} are marked off so that they must be changed by hand.`,
        { file },
      );
    const others = new Set(roots.slice(0, this.kept().length).flatMap(keysOf));
    if (newRoots.flatMap(keysOf).some((key) => others.has(key))) throw this.exists();
    const gone = [...this.removed].map(({ root, start }) => ({ before: root, after: undefined, offset: start }));
    const come = newRoots.map((after) => ({ before: undefined, after, offset: text.length }));
    return { splices: all, changes: [...rewritten, ...gone, ...come], parsed };
  }

  private all(): YamlDocument[] {
    return splitDocuments(this.source.text).map((span) => this.source.document(span));
  }

  private kept(): YamlDocument[] {
    return this.all().filter((document) => document.root && !this.removed.has(document));
  }

  /** The comments above a file's first `---` or a blank line at its top stay, and a file that opened without one still does. */
  private removals(): Splice[] {
    const { text } = this.source;
    const all = this.all();
    const opening = text.slice(0, all[0]?.end).search(/(?<=^\ufeff?)---(?!\S)/m);
    const heading = /^\ufeff?(?:#.*\r?\n|\r?\n)*(?<=\n)\r?\n/.exec(text)?.[0].length ?? 0;
    const splices = [...this.removed].map(({ start, end }) => {
      return { start: start > 0 ? start : Math.max(opening, heading, text.startsWith(BOM) ? 1 : 0), end, text: '' };
    });
    const { start = 0 } = all.find((document) => !this.removed.has(document)) ?? {};
    const marker = start > 0 && opening === -1 ? /^---\r?\n/.exec(text.slice(start, start + 5))?.[0] : undefined;
    return marker ? [...splices, { start, end: start + marker.length, text: '' }] : splices;
  }

  private appendix(rest: string): Splice {
    const { text } = this.source;
    const model = this.all().findLast(({ root }) => root)?.root ?? nodeOf([]);
    const layout = { syntax: 'block', ...indentsOf(text, model), quotes: quotesOf(model) } as const;
    const lines = this.added.flatMap((value) => ['---', ...blockLines(value, layout)]);
    const isOpen = this.firstKeys.entries.size > 0 || rest.trim() === '' || /(^|\n)---\s*$/.test(rest);
    const gap = /[^\n\ufeff]$/.test(rest) && lines.length > 0 ? [''] : [];
    return {
      start: text.length,
      end: text.length,
      text: [...gap, ...lines.slice(isOpen ? 1 : 0), ''].join(lineBreakOf(text)),
    };
  }

  private exists(): Refusal {
    const { file } = this.source;
    return new Refusal('field-exists', `${file} has a resource of that kind and name already.`, { file });
  }

  private twice({ start }: YamlDocument): Refusal {
    const message = `One change removes a document of ${this.source.file} that another changes too. Keep one.`;
    return new Refusal('invalid-change', message, this.source.placeAt(start));
  }
}

function keysOf(root: YamlNode | undefined): string[] {
  return resourcesIn(root).flatMap((node) => byResource(node)?.key ?? []);
}

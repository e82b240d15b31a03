import { resourceId, resourcesIn } from '../kubernetes/resource-id.js';
import { UnreadableFile } from '../text/decode.js';
import type { FileTree } from '../tree/file-tree.js';
import { decodeYaml } from '../yaml/files.js';
import { namingPart, wordFinder, wordOf } from '../yaml/mentions.js';
import type { YamlNode } from '../yaml/node.js';
import type { YamlDocument } from '../yaml/parse.js';
import { splitDocuments } from '../yaml/split.js';
import type { FieldChange, ResourceQuery } from './change.js';
import { Refusal } from './refusal.js';
import { SourceFile, type Subject } from './source.js';
import { unreadable } from './unreadable.js';

export type Query = Pick<FieldChange, 'kind' | 'name' | 'namespace' | 'file'>;

export interface Matches {
  readonly subjects: Subject[];
  /** A document that could hold the resource, but cannot be read. */
  readonly obstacle: Refusal | undefined;
}

export function isMatch({ kind, name, namespace }: ResourceQuery, found: ResourceQuery | undefined): boolean {
  return (
    (kind === undefined || kind === found?.kind) &&
    (name === undefined || name === found?.name) &&
    (namespace === undefined || namespace === found?.namespace)
  );
}

/** Answers all queries in one pass, parsing only the documents that could match. `files` are for those that name none. */
export async function searchResources(
  tree: FileTree,
  files: readonly string[],
  queries: readonly Query[],
): Promise<(query: Query) => Matches> {
  const search = new Search(tree, queries);
  const searched = new Set(queries.some(({ file }) => file === undefined) ? files : []);
  const named = queries.flatMap(({ file }) => file ?? []);
  await tree.readEach([...new Set([...searched, ...named])], (file, bytes) =>
    search.read(file, bytes, searched.has(file)),
  );
  return (query) => search.matches(query);
}

/** The file that a query names, if it names one. */
type Scope = string | undefined;

const exactKey = ({ file, kind, name, namespace }: Query): string => JSON.stringify([file, kind, name, namespace]);
const wordsKey = (scope: Scope, kind: string, name: string): string => `${scope ?? ''}\0${kind}\0${name}`;
const roughKey = ({ file, kind = '', name = '' }: Query): string => wordsKey(file, wordOf(kind), wordOf(name));

/** Documents are looked up among the queries by key, so the cost does not grow with their product. */
class Search {
  private readonly subjects: Map<string, Subject[]>;
  private readonly obstacles: Map<string, Refusal | undefined>;
  private readonly undecodable = new Map<Scope, Refusal>();
  private readonly namesIn: (text: string) => string[];
  private readonly kindsIn: (text: string) => string[];

  constructor(
    private readonly tree: FileTree,
    queries: readonly Query[],
  ) {
    this.subjects = new Map(queries.map((query) => [exactKey(query), []]));
    this.obstacles = new Map(queries.map((query) => [roughKey(query), undefined]));
    this.namesIn = wordFinder(queries.map(({ name = '' }) => wordOf(name)));
    this.kindsIn = wordFinder(queries.map(({ kind = '' }) => wordOf(kind)));
  }

  matches(query: Query): Matches {
    const obstacle = this.undecodable.get(query.file) ?? this.obstacles.get(roughKey(query));
    return { subjects: this.subjects.get(exactKey(query)) ?? [], obstacle };
  }

  read(file: string, bytes: Buffer, searched: boolean): void {
    const scopes = searched ? [file, undefined] : [file];
    let source: SourceFile;
    try {
      source = new SourceFile(file, decodeYaml(bytes, file));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const obstacle = new Refusal('invalid-yaml', error.message, { file });
      this.undecodable.set(file, obstacle);
      // Without its zero bytes, UTF-16 shows the same ASCII words.
      const text = bytes
        .toString('latin1')
        .replaceAll('\0', '')
        .replace(/^[\x80-\xff]+/, '');
      for (const { start, end } of splitDocuments(text))
        this.block(this.mentioned(text.slice(start, end), scopes), obstacle);
      return;
    }
    for (const span of splitDocuments(source.text)) {
      const keys = this.mentioned(source.text.slice(span.start, span.end), scopes);
      if (keys.length === 0) continue;
      const document = source.document(span);
      if (document.problem) this.block(keys, unreadable(this.tree, source, document));
      else if (!this.collect(source, document, scopes)) source.forget(span);
    }
  }

  /** The rough keys of the queries that a document could answer. */
  private mentioned(text: string, scopes: readonly Scope[]): string[] {
    const anywhere = this.namesIn(text);
    if (anywhere.length === 0) return [];
    const [names, kinds] = [anywhere.some(Boolean) ? this.namesIn(namingPart(text)) : anywhere, this.kindsIn(text)];
    return scopes
      .flatMap((scope) => kinds.flatMap((kind) => names.map((name) => wordsKey(scope, kind, name))))
      .filter((key) => this.obstacles.has(key));
  }

  private block(keys: readonly string[], obstacle: Refusal | undefined): void {
    for (const key of keys) this.obstacles.set(key, this.obstacles.get(key) ?? obstacle);
  }

  /** Whether any query took something from the document. */
  private collect(source: SourceFile, document: YamlDocument, scopes: readonly Scope[]): boolean {
    let taken = false;
    const offer = (query: Query, node: YamlNode): void => {
      if (this.subjects.get(exactKey(query))?.push({ source, document, node })) taken = true;
    };
    if (document.root) offer({ file: source.file }, document.root);
    for (const node of resourcesIn(document.root)) {
      for (const query of queriesFor(resourceId(node))) for (const file of scopes) offer({ ...query, file }, node);
    }
    return taken;
  }
}

/** Every query that a resource answers: any of its kind, name and namespace, but at least one. */
function queriesFor(id: ResourceQuery | undefined): ResourceQuery[] {
  let queries: ResourceQuery[] = [{}];
  for (const key of ['kind', 'name', 'namespace'] as const) {
    if (id?.[key] !== undefined) queries = [...queries, ...queries.map((query) => ({ ...query, [key]: id[key] }))];
  }
  return queries.slice(1);
}

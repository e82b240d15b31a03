import { resourceId } from '../kubernetes/resource-id.js';
import { nearest } from '../text/nearest.js';
import { listSome, quote } from '../text/phrases.js';
import { type FileTree, isRegularFile } from '../tree/file-tree.js';
import { followSymlinks } from '../tree/symlinks.js';
import { splitDocuments } from '../yaml/split.js';
import type { Address } from './change.js';
import { describeQuery, type ListedResource, listResources, nearResources } from './near-resources.js';
import { Refusal } from './refusal.js';
import { type Matches, type Query, searchResources } from './search.js';
import { SourceFile, type Subject } from './source.js';
import { unreadable } from './unreadable.js';
import type { Workspace } from './workspace.js';

/** The change with its `file` as the regular file that it leads to. */
export async function withRealFile<Change extends Address>(change: Change, workspace: Workspace): Promise<Change> {
  if (change.file === undefined) return change;
  const { tree } = workspace;
  const file = workspace.confine(change.file, (await followSymlinks(tree, change.file)).path);
  if (isRegularFile(tree, file) && workspace.includes(file)) return { ...change, file };

  const problem = isRegularFile(tree, file) ? 'is outside paths' : 'is no file, or one that git ignores';
  const near = workspace.mayStillSuggest() ? nearest(file, workspace.manifests(), 5) : [];
  const hint = near.length === 0 ? '' : ` The nearest: ${near.map((path) => workspace.relative(path)).join(', ')}.`;
  throw new Refusal('resource-not-found', `${quote(workspace.relative(file))} ${problem}.${hint}`);
}

/** Where the resources of a batch are written. */
export class Catalog {
  private readonly listed = new Map<string | undefined, ListedResource[]>();
  private readonly blank = new Map<string, SourceFile>();
  private readonly unreadables = new Map<object, Refusal | undefined>();

  private constructor(
    private readonly workspace: Workspace,
    private readonly matches: (query: Query) => Matches,
  ) {}

  static async of(workspace: Workspace, queries: readonly Query[]): Promise<Catalog> {
    return new Catalog(workspace, await searchResources(workspace.tree, workspace.manifests(), queries));
  }

  /** The one resource that a query means. Throws `Refusal`. */
  async subjectOf(query: Query): Promise<Subject> {
    const { subjects, obstacle } = this.matches(query);
    const [subject] = subjects;
    if (subject && subjects.length > 1)
      throw this.ambiguous(query, subjects).at(subject.source.placeAt(subject.node.start));
    if (obstacle) throw obstacle;
    if (!subject) throw await this.notFound(query);
    const { source, document } = subject;
    if (!this.unreadables.has(document))
      this.unreadables.set(document, unreadable(this.workspace.tree, source, document));
    const refusal = this.unreadables.get(document);
    if (refusal) throw refusal;
    return subject;
  }

  /** Whether a query names only a file, and that has nothing but comments and document markers. */
  isEmptyFile(query: Query): boolean {
    const { subjects, obstacle } = this.matches(query);
    return !!query.file && !(query.kind ?? query.name ?? query.namespace ?? obstacle) && subjects.length === 0;
  }

  /** A file that was asked for by itself, whatever documents it has. Throws `Refusal`. */
  async sourceOf(file: string): Promise<SourceFile> {
    const { subjects, obstacle } = this.matches({ file });
    if (obstacle) throw obstacle;
    const source =
      subjects[0]?.source ?? this.blank.get(file) ?? new SourceFile(file, String(await this.workspace.tree.read(file)));
    if (!subjects[0]) this.blank.set(file, source);
    return source;
  }

  private ambiguous(query: Query, subjects: readonly Subject[]): Refusal {
    const places = subjects.slice(0, 20).map(({ source, node }) => {
      const id = resourceId(node);
      return `${id ? describeQuery(id) : 'a document'} in ${this.workspace.relative(source.file)}:${source.lineAt(node.start)}`;
    });
    const what = (query.kind ?? query.name) ? describeQuery(query) : 'The file';
    const remedy = query.file ? 'Pick one by kind, name and namespace.' : 'Add file, overlay or namespace to pick one.';
    const message = `${what} matches ${subjects.length} times: ${places.join(', ')}. ${remedy}`;
    return new Refusal('ambiguous-resource', message);
  }

  private async notFound(query: Query): Promise<Refusal> {
    const { workspace } = this;
    const { file } = query;
    const where = file === undefined ? 'The searched files have' : `${workspace.relative(file)} has`;
    if (file !== undefined && this.isEmptyFile(query)) {
      const remedy = 'Use add with a path of plain keys, or with the path $ and a whole document.';
      return new Refusal('resource-not-found', `${workspace.relative(file)} is empty. ${remedy}`, { file });
    }
    const message = `${where} no ${describeQuery(query)}.`;
    if (!workspace.mayStillSuggest()) return new Refusal('resource-not-found', message, { file });

    const obstacle = file === undefined ? undefined : await firstObstacle(workspace.tree, file);
    if (obstacle) return obstacle;
    const known = this.listed.get(file) ?? (await listResources(workspace, file ? [file] : workspace.manifests()));
    this.listed.set(file, known);
    const near = nearResources(query, known);
    const hint =
      near.length > 0 ? `The nearest: ${listSome(near)}.` : 'Address a file without resources by file alone.';
    return new Refusal('resource-not-found', `${message} ${hint}`, { file });
  }
}

/** In a small file that was named, a template or a syntax error is the likely reason why the resource is not seen. */
async function firstObstacle(tree: FileTree, file: string): Promise<Refusal | undefined> {
  const source = new SourceFile(file, String(await tree.read(file)));
  for (const span of splitDocuments(source.text).slice(0, 100)) {
    const refusal = unreadable(tree, source, source.document(span));
    if (refusal) return refusal;
  }
  return undefined;
}

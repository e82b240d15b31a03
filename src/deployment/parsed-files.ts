import { isDeepStrictEqual } from 'node:util';
import { append } from '../text/multimap.js';
import { type FileTree, isRegularFile } from '../tree/file-tree.js';
import { type FollowedPath, followSymlinks } from '../tree/symlinks.js';

/** Takes from a file what the graph needs. The result may depend on nothing but the bytes, since it is shared. */
export type Reader<Facts> = (bytes: Buffer) => Facts;

/** What each reader made of each blob. Share one between the graphs of a base and a head. */
export type ParseCache = Map<Reader<unknown>, Map<string, unknown>>;

/** Reads a tree's files for the graph: in batches, through symlinks, and each distinct content once. */
export class ParsedFiles {
  /** The files whose content decides the graph, and what read them. */
  private readonly consulted = new Map<string, Reader<unknown>[]>();
  /** The files of which any edit may change the graph. */
  private readonly rendered = new Set<string>();
  /** The readers that search many files, and so may find something in any file that is edited. */
  private readonly searchers = new Set<Reader<unknown>>();

  private constructor(
    readonly tree: FileTree,
    private readonly cache: ParseCache,
    /** Where each symlink leads. A submodule leads to itself. */
    private readonly links: ReadonlyMap<string, FollowedPath>,
  ) {}

  static async open(tree: FileTree, cache: ParseCache): Promise<ParsedFiles> {
    const special = tree.paths.filter((path) => !isRegularFile(tree, path));
    const links = special.map(async (path) => [path, await followSymlinks(tree, path)] as const);
    return new ParsedFiles(tree, cache, new Map(await Promise.all(links)));
  }

  /** The symlinks and submodules, sorted. */
  get specialPaths(): string[] {
    return [...this.links.keys()];
  }

  /** Where `path` really leads. Anything inside a submodule leads to the submodule. */
  follow(path: string): FollowedPath {
    const links: string[] = [];
    let current = path;
    for (let end = 0; this.links.size > 0 && end < current.length;) {
      const slash = current.indexOf('/', end + 1);
      end = slash === -1 ? current.length : slash;
      const link = this.links.get(current.slice(0, end));
      if (!link) continue;
      links.push(...link.links);
      if (link.path === undefined || this.tree.kind(link.path) === 'submodule') return { path: link.path, links };
      current = link.path === '.' ? current.slice(end + 1) || '.' : link.path + current.slice(end);
      end = link.path === '.' ? 0 : link.path.length;
    }
    return { path: current, links };
  }

  /**
   * The facts of each file, under the path that was asked for. A path that gives none is left out and,
   * with `searching`, does not count as consulted and is not remembered.
   */
  async load<Facts>(
    paths: Iterable<string>,
    reader: Reader<Facts | undefined>,
    searching = false,
  ): Promise<Map<string, Facts>> {
    if (searching) this.searchers.add(reader);
    if (!this.cache.has(reader)) this.cache.set(reader, new Map());
    const parsed = this.cache.get(reader) as Map<string, Facts | null>;
    const facts = new Map<string, Facts>();
    const unread: string[] = [];
    const linked = new Map<string, string[]>();
    for (const path of paths) {
      const real = this.links.size === 0 ? path : this.follow(path).path;
      if (real === undefined) continue;
      if (!searching) append(this.consulted, real, reader);
      const known = parsed.size === 0 ? undefined : parsed.get(this.tree.contentId(real) ?? '');
      if (known === undefined) unread.push(real);
      else if (known !== null) facts.set(path, known);
      if (known === undefined && this.links.size > 0) append(linked, real, path);
    }
    await this.tree.readEach(unread, (real, bytes) => {
      const same = searching ? undefined : parsed.get(this.tree.contentId(real) ?? '');
      const result = same ?? reader(bytes) ?? null;
      const id = same || (searching && result === null) ? undefined : this.tree.contentId(real);
      if (id !== undefined) parsed.set(id, result);
      if (result !== null) for (const path of linked.get(real) ?? [real]) facts.set(path, result);
    });
    for (const path of searching ? facts.keys() : []) append(this.consulted, this.follow(path).path ?? path, reader);
    return facts;
  }

  /** Records that a program has read these files for the graph. */
  dependOn(paths: Iterable<string>): void {
    for (const path of paths) this.rendered.add(path);
  }

  /** Whether each reader takes from the `edited` files of `tree` what it took from ours, as after a new image tag. */
  async readsTheSame(tree: FileTree, edited: readonly string[]): Promise<boolean> {
    if (edited.some((path) => this.rendered.has(path))) return false;
    const before = new Map<string, Map<Reader<unknown>, unknown>>();
    await this.tree.readEach(
      edited.filter((path) => this.consulted.has(path)),
      (path, bytes) => before.set(path, new Map(this.consulted.get(path)?.map((reader) => [reader, reader(bytes)]))),
    );
    let same = true;
    await tree.readEach(edited, (path, bytes) => {
      const facts = before.get(path);
      for (const reader of new Set([...(facts?.keys() ?? []), ...this.searchers]))
        same &&= isDeepStrictEqual(facts?.get(reader), reader(bytes));
    });
    return same;
  }
}

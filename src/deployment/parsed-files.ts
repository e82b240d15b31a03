import { append } from '../text/multimap.js';
import { type FileTree, isRegularFile } from '../tree/file-tree.js';
import { type FollowedPath, followSymlinks } from '../tree/symlinks.js';

/** Takes from a file what the graph needs. The result may depend on nothing but the bytes, since it is shared. */
export type Reader<Facts> = (bytes: Buffer) => Facts;

/** What each reader made of each blob. Share one between the graphs of a base and a head. */
export type ParseCache = Map<Reader<unknown>, Map<string, unknown>>;

/** Reads a tree's files for the graph: in batches, through symlinks, and each distinct content once. */
export class ParsedFiles {
  /** The files whose content has a say in the graph, and what read them. */
  readonly consulted = new Map<string, Reader<unknown>[]>();

  private constructor(
    readonly tree: FileTree,
    private readonly cache: ParseCache,
    /** Where each symlink leads. A submodule leads to itself. */
    private readonly links: ReadonlyMap<string, FollowedPath>,
  ) {}

  static async open(tree: FileTree, cache: ParseCache): Promise<ParsedFiles> {
    const special = tree.paths.filter((path) => !isRegularFile(tree, path));
    const followed = await Promise.all(special.map((path) => followSymlinks(tree, path)));
    return new ParsedFiles(tree, cache, new Map(special.map((path, index) => [path, followed[index]!])));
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
   * with `sifting`, does not count as consulted and is not remembered.
   */
  async load<Facts>(
    paths: Iterable<string>,
    reader: Reader<Facts | undefined>,
    sifting = false,
  ): Promise<Map<string, Facts>> {
    if (!this.cache.has(reader)) this.cache.set(reader, new Map());
    const parsed = this.cache.get(reader) as Map<string, Facts | null>;
    const facts = new Map<string, Facts>();
    const unread: string[] = [];
    const linked = new Map<string, string[]>();
    for (const path of paths) {
      const real = this.links.size === 0 ? path : this.follow(path).path;
      if (real === undefined) continue;
      if (!sifting) append(this.consulted, real, reader);
      const known = parsed.size === 0 ? undefined : parsed.get(this.tree.contentId(real) ?? '');
      if (known === undefined) unread.push(real);
      else if (known !== null) facts.set(path, known);
      if (known === undefined && this.links.size > 0) append(linked, real, path);
    }
    await this.tree.readEach(unread, (real, bytes) => {
      const same = sifting ? undefined : parsed.get(this.tree.contentId(real) ?? '');
      const result = same ?? reader(bytes) ?? null;
      const id = same || (sifting && result === null) ? undefined : this.tree.contentId(real);
      if (id !== undefined) parsed.set(id, result);
      if (result !== null) for (const path of linked.get(real) ?? [real]) facts.set(path, result);
    });
    for (const path of sifting ? facts.keys() : []) append(this.consulted, this.follow(path).path!, reader);
    return facts;
  }
}

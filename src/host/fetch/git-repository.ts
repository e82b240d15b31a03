import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from '../../text/phrases.js';
import type { FileTree } from '../../tree/file-tree.js';
import { commitTree } from '../commit-tree.js';
import { Git } from '../git.js';
import { ObjectReader } from '../git-objects.js';
import { gitUrl } from './address.js';
import type { Cache } from './cache.js';
import { FetchFailed, Unfetchable } from './failure.js';
import { fetchPack, findRef, listRefs, locate, type Ref } from './git-remote.js';
import type { Http } from './http.js';
import { remembering } from './remembering.js';

const COMMIT = /^[\da-f]{40}$/i;
const INHERITED =
  /^(PATH|PATHEXT|SystemRoot|(HTTPS?|NO)_PROXY|SSL_CERT_(FILE|DIR)|GIT_SSL_CA(INFO|PATH)|GIT_EXEC_PATH)$/i;

/** Commits of remote git repositories. The cache holds packs, and never a repository with settings or hooks. */
export class GitRepositories {
  private readonly locations = remembering<URL>();
  private readonly listings = remembering<Map<string, string>>();
  private readonly trees = remembering<FileTree>();
  private readonly readers: ObjectReader[] = [];

  constructor(
    private readonly http: Http,
    private readonly cache: Cache,
    private readonly scratch: string,
  ) {}

  async tree(address: string, wanted: string): Promise<FileTree> {
    const url = gitUrl(address);
    this.http.allowed.require(url, 'git');
    const ref = await this.resolve(url, wanted);
    return this.trees(`${url.href} ${ref.commit}`, () => this.open(url, ref));
  }

  close(): void {
    for (const reader of this.readers) reader.close();
  }

  private async resolve(url: URL, wanted: string): Promise<Ref> {
    if (COMMIT.test(wanted)) return { name: wanted.toLowerCase(), commit: wanted.toLowerCase() };
    const tag = wanted.replace(/^(refs\/tags\/)?/, 'refs/tags/');
    const kept = this.cache.named(['tag', url.href, tag])?.toString();
    if (kept !== undefined && COMMIT.test(kept)) return { name: tag, commit: kept };

    const other = /^(HEAD$|refs\/(?!heads\/|tags\/))/.test(wanted) ? wanted : undefined;
    const refs = await this.listings(`${url.href} ${other}`, async () =>
      listRefs((await this.emptyRepository()).git, await this.locate(url), other),
    );
    const ref = findRef(refs, wanted);
    if (!ref && /^[\da-f]{7,39}$/i.test(wanted))
      throw new Unfetchable(url, `the commit ${wanted} can be fetched only by its full id`);
    if (!ref) throw new FetchFailed(url, `it has no branch or tag ${quote(wanted)}`);
    if (ref.name === tag) this.cache.keep(Buffer.from(ref.commit), ['tag', url.href, tag]);
    return ref;
  }

  private async open(url: URL, ref: Ref): Promise<FileTree> {
    const { git, env } = await this.emptyRepository();
    const name = ['commit', url.href, ref.commit];
    const kept = this.cache.named(name);
    if (kept) await git.attempt(['index-pack', '--stdin'], { input: kept });
    if ((await git.ask(['cat-file', '-t', ref.commit])) !== 'commit')
      this.cache.keep(await fetchPack(git, await this.locate(url), ref), name);
    const reader = new ObjectReader(git.root, env);
    this.readers.push(reader);
    const tree = await commitTree(git, reader, ref.commit);
    const stray = tree.paths.find((path) => /(^|[/\\])(\.\.?|\.git)([/\\]|$)/i.test(path));
    if (stray !== undefined) throw new FetchFailed(url, `it holds the path ${quote(stray)}, which git refuses too`);
    return tree;
  }

  private locate(url: URL): Promise<URL> {
    return this.locations(url.href, () => locate(this.http, url));
  }

  /** Its git sees no credential, no hook and no setting of the user or the system. */
  private async emptyRepository(): Promise<{ git: Git; env: NodeJS.ProcessEnv }> {
    const home = mkdtempSync(join(this.scratch, 'git-'));
    const dropped = Object.keys(process.env).filter((name) => !INHERITED.test(name));
    const env = {
      ...Object.fromEntries(dropped.map((name) => [name, undefined])),
      ...{ HOME: home, USERPROFILE: home, GIT_DIR: join(home, 'repository'), LC_ALL: 'C' },
      ...{ GIT_CONFIG_NOSYSTEM: '1', GIT_ALLOW_PROTOCOL: 'http:https', GIT_TERMINAL_PROMPT: '0' },
    };
    const git = new Git(home, env);
    await git.run(['init', '--quiet', '--bare', '--template=']);
    return { git, env };
  }
}

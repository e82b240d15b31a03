import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { CannotRun } from '../report/cannot-run.js';
import { quote } from '../text/phrases.js';
import { credentialsFor } from './credentials.js';
import type { Git } from './git.js';
import type { ObjectReader } from './git-objects.js';
import { once } from './once.js';

const FULL_ID = /^([\da-f]{40}|[\da-f]{64})$/;

/** The steps by which a shallow checkout is deepened. The last fetches the whole history. */
const DEPTHS = [32, 256, 2048, 2 ** 30] as const;

/** Finds commits, and fetches from `origin` only what a shallow or single-branch checkout lacks. */
export class History {
  private fetchFailure = '';
  private fetching: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly git: Git,
    private readonly objects: ObjectReader,
    private readonly token: string | undefined,
    /** Never asks `origin`, so that the repository stays exactly as it is. */
    private readonly offline = false,
  ) {}

  /** The commit that `ref` names in the checkout as it is. */
  async local(ref: string): Promise<string | undefined> {
    return (await this.objects.read(`${ref}^{commit}`))?.id || undefined;
  }

  /**
   * The commit that `ref` names here, or else on `origin`. Unlike git, it takes a branch before a tag, and `origin/x`
   * only as the remote's branch: anyone who can push could otherwise plant a base under such a name.
   */
  async find(ref: string): Promise<string | undefined> {
    const [, start, steps] = /^([^~^]+)((?:[~^]\d{0,4})+)$/.exec(ref) ?? [];
    if (start && steps) return this.findAncestor(start, steps);
    const remote = /^(?:refs\/remotes\/)?origin\/(.+)$/.exec(ref)?.[1];
    if (remote) return (await this.local(`refs/remotes/origin/${remote}`)) ?? this.fetchCommit(`refs/heads/${remote}`);
    if (FULL_ID.test(ref) || /^([A-Z]+_)*HEAD$|^refs\/(?!heads\/)/.test(ref))
      return (await this.local(ref)) ?? this.fetchCommit(ref);

    const name = ref.replace(/^refs\/heads\//, '');
    const branch = (await this.local(`refs/heads/${name}`)) ?? (await this.local(`refs/remotes/origin/${name}`));
    return (
      branch ??
      (await this.local(ref)) ??
      (await this.fetchCommit(`refs/heads/${name}`)) ??
      (name === ref ? this.fetchCommit(ref) : undefined)
    );
  }

  /** Like `find`, but throws `CannotRun`. `role` says what the commit was wanted as. */
  async require(ref: string, role: string): Promise<string> {
    const commit = await this.find(ref);
    if (commit) return commit;
    const cause = this.fetchFailure && `, and it could not be fetched: ${this.fetchFailure}`;
    throw new CannotRun('missing-ref', `The ${role} ${quote(ref)} is not a commit in this checkout${cause || '.'}`);
  }

  /** Read from the commit itself, so a shallow checkout knows them too. They may not be present. */
  async parents(commit: string): Promise<string[]> {
    const header = (await this.objects.read(commit))?.bytes.toString().split('\n\n', 1)[0] ?? '';
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  }

  /** Deepens a shallow checkout until the answer is certain. Throws `CannotRun` if there is none. */
  async mergeBase(a: string, b: string): Promise<string> {
    if (a === b || (await this.parents(b)).includes(a)) return a;
    for (const depth of [...DEPTHS, undefined]) {
      const base = await this.git.ask(['merge-base', a, b]);
      const cutOff = await this.reachesBoundary([a, b], base);
      if (base && !cutOff) return base;
      if (!cutOff || depth === undefined || !(await this.deepen([a, b], depth))) break;
    }
    const cause =
      this.offline && (await this.boundary()).size > 0
        ? ' that this shallow checkout has. Get the rest with: git fetch --unshallow'
        : this.fetchFailure && ` that this shallow checkout has, and fetching more failed: ${this.fetchFailure}`;
    throw new CannotRun('missing-ref', `The commits ${a} and ${b} share no history${cause || '.'}`);
  }

  /** Makes sure that every commit after `since` up to `tip` is present, for `git log`. */
  async completeRange(since: string, tip: string): Promise<void> {
    for (const depth of DEPTHS) {
      if (!(await this.reachesBoundary([tip], since))) return;
      if (!(await this.deepen([tip], depth))) {
        throw new CannotRun('missing-ref', `The checkout is shallow, and fetching more failed: ${this.fetchFailure}`);
      }
    }
  }

  /** Fetches many commits and their recent history in one go, where `find` would ask for each. It may fail quietly. */
  async prefetch(commits: readonly string[]): Promise<void> {
    const found = await Promise.all(commits.map((commit) => this.local(commit)));
    const missing = commits.filter((commit, index) => !found[index] && FULL_ID.test(commit));
    if (missing.length === 0) return;
    const shallow = (await this.boundary()).size > 0;
    const fetched = await this.serially(() => this.fetch(missing, shallow ? ['--depth=1'] : []));
    if (fetched && shallow) await this.deepen(missing, DEPTHS[0]);
  }

  /** The default branch of `origin`, asked of the server. */
  async remoteDefaultBranch(): Promise<string | undefined> {
    if (!(await this.origin())) return undefined;
    const answer = await this.git.ask(['ls-remote', '--symref', 'origin', 'HEAD'], { env: await this.credentials() });
    return /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(answer ?? '')?.[1];
  }

  /**
   * The tips of the branches of `origin` that match a pattern, by name. The server is asked first, since a runner that
   * is used again keeps the remote-tracking branches of earlier jobs.
   */
  async remoteBranches(pattern: string): Promise<Map<string, string>> {
    const asked =
      (await this.origin()) &&
      (await this.git.attempt(['ls-remote', 'origin', `refs/heads/${pattern}`], { env: await this.credentials() }));
    const listed =
      asked && asked.status === 0
        ? asked.stdout
        : await this.git.run(['for-each-ref', '--format=%(objectname)\t%(refname)', `refs/remotes/origin/${pattern}`]);
    const lines = listed.toString().matchAll(/^(\w+)\trefs\/(?:heads|remotes\/origin)\/(.+)$/gm);
    return new Map([...lines].map(([, commit = '', name = '']) => [name, commit]));
  }

  /** Where a branch of `origin` is now. */
  async remoteTip(name: string): Promise<string | undefined> {
    const tip = (await this.remoteBranches(name)).get(name);
    return tip === undefined ? undefined : this.require(tip, 'base');
  }

  private async findAncestor(start: string, steps: string): Promise<string | undefined> {
    const tip = await this.find(start);
    if (!tip) return undefined;
    const known = await this.local(tip + steps);
    if (known) return known;
    for (const depth of DEPTHS) {
      if (!(await this.reachesBoundary([tip], undefined)) || !(await this.deepen([tip], depth))) break;
      // The object reader's process has cached the old shallow boundary, so a new process is needed.
      const found = await this.git.ask(['rev-parse', '--verify', '--quiet', tip + steps]);
      if (found) return found;
    }
    return this.git.ask(['rev-parse', '--verify', '--quiet', tip + steps]);
  }

  private async fetchCommit(ref: string): Promise<string | undefined> {
    // Anything else would be an option, a pattern or a refspec that writes.
    if (!/^[^-+\s:*?[\\^~][^\s:*?[\\^~]*$/.test(ref) || ref.includes('\0')) return undefined;
    // A depth would make a complete clone shallow.
    const depth = (await this.boundary()).size > 0 ? ['--depth=1'] : [];
    return this.serially(async () => {
      if (!(await this.fetch([ref], depth))) return undefined;
      return this.git.ask(['rev-parse', '--verify', '--quiet', `${FULL_ID.test(ref) ? ref : 'FETCH_HEAD'}^{commit}`]);
    });
  }

  /** A commit made locally is unknown to the server, so the fallback deepens whatever the checkout has. */
  private deepen(commits: readonly string[], depth: number): Promise<boolean> {
    const options = [`--deepen=${depth}`];
    return this.serially(async () => (await this.fetch(commits, options)) || this.fetch([], options));
  }

  /** Two fetches at once would fight over the shallow file and FETCH_HEAD. */
  private serially<Result>(work: () => Promise<Result>): Promise<Result> {
    return (this.fetching = this.fetching.then(work, work));
  }

  private async fetch(refs: readonly string[], options: readonly string[]): Promise<boolean> {
    if (!(await this.origin())) return false;
    const noUpkeep = ['-c', 'gc.auto=0', '-c', 'maintenance.auto=false'];
    const args = [...noUpkeep, 'fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...options];
    const result = await this.git.attempt([...args, '--', 'origin', ...refs], { env: await this.credentials() });
    this.fetchFailure = result.status === 0 ? '' : result.stderr.replace(/\/\/[^/@\s]+@/g, '//');
    return result.status === 0;
  }

  private readonly origin = once(async () => (this.offline ? undefined : this.git.originUrl()));

  private readonly credentials = once(() => credentialsFor(this.git, this.token));

  /** Whether the history between `tips` and `since` is cut off, so that a nearer common ancestor could be hidden. */
  private async reachesBoundary(tips: readonly string[], since: string | undefined): Promise<boolean> {
    const boundary = await this.boundary();
    if (boundary.size === 0) return false;
    const commits = (await this.git.run(['rev-list', ...tips, ...(since ? [`^${since}`] : [])])).toString().split('\n');
    for (const commit of commits) if (boundary.has(commit) && (await this.parents(commit)).length > 0) return true;
    return false;
  }

  private readonly shallowFile = once(async () =>
    resolve(this.git.root, String(await this.git.run(['rev-parse', '--git-path', 'shallow'])).trim()),
  );

  /** The commits whose parents a shallow checkout hides. */
  private async boundary(): Promise<Set<string>> {
    const file = await this.shallowFile();
    return new Set(existsSync(file) ? readFileSync(file, 'latin1').split('\n').filter(Boolean) : []);
  }
}

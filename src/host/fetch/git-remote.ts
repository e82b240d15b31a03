import { quote } from '../../text/phrases.js';
import { isRange, pickVersion } from '../../text/version-ranges.js';
import type { Git } from '../git.js';
import { FetchFailed } from './failure.js';
import { bodyOf, type Http, MOST_SECONDS } from './http.js';

const MOST_MIB = 512;
const DISCOVERY = '/info/refs';

/** With redirects off, git requests nothing outside the URL that it is given. */
const SETTINGS = ['http.followRedirects=false', 'gc.auto=0', 'maintenance.auto=false'].flatMap((one) => ['-c', one]);

export interface Ref {
  /** In full, such as `refs/tags/v1`, or the commit itself. */
  readonly name: string;
  readonly commit: string;
}

/** Where a repository is after its redirects, each of which the allow-list has passed. */
export async function locate(http: Http, url: URL): Promise<URL> {
  const discovery = new URL(`${url.href.replace(/\/$/, '')}${DISCOVERY}?service=git-upload-pack`);
  const headers = { 'git-protocol': 'version=2', 'user-agent': 'git/trunkguard' };
  const answer = await http.get(discovery, { protocol: 'git', mostMib: 64, headers });
  bodyOf(answer);
  const { origin, pathname } = answer.url;
  if (!pathname.endsWith(DISCOVERY)) throw new FetchFailed(url, 'it redirects to something that is no git repository');
  const located = new URL(origin + pathname.slice(0, -DISCOVERY.length));
  http.allowed.require(located, 'git');
  return located;
}

/** The commit of each branch and tag, and of `HEAD` or another full name if `other` asks for it. */
export async function listRefs(git: Git, url: URL, other: string | undefined): Promise<Map<string, string>> {
  const args = other === undefined ? ['--heads', '--tags', '--', url.href] : ['--', url.href, other];
  const listing = await runFor(url, git, ['ls-remote', ...args]);
  // The commit of an annotated tag follows the tag, with ^{} after the name.
  const lines = [...listing.toString().matchAll(/^([\da-f]{40})\t(\S+?)(?:\^\{\})?$/gm)];
  return new Map(lines.map(([, commit = '', name = '']) => [name, commit]));
}

/** As git reads a name, a tag before a branch. Failing that, as a range of tags. */
export function findRef(refs: ReadonlyMap<string, string>, wanted: string): Ref | undefined {
  const all = [...refs].map(([name, commit]) => ({ name, commit }));
  const named = (name: string): Ref | undefined => all.find((ref) => ref.name === name);
  const exact =
    named(wanted) ?? named(`refs/${wanted}`) ?? named(`refs/tags/${wanted}`) ?? named(`refs/heads/${wanted}`);
  if (exact || !isRange(wanted)) return exact;
  const tags = all.flatMap(({ name }) => /^refs\/tags\/(.+)/.exec(name)?.[1] ?? []);
  const tag = pickVersion(tags, wanted);
  return tag === undefined ? undefined : named(`refs/tags/${tag}`);
}

/** A pack of one commit with its files, and no history. */
export async function fetchPack(git: Git, url: URL, { name, commit }: Ref): Promise<Buffer> {
  // A branch may have moved since it was listed, and some servers give the commit of a tag only by the tag's name.
  const wanted = name.startsWith('refs/tags/') ? name : commit;
  const options = ['--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules'];
  await runFor(url, git, ['fetch', ...options, '--', url.href, wanted]);
  if ((await git.ask(['rev-parse', '--verify', '--quiet', 'FETCH_HEAD^{commit}'])) !== commit)
    throw new FetchFailed(url, `${quote(name)} does not lead to the commit ${commit}`);
  return runFor(url, git, ['pack-objects', '--quiet', '--revs', '--stdout'], `${commit}\n`);
}

async function runFor(url: URL, git: Git, args: readonly string[], input?: string): Promise<Buffer> {
  const limits = { timeoutMs: MOST_SECONDS * 1000, maxBytes: MOST_MIB * 2 ** 20, ownGroup: true };
  const { status, stdout, stderr, exceeded } = await git.attempt([...SETTINGS, ...args], { ...limits, input });
  if (exceeded === 'time') throw new FetchFailed(url, `it took over ${MOST_SECONDS} seconds`);
  if (exceeded === 'size') throw new FetchFailed(url, `it is over the limit of ${MOST_MIB} MiB`);
  if (status !== 0) throw new FetchFailed(url, `git said ${quote(stderr, 500)}`);
  return stdout;
}

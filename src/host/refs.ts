import { CannotRun } from '../report/cannot-run.js';
import { sortedUnique } from '../text/order.js';
import type { Checkout } from './checkout.js';
import { pullRequestNumber, queuedNumber, type WorkflowEvent } from './event.js';
import { History } from './history.js';
import { once } from './once.js';

/** Two commits and where they parted. A head that is undefined is the working tree. */
export interface Comparison {
  readonly base: string;
  readonly head: string | undefined;
  readonly mergeBase: string;
}

/** A pull request in a merge queue, and the commit onto which the queue merged it. */
export interface QueueEntry {
  readonly number: number;
  readonly base: string;
}

/** There is nothing to compare with, as on a first push. A command may catch this and do all its work instead. */
export class NoBase extends CannotRun {}

/** The one place that turns inputs and the event into commits. Each answer is worked out once, when it is first asked. */
export class Refs {
  constructor(
    private readonly checkout: Checkout,
    readonly event: WorkflowEvent | undefined,
    /** The `base-ref` and `head-ref` inputs. */
    readonly given: { readonly base: string | undefined; readonly head: string | undefined },
    private readonly token: string | undefined,
    private readonly offline = false,
  ) {}

  readonly history = once(
    () => new History(this.checkout.requireGit(), this.checkout.objects, this.token, this.offline),
  );

  /** The default branch's name, where the event, the remote or a usual name tells it. */
  readonly defaultBranch = once(async (): Promise<string | undefined> => {
    const { git } = this.checkout;
    // A schedule runs on the default branch, and its payload need not name the repository.
    const scheduled = this.event?.name === 'schedule' ? this.event.ref?.replace(/^refs\/heads\//, '') : undefined;
    const named = this.event?.payload.repository?.default_branch ?? scheduled;
    if (named || !git) return named;
    const remote = (await git.ask(['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']))?.slice(
      'refs/remotes/origin/'.length,
    );
    const known = remote ?? (this.event && (await this.history().remoteDefaultBranch()));
    if (known) return known;
    for (const place of ['refs/remotes/origin', 'refs/heads']) {
      for (const name of ['main', 'master', 'trunk']) if (await this.history().local(`${place}/${name}`)) return name;
    }
    // A clone of one other branch knows nothing of the default, and must not become its own base.
    return this.event ? undefined : this.history().remoteDefaultBranch();
  });

  /** The base, which supplies the policy. Undefined where none exists; a base that cannot be fetched throws. */
  readonly base = once(async (): Promise<string | undefined> => {
    if (this.given.base !== undefined) return this.history().require(this.given.base, 'base-ref');
    if (!this.checkout.git) return undefined;
    const { pull_request: pull, merge_group: group, before } = this.event?.payload ?? {};
    if (pull) {
      const tip = (await this.testMerge())?.base ?? pull.base?.sha;
      if (tip) return this.history().require(tip, 'base');
      if (pull.base?.ref) return this.branchTip(pull.base.ref);
    }
    if (group?.base_sha) {
      // `base_sha` is the entry ahead, which a queue may merge beneath this one although it failed.
      const ahead = await this.history().require(group.base_sha, 'base');
      const target = group.base_ref?.replace(/^refs\/heads\//, '');
      if (target === undefined) return ahead;
      const tip = (await this.history().remoteTip(target)) ?? (await this.branchTip(target));
      return this.history().mergeBase(tip, ahead);
    }
    // After a force push, the server may no longer have what was there before.
    if (await this.isPushToDefaultBranch())
      return before && !isNullId(before) ? this.history().find(before) : undefined;
    const branch = await this.defaultBranch();
    return branch === undefined ? undefined : this.branchTip(branch);
  });

  /** The commit under review: on a pull request, its test merge. Undefined means the working tree. */
  readonly head = once(async (): Promise<string | undefined> => {
    if (this.given.head !== undefined) return this.history().require(this.given.head, 'head-ref');
    if (!this.checkout.git || !this.event) return undefined;
    const { name, sha, payload } = this.event;
    const pushed = name === 'push' && !isNullId(payload.after ?? '0') ? payload.after : undefined;
    const pulled = (await this.testMerge())?.commit ?? payload.pull_request?.head?.sha;
    return this.history().require(pulled ?? payload.merge_group?.head_sha ?? pushed ?? sha ?? 'HEAD', 'head');
  });

  /** Base against head. Throws `NoBase` where there is no base. */
  readonly comparison = once(async (): Promise<Comparison> => this.compare(await this.head()));

  /**
   * Base against the pull request's own head, for the merge check. The test merge would show it nothing, since its
   * merge base is the base itself.
   */
  readonly mergeComparison = once(async (): Promise<Comparison> => {
    const { pull_request: pull, merge_group: group } = this.event?.payload ?? {};
    const head = await this.head();
    if (this.given.head !== undefined || head === undefined || !(pull ?? group)) return this.comparison();
    const ahead = this.given.base === undefined ? group?.base_sha : undefined;
    const base = ahead === undefined ? undefined : await this.history().require(ahead, 'base');
    const own = pull ? (pull.head?.sha ?? head) : await this.queuedHead(head, base ?? (await this.base()));
    return this.compare(await this.history().require(own, "pull request's head"), base);
  });

  /**
   * The entries that would merge beneath a merge group's own, oldest first, for a check that judges one pull request at a
   * time. One whose branch is gone has merged, or has left the queue and so ended this group.
   */
  readonly entriesAhead = once(async (): Promise<QueueEntry[]> => {
    const { base_sha: ahead, base_ref: target } = this.event?.payload.merge_group ?? {};
    let base = ahead && target ? await this.base() : undefined;
    if (!ahead || !target || base === undefined || base === ahead) return [];
    const history = this.history();
    await history.completeRange(base, await history.require(ahead, 'base'));
    const range = await this.checkout.requireGit().run(['rev-list', '--first-parent', '--reverse', ahead, `^${base}`]);
    const branches = [...(await history.remoteBranches(`gh-readonly-queue/${target.replace(/^refs\/heads\//, '')}/*`))];
    const entries: QueueEntry[] = [];
    for (const commit of range.toString().split('\n')) {
      const numbers = branches.flatMap(([name, tip]) => (tip === commit ? (queuedNumber(name) ?? []) : []));
      for (const number of numbers) entries.push({ number, base });
      if (numbers.length > 0) base = commit;
    }
    return entries;
  });

  /** Like `mergeComparison`, for an entry ahead. */
  async entryComparison({ number, base }: QueueEntry): Promise<Comparison> {
    return this.compare(await this.history().require(`refs/pull/${number}/head`, "pull request's head"), base);
  }

  /** Every path that differs between the merge base and the head, sorted. A rename gives both of its ends. */
  readonly changedPaths = once(async (): Promise<string[]> => {
    const { mergeBase, head } = await this.comparison();
    return this.pathsChanged(mergeBase, head);
  });

  /** Every path that differs between two commits, or between one and the working tree, sorted. */
  async pathsChanged(from: string, to: string | undefined): Promise<string[]> {
    const git = this.checkout.requireGit();
    const options = ['--name-only', '--no-renames', '--ignore-submodules=dirty', '-z'];
    if (to !== undefined) return (await git.records(['diff-tree', '-r', ...options, from, to, '--'])).sort();
    const [changed, added] = await Promise.all([
      git.records(['diff', ...options, from, '--']),
      git.records(['ls-files', '--others', '--exclude-standard', '-z']),
    ]);
    return sortedUnique([...changed, ...added.map((path) => path.replace(/\/$/, ''))]);
  }

  private async compare(head: string | undefined, other?: string): Promise<Comparison> {
    const history = this.history();
    const base = other ?? (await this.base());
    const replaced = this.given.base === undefined && (await this.isPushToDefaultBranch());
    if (base === undefined) {
      const cause = replaced
        ? 'This is a first push, or the commit before it could not be fetched, as after a force push'
        : 'No default branch was found (origin/HEAD, main, master or trunk)';
      throw new NoBase('missing-ref', `${cause}, so there is no base to compare with. Name one in base-ref.`);
    }
    // What a force push drops from the default branch changes too, and a merge base would hide it.
    if (replaced) return { base, head, mergeBase: base };
    return { base, head, mergeBase: await history.mergeBase(base, head ?? (await history.require('HEAD', 'head'))) };
  }

  /** The event's commit, if it is GitHub's merge of the pull request into its target; on `pull_request_target` it is not. */
  private readonly testMerge = once(async (): Promise<{ commit: string; base: string } | undefined> => {
    const { sha, name, ref, payload } = this.event ?? {};
    if (!sha || !payload?.pull_request || name === 'pull_request_target') return undefined;
    const commit = await this.history().find(sha);
    const [base, merged] = commit ? await this.history().parents(commit) : [];
    const own = payload.pull_request.head?.sha;
    const isTestMerge = own ? merged === own : merged !== undefined && /^refs\/pull\/\d+\/merge$/.test(ref ?? '');
    return commit && base && isTestMerge ? { commit, base } : undefined;
  });

  /** A queue that squashes or rebases keeps no link to the pull request's commits, but its branch has the number. */
  private async queuedHead(queued: string, ahead: string | undefined): Promise<string> {
    const [first, second] = await this.history().parents(queued);
    if (second && first === ahead) return second;
    const number = pullRequestNumber(this.event);
    if (number !== undefined) return `refs/pull/${number}/head`;
    throw new CannotRun('missing-ref', 'The merge group does not name its pull request. Name its head in head-ref.');
  }

  private async isPushToDefaultBranch(): Promise<boolean> {
    return this.event?.name === 'push' && this.event.ref === `refs/heads/${await this.defaultBranch()}`;
  }

  /** The remote's branch comes first: a local one of that name may be behind, or hold the change itself. */
  private async branchTip(name: string): Promise<string> {
    const history = this.history();
    return (await history.local(`refs/remotes/origin/${name}`)) ?? history.require(`refs/heads/${name}`, 'base');
  }
}

function isNullId(id: string): boolean {
  return /^0+$/.test(id);
}

import { CannotRun } from '../../report/cannot-run.js';
import { type GitHub, tolerate } from './client.js';
import type { CommitFile, RemoteTrees } from './pull-request-files.js';

const PERMISSION = 'contents: write';
const TRAILER = /^Trunkguard-Commit: (\w+) (\w+) (\w+)$/m;

export interface RemoteCommit {
  readonly sha: string;
  readonly tree: string;
  /** For a commit that trunkguard made and nobody amended: the tree of the base that it was made from. */
  readonly madeFrom: string | undefined;
}

/** Undefined for a branch that does not exist. */
export function readBranch(github: GitHub, name: string): Promise<RemoteCommit | undefined> {
  return github.call('read a branch', PERMISSION, async (octokit, repository) => {
    const ref = await octokit.rest.git.getRef({ ...repository, ref: `heads/${name}` }).catch(tolerate(404));
    if (!ref) return undefined;
    const { data } = await octokit.rest.git.getCommit({ ...repository, commit_sha: ref.data.object.sha });
    const [, tree, parent, madeFrom] = TRAILER.exec(data.message) ?? [];
    const isOwn = tree === data.tree.sha && data.parents.length === 1 && parent === data.parents[0]?.sha;
    return { sha: data.sha, tree: data.tree.sha, madeFrom: isOwn ? madeFrom : undefined };
  });
}

/** The branch of a pull request. It only ever moves forward, so no commit on it can be lost, even in a race. */
export class TopicBranch {
  constructor(
    private readonly github: GitHub,
    private readonly trees: RemoteTrees,
    readonly name: string,
    /** Undefined while the branch does not exist. */
    private readonly tip: RemoteCommit | undefined,
    trunks: readonly string[],
  ) {
    if (trunks.includes(name))
      throw new CannotRun('invalid-input', `The branch pattern gives ${name}, to which trunkguard never writes.`);
  }

  /** Makes the branch propose `files` against `base`. False if that would take overwriting someone else's work. */
  async propose(base: RemoteCommit, files: readonly CommitFile[], title: string): Promise<boolean> {
    const { tip, trees } = this;
    if (tip && (await trees.has(tip.tree, files))) return true;
    if (tip && tip.madeFrom === undefined) return false;

    let parent = tip?.sha ?? base.sha;
    // The base has moved on. The merge commit gets the base's tree, so the change itself stays in an ordinary commit.
    if (tip && tip.madeFrom !== base.tree)
      parent = await this.commit('Start again from the base', base.tree, [tip.sha, base.sha]);
    const tree = await trees.write(base.tree, files);
    return this.advance(
      await this.commit(`${title}\n\nTrunkguard-Commit: ${tree} ${parent} ${base.tree}`, tree, [parent]),
    );
  }

  private async commit(message: string, tree: string, parents: string[]): Promise<string> {
    const { data } = await this.github.call('make a commit', PERMISSION, (octokit, repository) =>
      octokit.rest.git.createCommit({ ...repository, message, tree, parents }),
    );
    return data.sha;
  }

  private advance(sha: string): Promise<boolean> {
    const topic = `heads/${this.name}`;
    return this.github.call(`push the branch ${this.name}`, PERMISSION, async (octokit, repository) => {
      try {
        if (this.tip) await octokit.rest.git.updateRef({ ...repository, ref: topic, sha, force: false });
        else await octokit.rest.git.createRef({ ...repository, ref: `refs/${topic}`, sha });
        return true;
      } catch (error) {
        tolerate(422)(error);
        // Either an earlier attempt took effect after all, or someone else was quicker, or a rule forbids the push.
        const now = (await octokit.rest.git.getRef({ ...repository, ref: topic }).catch(tolerate(404)))?.data.object
          .sha;
        if (now === this.tip?.sha) throw error;
        return now === sha;
      }
    });
  }
}

import type { Block } from '../../report/blocks.js';
import { renderMarkdown } from '../../report/markdown.js';
import { type GitHub, type Octokit, tolerate } from './client.js';

/** GitHub's cap for a comment, an issue and a pull request's body is 65,536 characters. */
const BODY_BYTES = 65_000;

/** A body within GitHub's cap that starts with `marker`, by which a later run knows it. */
export function markedBody(marker: string, blocks: readonly Block[]): string {
  const { text, cut } = renderMarkdown(blocks, BODY_BYTES - marker.length);
  return `${marker}\n${text}${cut ? "> Cut at GitHub's size limit. The workflow run has the whole report.\n" : ''}`;
}

/** The posts that trunkguard wrote. Anyone can post a marker, so a person's counts only if the token is that person's. */
export async function ownPosts<Post extends { user: { login: string; type: string } | null }>(
  octokit: Octokit,
  marked: readonly Post[],
): Promise<Post[]> {
  const byPerson = marked.some(({ user }) => user?.type !== 'Bot');
  const self = byPerson ? await octokit.rest.users.getAuthenticated().catch(tolerate(401, 403, 404)) : undefined;
  return marked.filter(({ user }) => user?.type === 'Bot' || (self && user?.login === self.data.login));
}

export interface KeptComment {
  readonly pullRequest: number;
  /** Tells this comment from those of other commands. Letters, digits and `-`. */
  readonly topic: string;
  readonly blocks: readonly Block[];
  /** For good news, which replaces an earlier comment but is not worth a new one. */
  readonly onlyUpdate: boolean;
}

/** Keeps one comment on a pull request up to date. */
export function keepComment(github: GitHub, { pullRequest, topic, blocks, onlyUpdate }: KeptComment): Promise<void> {
  const marker = `<!-- trunkguard:${topic} -->`;
  const body = markedBody(marker, blocks);
  return github.call('comment on the pull request', 'pull-requests: write', async (octokit, repository) => {
    const issue = { ...repository, issue_number: pullRequest };
    const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 });
    const marked = comments.filter((comment) => comment.body?.startsWith(marker));
    const [own] = await ownPosts(octokit, marked);

    if (own && own.body !== body) await octokit.rest.issues.updateComment({ ...repository, comment_id: own.id, body });
    if (!own && !onlyUpdate) await octokit.rest.issues.createComment({ ...issue, body });
  });
}

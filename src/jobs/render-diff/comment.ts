import { createHash } from 'node:crypto';
import { pullRequestNumber } from '../../host/event.js';
import { GitHub } from '../../host/github/client.js';
import { keepComment } from '../../host/github/comment.js';
import type { Block } from '../../report/blocks.js';
import { CannotRun, type CommonCode } from '../../report/cannot-run.js';
import type { Finding } from '../../report/finding.js';
import { findingsTable } from '../../report/summary.js';
import type { Context } from '../../runtime/context.js';
import type { RenderOutcome } from './outcome.js';

/** Keeps the pull request's one comment on `topic` and `key`. Failing to is a warning, which must not hide the verdict. */
export async function commentOn(
  { headline, findings, details = [], outputs }: RenderOutcome,
  topic: string,
  key: string | undefined,
  { event, token, checkout }: Context,
): Promise<Finding<CommonCode>[]> {
  const pullRequest = pullRequestNumber(event);
  if (pullRequest === undefined) return [];
  const blocks: Block[] = [
    { type: 'heading', text: key ? `Rendered diff: ${key}` : 'Rendered diff' },
    { type: 'paragraph', text: headline },
    findingsTable(findings),
    ...details,
  ];
  try {
    await keepComment(await GitHub.connect(token, checkout.git), {
      pullRequest,
      topic: key ? `${topic}-${createHash('sha256').update(key).digest('hex').slice(0, 16)}` : topic,
      blocks,
      onlyUpdate: !outputs.changed,
    });
    return [];
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    return [
      {
        level: 'warning',
        code: (error as CannotRun).finding.code,
        message: `The comment was not written. ${error.message}`,
      },
    ];
  }
}

import { createHash } from 'node:crypto';
import type { Block } from '../../report/blocks.js';
import type { CommonCode } from '../../report/cannot-run.js';
import type { Finding } from '../../report/finding.js';
import { findingsTable } from '../../report/folding.js';
import { commentOnPullRequest } from '../../runtime/comment.js';
import type { Context } from '../../runtime/context.js';
import type { RenderOutcome } from './outcome.js';

/** Keeps the pull request's one comment on `topic` and `key`. */
export function commentOn(
  { headline, findings, details = [], outputs }: RenderOutcome,
  topic: string,
  key: string | undefined,
  context: Context,
): Promise<Finding<CommonCode>[]> {
  const blocks: Block[] = [
    { type: 'heading', text: key ? `Rendered diff: ${key}` : 'Rendered diff' },
    { type: 'paragraph', text: headline },
    findingsTable(findings),
    ...details,
  ];
  const keyed = key ? `${topic}-${createHash('sha256').update(key).digest('hex').slice(0, 16)}` : topic;
  return commentOnPullRequest({ topic: keyed, blocks, onlyUpdate: !outputs.changed }, context);
}

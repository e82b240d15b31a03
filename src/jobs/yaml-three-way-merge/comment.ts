import { pullRequestNumber } from '../../host/event.js';
import { GitHub } from '../../host/github/client.js';
import { keepComment } from '../../host/github/comment.js';
import { type Block, code, type Text } from '../../report/blocks.js';
import { placeOf } from '../../report/finding.js';
import type { Context } from '../../runtime/context.js';
import { asWarning } from './as-warning.js';
import type { MergeFinding, MergeOutcome } from './outcome.js';

/** Keeps the pull request's one comment. An event without a pull request, such as a push, has nowhere to put it. */
export function commentOn(
  { headline, findings }: MergeOutcome,
  table: readonly Block[],
  { event, token, checkout }: Context,
): Promise<MergeFinding[]> {
  return asWarning('The comment was not written.', async () => {
    const pullRequest = pullRequestNumber(event);
    if (pullRequest === undefined) return [];
    const items = findings.filter(({ level }) => level !== 'notice').map(describe);
    const blocks: Block[] = [{ type: 'heading', text: 'YAML merge' }, { type: 'paragraph', text: headline }, ...table];
    if (items.length > 0) blocks.push({ type: 'list', items });
    const comment = { pullRequest, topic: 'yaml-three-way-merge', blocks, onlyUpdate: items.length === 0 };
    await keepComment(await GitHub.connect(token, checkout.git), comment);
    return [];
  });
}

function describe(finding: MergeFinding): Text {
  const [problem = '', remedy = ''] = finding.message.split('\n');
  const place = finding.file === undefined ? [] : [code(placeOf(finding)), ': '];
  return [...place, `${problem} `, finding.code.startsWith('git-') && remedy ? code(remedy) : remedy];
}

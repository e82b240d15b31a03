import { type Block, code, type Text } from '../../report/blocks.js';
import { placeOf } from '../../report/finding.js';
import { commentOnPullRequest } from '../../runtime/comment.js';
import type { Context } from '../../runtime/context.js';
import type { MergeFinding, MergeOutcome } from './outcome.js';

export function commentOn(
  { headline, findings }: MergeOutcome,
  table: readonly Block[],
  context: Context,
): Promise<MergeFinding[]> {
  const items = findings.filter(({ level }) => level !== 'notice').map(describe);
  const blocks: Block[] = [{ type: 'heading', text: 'YAML merge' }, { type: 'paragraph', text: headline }, ...table];
  if (items.length > 0) blocks.push({ type: 'list', items });
  return commentOnPullRequest({ topic: 'yaml-three-way-merge', blocks, onlyUpdate: items.length === 0 }, context);
}

function describe(finding: MergeFinding): Text {
  const [problem = '', remedy = ''] = finding.message.split('\n');
  const place = finding.file === undefined ? [] : [code(placeOf(finding)), ': '];
  return [...place, `${problem} `, finding.code.startsWith('git-') && remedy ? code(remedy) : remedy];
}

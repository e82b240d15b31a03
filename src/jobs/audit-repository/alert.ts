import { keepAlert, type KeptAlert } from '../../host/github/alert.js';
import type { GitHub } from '../../host/github/client.js';
import { type Block, code } from '../../report/blocks.js';
import { bySeverity, placeOf } from '../../report/finding.js';
import type { Context } from '../../runtime/context.js';
import type { AuditedTree } from './audited-tree.js';
import { isChange } from './load-trees.js';
import type { AuditFinding } from './run-rules.js';

/** The issue is about the default branch, so a run on anything else must neither open nor close it. */
export async function auditsDefaultBranch(context: Context): Promise<boolean> {
  const { event, refs, checkout } = context;
  if (isChange(context)) return false;
  const branch = await refs.defaultBranch();
  const audited = refs.given.head ?? event?.ref ?? (await checkout.git?.currentBranch());
  return (
    !audited || branch === undefined || audited.replace(/^(refs\/heads|(refs\/remotes\/)?origin)\//, '') === branch
  );
}

/** Keeps the issue open while there are errors, addressed to the owners of their files. */
export function keepAuditAlert(
  github: GitHub,
  { ownership }: AuditedTree,
  headline: string,
  findings: readonly AuditFinding[],
): Promise<KeptAlert | undefined> {
  const errors = findings.filter(({ level }) => level === 'error');
  const rows = bySeverity(findings).map((each) => [each.level, code(each.code), code(placeOf(each)), each.message]);
  const table: Block = { type: 'table', columns: ['Level', 'Rule', 'Place', 'Problem'], rows };
  return keepAlert(github, {
    topic: 'audit-repository',
    title: 'The repository audit fails',
    blocks: [{ type: 'paragraph', text: headline }, ...(rows.length > 0 ? [table] : [])],
    failing: errors.length > 0,
    owners: errors.flatMap(({ file }) => ownership.codeowners.ownersOf(file ?? ownership.file)),
  });
}

import { distinctOwners, ownerKey } from '../../owners/names.js';
import { type Block, code, codeList } from '../../report/blocks.js';
import type { Finding } from '../../report/finding.js';
import { groupBy } from '../../text/multimap.js';
import { count, listSome } from '../../text/phrases.js';
import type { Need } from './needs.js';
import type { Gap, Who } from './verdicts.js';

export const APPROVAL_CODES = {
  'approval-missing':
    'The change reaches or removes a target, and no owner of it has approved the current head, or one has requested changes. The message has the chain from the changed file to the target.',
  'no-approver': 'The change reaches a target that has no owner, so nobody is asked. Give it one in CODEOWNERS.',
  'approvals-not-limited':
    'A name in `approvals.environments` is no environment, so every reached target needs an approval.',
  'review-not-requested': 'GitHub refused to ask an owner for a review. The verdict does not depend on that.',
};

export type ApprovalFinding = Finding<keyof typeof APPROVAL_CODES>;

export function gapFinding({ owners, needs }: Gap, forAll: readonly string[], who: Who): ApprovalFinding {
  const [{ path, file, via }] = needs;
  const [objectors, stale] = (['objects', 'stale'] as const).map((stance) =>
    listSome([...new Set(owners.flatMap((owner) => who(owner, stance)))]),
  );
  const more = needs.length > 1 ? `, and ${count(needs.length - 1, 'more target')}` : '';
  const sentences = [
    objectors
      ? `${objectors} requested changes for ${owners.join(' and ')}.`
      : `An approval is missing from ${owners.join(' or ')}.`,
    `The change reaches ${via.length > 0 ? via.join(' → ') : path}${more}.`,
    !objectors && stale && `The approval of ${stale} was for an earlier commit or another base.`,
    !objectors && forAll.length > 0 && `${forAll.join(' or ')} may approve for all.`,
    owners.every((owner) => !owner.startsWith('@')) && "List an address's logins under approvals.members.",
  ];
  return { level: 'error', code: 'approval-missing', message: sentences.filter(Boolean).join(' '), file };
}

export function unownedFindings(needs: readonly Need[]): ApprovalFinding[] {
  const paths = needs.filter(({ owners }) => owners.length === 0).map(({ path }) => path);
  const message = `Nobody owns ${listSome(paths)}, so no approval is asked for. Name an owner in CODEOWNERS.`;
  return paths.length === 0 ? [] : [{ level: 'warning', code: 'no-approver', message }];
}

export function strayFindings(names: readonly string[]): ApprovalFinding[] {
  const message = `No environment is called ${listSome(names)}, so all need an approval. Correct approvals.environments.`;
  return names.length === 0 ? [] : [{ level: 'warning', code: 'approvals-not-limited', message }];
}

export function ownersTable(needs: readonly Need[], who: Who): Block[] {
  const owned = needs.flatMap(({ owners, path }) => owners.map((owner) => ({ owner, path })));
  const targets = groupBy(owned, ({ owner }) => ownerKey(owner));
  const rows = distinctOwners(owned.map(({ owner }) => owner)).map((owner) => [
    code(owner),
    String(targets.get(ownerKey(owner))?.length ?? 0),
    codeList(who(owner, 'approves')),
    codeList(who(owner, 'objects')),
  ]);
  return rows.length === 0
    ? []
    : [{ type: 'table', columns: ['Owner', 'Targets', 'Approved', 'Asked for changes'], rows }];
}

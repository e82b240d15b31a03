import { type Block, code } from '../../report/blocks.js';
import type { Finding } from '../../report/finding.js';
import { count, listSome } from '../../text/phrases.js';
import type { SyncCode } from './codes.js';
import type { ResourceState, Verdict } from './verdict.js';

/** "partial: 6 of 9 changed resources are new". */
export function summaryOf({ state, applied, total, resources }: Verdict): string {
  const drifted = resources.filter((resource) => resource.state === 'drifted').length;
  switch (state) {
    case 'synced':
      return `synced: the cluster matches ${count(resources.length, 'resource')}`;
    case 'drifted':
      return `drifted: the cluster matches neither the commit nor its parent in ${count(drifted, 'resource')}`;
    default:
      return `${state}: ${applied} of ${count(total, 'changed resource')} applied`;
  }
}

/** `revert` is the command that undoes the commit, if that changed the target. */
export function findingsOf(verdict: Verdict, revert: string, file: string): Finding<SyncCode>[] {
  const { state, resources, unseen } = verdict;
  if (state === 'synced') {
    const message = `The change to ${listSome(unseen)} does not show in the cluster, which matches the parent too.`;
    return unseen.length > 0 ? [{ level: 'warning', code: 'change-not-visible', message, file }] : [];
  }
  const named = (wanted: ResourceState['state'], show = ({ resource }: ResourceState): string => resource): string =>
    listSome(resources.filter((one) => one.state === wanted).map(show));
  const [problem, remedy] = {
    'not-applied': [
      `Nothing changed in the cluster, so there is nothing to roll back. Still old: ${named('old')}.`,
      'If the commit is what stops the controller, undo it',
    ],
    partial: [`New: ${named('new')}.\nStill old: ${named('old')}.`, 'To roll back'],
    drifted: [
      `Neither new nor old: ${named('drifted', (one) => `${one.resource} (${fieldsOf(one)})`)}.\nLook for an edit in the cluster, or for a later commit that is already live.`,
      'If the commit is at fault',
    ],
  }[state];
  return [{ level: 'error', code: `sync-${state}`, message: problem + (revert && `\n${remedy}: ${revert}`), file }];
}

export function resourcesTable({ resources }: Verdict): Block[] {
  const rows = resources
    .filter(({ state }) => state !== 'unchanged')
    .map((one) => [code(one.resource), one.state, fieldsOf(one)]);
  return rows.length === 0
    ? []
    : [{ type: 'table', columns: ['Resource', 'State', 'Differs from the commit in'], rows }];
}

function fieldsOf({ state, fields }: ResourceState): string {
  if (state === 'old' && fields.length === 0) return 'nothing that the cluster shows';
  return fields[0] === '$' ? 'whether it exists' : listSome(fields, 3);
}

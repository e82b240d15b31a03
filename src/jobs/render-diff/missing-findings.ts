import type { ObjectName } from '../../deployment/needs.js';
import type { FailOn, RenderCode } from '../../render/codes.js';
import type { MissingObject } from '../../render/missing-objects.js';
import type { Finding } from '../../report/finding.js';
import { groupBy } from '../../text/multimap.js';
import { sortedUnique } from '../../text/order.js';
import { listSome, quote } from '../../text/phrases.js';

const MOST_NAMED = 5;

/** One finding for each missing object, however many name it. */
export function missingFindings(missing: readonly MissingObject[], failOn: readonly FailOn[]): Finding<RenderCode>[] {
  return [...groupBy(missing, whatIsWrong)].flatMap(([wrong, alike]) => {
    const names = sortedUnique(alike.map(({ object }) => `${object.kind} ${quote(object.name ?? '')}`));
    return alike.slice(0, 1).map(({ object: { file, line }, need, cause }) => ({
      level: (cause !== 'unknown' && !need.isOptional) || failOn.includes('missing-object') ? 'error' : 'warning',
      code: 'missing-object',
      message: `${listSome(names, MOST_NAMED)} name${names.length === 1 ? 's' : ''} ${wrong}`,
      file,
      line,
    }));
  });
}

function whatIsWrong({ need, cause, meant }: MissingObject): string {
  const subject = `the ${need.role} ${describe(need)}`;
  const outcome = need.isOptional
    ? 'Flux goes on without it, so what it set falls back to a default or is empty.'
    : 'Flux reconciles nothing that needs it.';
  if (!meant) return `${subject}, which this change deletes. ${outcome}`;
  const doubt = cause === 'unknown' ? 'Unless it comes from elsewhere, ' : '';
  return `${subject}, which its cluster does not get from this repository. ${doubt}${outcome} Did you mean ${describe(meant)}?`;
}

function describe({ kind, namespace, name }: ObjectName): string {
  return `${kind} ${quote(namespace ? `${namespace}/${name}` : name)}`;
}

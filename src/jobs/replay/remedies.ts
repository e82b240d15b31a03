import { HAZARDS } from '../../render/codes.js';
import type { Check } from './checks.js';

const RENDER_REMEDIES: Readonly<Record<string, string>> = {
  'already-broken': 'set "new-only: true", or list the target under render.skip',
  'render-failed':
    'for a new remote chart or base, use --fetch with the host under render.fetch-from; otherwise, if it does deploy as it is, list the target under render.skip',
  'missing-object': 'if the object comes from elsewhere, list the file that names it under render.skip',
  'not-rendered':
    'use --fetch with the host under render.fetch-from, list the target under render.skip, or take not-rendered out of render.fail-on',
};

/** The setting that would let a commit with this finding pass. */
export function remedyFor(check: Check, code: string, newOnly: boolean): string {
  const ifOld = newOnly ? '' : 'set "new-only: true" if it was there before the commit; otherwise ';
  switch (check) {
    case 'branch':
      return 'add a glob to branch.exempt, or fit branch.pattern, branch.teams and branch.types to your names';
    case 'scope':
      return code === 'unowned-file'
        ? 'give the file an owner in CODEOWNERS, or turn scope.fail-on-unowned off'
        : `${ifOld}repair what the message names`;
    case 'merge':
      return code === 'conflict'
        ? 'for a list, set "merge.lists: relaxed" or give it a key under merge.rules; other conflicts need a person'
        : 'no setting does; the branch had to be updated before it was merged';
    case 'no-merge':
      return `${ifOld}add {path, rule: ${code}, reason} to guard.exceptions, or set "guard.rules.${code}: warning"`;
    case 'render-diff': {
      const all = HAZARDS.some((hazard) => hazard === code) ? ', or all,' : '';
      return RENDER_REMEDIES[code] ?? `take ${code}${all} out of render.fail-on`;
    }
  }
}

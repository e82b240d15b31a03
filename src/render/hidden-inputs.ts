import type { HiddenValue, Source } from '../deployment/source.js';
import { MASK } from '../secrets/nodes.js';
import { type Paired, pairUp } from '../text/pairing.js';
import { formatFieldPath } from '../yaml/field-path.js';
import type { Change } from './diff.js';
import type { Job } from './job.js';

/**
 * The changes that no render shows, because a placeholder stands for the value on both sides. A variable counts only
 * where `manifests` still have its placeholder.
 */
export function hiddenChanges({ placements }: Job, manifests: string): Change[] {
  const changes = new Map<string, Change>();
  const used = new Set([...manifests.matchAll(/\$\{#?(\w+)/g)].map(([, name]) => name));
  for (const { before, after } of placements) {
    if (!before || !after) continue;
    for (const { before: old, after: now, latest } of differingValues(before.source, after.source)) {
      const { kind, name, key, isVariable } = latest;
      if (isVariable && !used.has(key)) continue;
      const path = formatFieldPath(['data', key].map((each) => ({ type: 'key', key: each })));
      const generic = { resource: `${kind}/${name}`, path, before: old && MASK, after: now && MASK };
      changes.set(generic.resource + path, { ...generic, generic, kind, hazard: undefined });
    }
  }
  return [...changes.values()];
}

export function differingValues({ hidden: old = [] }: Source, { hidden: now = [] }: Source): Paired<HiddenValue>[] {
  return pairUp(old, now, ({ name, key, isVariable }) => (isVariable ? key : `${name}/${key}`)).filter(
    ({ before, after }) => before?.value !== after?.value,
  );
}

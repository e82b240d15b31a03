import type { Failure } from '../deployment/rendering.js';
import { quote } from '../text/phrases.js';
import type { Compared } from './fates.js';
import type { Job } from './job.js';

/**
 * A ConfigMap that the repository lacks may be in the cluster, but not if this very change deletes it there. A Secret may
 * be made by an operator instead. The changes of `judged` have their fates.
 */
export function deletedInput({ placements, file }: Job, judged: readonly Compared[]): Failure | undefined {
  for (const { after, cluster } of placements) {
    const missing = after?.source.missingConfigMaps ?? [];
    if (missing.length === 0) continue;
    const deleted = judged
      .filter(({ job }) => job.placements.some((each) => each.cluster === cluster))
      .flatMap(({ changes }) =>
        changes.flatMap(({ lost, fate }) => (lost?.kind === 'ConfigMap' && !fate ? lost.id : [])),
      );
    const found = missing.find(({ namespace, name }) =>
      deleted.some((id) => id.name === name && id.namespace === namespace),
    );
    if (found) return { failure: `It needs the ConfigMap ${quote(found.name)}, which this change deletes.`, file };
  }
  return undefined;
}

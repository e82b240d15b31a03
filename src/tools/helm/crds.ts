import { documentsOf } from '../../kubernetes/manifests.js';

/** The documents of Helm's output that come from `crds/`, which are applied apart from the release, and all others. */
export function splitCrds(manifests: string): Record<'crds' | 'templated', string[]> {
  const parts: Record<'crds' | 'templated', string[]> = { crds: [], templated: [] };
  let isCrd = false;
  for (const document of documentsOf(manifests)) {
    // Only the first document of a file in `crds/` is headed by its source.
    const source = /^# Source: (.+)/m.exec(document)?.[1];
    if (source !== undefined) isCrd = /^[^/]+(\/charts\/[^/]+)*\/crds\//.test(source);
    parts[isCrd ? 'crds' : 'templated'].push(document);
  }
  return parts;
}

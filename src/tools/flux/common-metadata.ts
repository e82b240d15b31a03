import { entriesAt, textAt } from '../../yaml/data-access.js';
import { rewriteObjects } from './documents.js';

export type CommonMetadata = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** The labels and annotations of `commonMetadata`, each only if it has any. */
export function commonMetadataOf(spec: unknown): CommonMetadata {
  return Object.fromEntries(
    ['labels', 'annotations'].flatMap((field) => {
      const entries = entriesAt(spec, 'commonMetadata', field).map(
        ([key, value]) => [key, textAt(value) ?? ''] as const,
      );
      return entries.length > 0 ? [[field, Object.fromEntries(entries)] as const] : [];
    }),
  );
}

/** Overwrites each object's own labels and annotations, and touches no selector or pod template. */
export function withCommonMetadata(manifests: string, common: CommonMetadata): string {
  if (Object.keys(common).length === 0) return manifests;
  return rewriteObjects(manifests, Boolean, (object) => {
    const metadata = Object.fromEntries(entriesAt(object, 'metadata'));
    for (const [field, added] of Object.entries(common))
      metadata[field] = { ...Object.fromEntries(entriesAt(metadata, field)), ...added };
    return { ...Object.fromEntries(entriesAt(object)), metadata };
  });
}

import { stringify } from 'yaml';
import { documentsOf } from '../../kubernetes/manifests.js';
import { readResources } from '../../kubernetes/resources.js';
import { type Value, valueOf } from '../../kubernetes/values.js';

/** The objects of some manifests as data. Undefined where they do not parse. */
export function objectsOf(manifests: string): Value[] | undefined {
  const read = readResources(manifests);
  return 'failure' in read ? undefined : read.resources.map(({ node }) => valueOf(node));
}

/** As Kustomize writes an object: without comments, and without quotes that YAML does not need. */
export function documentOf(data: unknown): string {
  return stringify(data, { version: '1.1', lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false });
}

export function joinDocuments(documents: readonly string[]): string {
  return documents.map((document) => document.replace(/(?<!\n)$/, '\n')).join('---\n');
}

/** Replaces each object of the documents that `picks` takes. One that does not parse is left for the reader to report. */
export function rewriteObjects(
  manifests: string,
  picks: (document: string) => boolean,
  rewrite: (object: Value) => unknown,
): string {
  return joinDocuments(
    documentsOf(manifests).flatMap(
      (document) => (picks(document) && objectsOf(document)?.map(rewrite).map(documentOf)) || document,
    ),
  );
}

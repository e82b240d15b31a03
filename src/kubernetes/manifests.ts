import { pairUp } from '../text/pairing.js';
import { textOf, valueAt } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { splitDocuments } from '../yaml/split.js';
import { readResources, type Resource } from './resources.js';

/** Stands for the suffix that a Kustomize generator makes from the content. */
export const HASH = '-<hash>';

const GENERATED_NAME = /^ {2}name: (\S+)-[2456789bcdfghkmt]{10}$/m;

/** A renderer gave text that is not fit to read. The message quotes nothing. */
export class UnreadableManifests extends Error {}

/** The text of each document, without its marker. Most are the same on both sides, and are never parsed. */
export function documentsOf(manifests: string): string[] {
  return splitDocuments(manifests).map(({ start, end }) => manifests.slice(start, end).replace(/^---[ \t]*\r?\n/, ''));
}

export function resourcesOf(documents: readonly string[]): Resource[] {
  return documents.flatMap((document) => {
    const read = readResources(document);
    if ('failure' in read) throw new UnreadableManifests(read.failure);
    return read.resources;
  });
}

/** Why Helm's output cannot be installed although it renders: a document has content and no `kind`. */
export function kindlessDocument(manifests: string): string | undefined {
  const document = documentsOf(manifests).find(
    (text) =>
      !/^kind: *\w/m.test(text) &&
      parseDocuments(text).some(
        ({ root }) => root?.type === 'map' && root.pairs.length > 0 && !textOf(valueAt(root, 'kind')),
      ),
  );
  if (document === undefined) return undefined;
  return `${/^# Source: (.+)/m.exec(document)?.[1] ?? 'A template'} gives a document that has no kind.`;
}

/** The documents that both have, and those that only one has. */
export function partitionDocuments(
  old: readonly string[],
  now: readonly string[],
): Record<'same' | 'old' | 'now', string[]> {
  const boxed = (texts: readonly string[]): { text: string }[] => texts.map((text) => ({ text }));
  const sorted: Record<'same' | 'old' | 'now', string[]> = { same: [], old: [], now: [] };
  for (const { before, after, latest } of pairUp(boxed(old), boxed(now), ({ text }) => text))
    sorted[before && after ? 'same' : before ? 'old' : 'now'].push(latest.text);
  return sorted;
}

/** Hides the hash in each generated name and in all references to it, except a Job's, which cannot take a new one. */
export function withoutHashes(documents: readonly string[]): readonly string[] {
  const generated = new Map<string, string>();
  for (const document of documents) {
    const [line, stem] = (/^kind: (ConfigMap|Secret)$/m.test(document) && GENERATED_NAME.exec(document)) || [];
    if (line) generated.set(line.slice('  name: '.length), `${stem}${HASH}`);
  }
  if (generated.size === 0) return documents;
  return documents.map((document) =>
    /^kind: Job$/m.test(document) ? document : document.replace(/[\w.-]+/g, (word) => generated.get(word) ?? word),
  );
}

/** The values of a field of `metadata`, and of a few others at its depth, without parsing. */
export function metadataValues(manifests: string, field: 'name' | 'namespace'): string[] {
  return [...manifests.matchAll(new RegExp(`^ {2}${field}: *["']?([\\w.:-]+)`, 'gm'))].map((match) => match[1] ?? '');
}

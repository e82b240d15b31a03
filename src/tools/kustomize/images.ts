// What the entries of `images` do to an image reference.
import { fieldOf } from '../../yaml/go-field.js';
import { textOf, type YamlNode } from '../../yaml/node.js';
import { imagesOf } from './kustomization.js';

const PARTS = ['newName', 'newTag', 'digest'] as const;

/** The key that an entry has for a part of a reference, and the part's text. */
export type ImagePart = [key: (typeof PARTS)[number], text: string];

/** A missing part is empty. */
export interface Image {
  readonly name: string;
  readonly tag: string;
  readonly digest: string;
}

export interface ImageChange {
  readonly before: string;
  readonly after: string;
}

export function parseImage(reference: string): Image {
  const [, name = '', tag = '', digest = ''] = /^([^@]*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(reference) ?? [];
  return { name, tag, digest };
}

function partsOf(reference: string): Record<ImagePart[0], string> {
  const { name, tag, digest } = parseImage(reference);
  return { newName: name, newTag: tag, digest };
}

/** The parts that differ, with their new values. */
export function changedParts({ before, after }: ImageChange): ImagePart[] {
  const [old, next] = [partsOf(before), partsOf(after)];
  return PARTS.filter((part) => old[part] !== next[part]).map((part) => [part, next[part]]);
}

/** The parts that an entry must name to make the change. A tag alone drops the digest, and a digest alone the tag. */
export function requiredParts(change: ImageChange): ImagePart[] {
  const next = partsOf(change.after);
  const changed = new Set(changedParts(change).map(([part]) => part));
  if (changed.has('newTag') || changed.has('digest')) changed.add('newTag').add('digest');
  return PARTS.filter((part) => changed.has(part) && next[part] !== '').map((part) => [part, next[part]]);
}

/** `written` with the changed parts replaced. Undefined if it supplies none of them, as entries override them all. */
export function withChangedParts(written: string, change: ImageChange): string | undefined {
  const [own, current, parts] = [partsOf(written), partsOf(change.before), changedParts(change)];
  if (!parts.some(([part]) => own[part] === current[part])) return undefined;
  const { newName, newTag, digest } = { ...own, ...Object.fromEntries(parts) };
  return `${newName}${newTag && `:${newTag}`}${digest && `@${digest}`}`;
}

/** The entries that may have produced a rendered image: those with its name, then those with another of its parts. */
export function entriesProducing(kustomization: YamlNode, rendered: string): YamlNode[] {
  const parts = partsOf(rendered);
  const entries = imagesOf(kustomization);
  const named = entries.filter(({ name, newName }) => (textOf(newName) ?? parseImage(name).name) === parts.newName);
  const agreeing = entries.filter(({ node }) => PARTS.some((part) => textOf(fieldOf(node, part)) === parts[part]));
  return [...new Set([...named, ...agreeing])].map(({ node }) => node);
}

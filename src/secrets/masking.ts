// What a report may show of a document. Every output asks here.
import { type Span, textOf, walk, type YamlNode } from '../yaml/node.js';
import { credentialNodes } from './credential-nodes.js';
import { credentialSpans } from './credential-text.js';
import { namesCredential } from './credentials.js';
import { MASK, secretNodes } from './nodes.js';
import { embedsSecret } from './places.js';
import { standsForSecret } from './plaintext.js';

/** The secrets of some versions of a document: the values of Secrets, and credentials. */
export class Masking {
  private readonly secrets: ReadonlySet<YamlNode>;
  private readonly named: ReadonlySet<YamlNode>;

  /** `isSecretFile` says that every value is a secret, with nothing in the document to say so. */
  constructor(
    roots: readonly (YamlNode | undefined)[],
    private readonly isSecretFile = false,
  ) {
    this.secrets = new Set(roots.flatMap((root) => [...secretNodes(root)]));
    this.named = new Set(roots.flatMap((root) => [...credentialNodes(root)]));
  }

  /** Whether the node is a Secret's value, or a collection of them. */
  isInSecret(node: YamlNode | undefined): boolean {
    return node !== undefined && (this.isSecretFile || this.secrets.has(node));
  }

  /** Whether nothing of the node may be shown. With `text`, once the node has that value. */
  hidesWhole(node: YamlNode | undefined, text = textOf(node) ?? ''): boolean {
    return this.isInSecret(node) || (!!node && this.named.has(node) && !standsForSecret(text)) || embedsSecret(text);
  }

  /** Whether the node's value, or a part of it, may not be shown. */
  hides(node: YamlNode | undefined, text = textOf(node) ?? ''): boolean {
    return this.hidesWhole(node, text) || hiddenSpans(text).length > 0;
  }

  /** A scalar's text as it may be shown. */
  shown(node: YamlNode): string {
    return this.hidesWhole(node) ? MASK : withoutCredentials(textOf(node) ?? '');
  }
}

/** The parts of a text that may not be shown, in order. They may overlap. */
export function hiddenSpans(text: string, isCredentialName?: (name: string) => boolean): Span[] {
  return credentialSpans(text, isCredentialName)
    .filter(({ start, end }) => !standsForSecret(text.slice(start, end)))
    .sort((a, b) => a.start - b.start);
}

export function withoutCredentials(text: string): string {
  let [shown, from] = ['', 0];
  for (const { start, end } of hiddenSpans(text)) {
    if (start >= from) shown += text.slice(from, start) + MASK;
    from = Math.max(from, end);
  }
  return shown + text.slice(from);
}

/** The credentials in a document whose name or shape leaves no doubt. */
export function credentialValues(root: YamlNode | undefined): string[] {
  const values = [...credentialNodes(root, namesCredential)].map((node) => textOf(node) ?? '');
  if (root) {
    walk(root, (node) => {
      const text = node.type === 'scalar' ? node.text : '';
      for (const { start, end } of hiddenSpans(text, namesCredential)) values.push(text.slice(start, end));
    });
  }
  return values.filter((value) => !standsForSecret(value));
}

// What a report may show of a document. Every output asks here.
import { type Span, textOf, walk, type YamlNode } from '../yaml/node.js';
import { nodesOver } from '../yaml/spans.js';
import { credentialNodes } from './credential-nodes.js';
import { credentialSpans } from './credential-text.js';
import type { Certainty } from './credentials.js';
import { MASK, secretNodes } from './nodes.js';
import { embedsSecret } from './places.js';
import { standsForSecret } from './stand-ins.js';

const LARGE = 50_000;
/** After questions about this many nodes of large documents, it is cheaper to look at all of them at once. */
const MANY = 20_000;

/** The secrets of some versions of a document: the values of Secrets, and credentials. */
export class Masking {
  private readonly secrets = new Set<YamlNode>();
  private readonly named = new Set<YamlNode>();
  /** The documents of which only the way to each node in question is looked at. */
  private large: YamlNode[] = [];
  private readonly examined = new Set<YamlNode>();

  /** `isSecretFile` says that every value is a secret, with nothing in the document to say so. */
  constructor(
    roots: readonly (YamlNode | undefined)[],
    private readonly isSecretFile = false,
  ) {
    for (const root of roots) {
      if (root && root.end - root.start > LARGE) this.large.push(root);
      else if (root) this.examine(root, walk);
    }
  }

  /** Whether the node is a Secret's value, or a collection of them. */
  isInSecret(node: YamlNode | undefined): boolean {
    if (node && this.large.length > 0 && !this.examined.has(node)) this.examineWayTo(node);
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

  private examine(root: YamlNode, visit: typeof walk): void {
    for (const node of secretNodes(root, visit)) this.secrets.add(node);
    for (const node of credentialNodes(root, 'possible', visit)) this.named.add(node);
  }

  /** Only what stands around a node makes it a secret, unless an alias can lead to it from anywhere. */
  private examineWayTo(node: YamlNode): void {
    const ways = this.large.map((root) => nodesOver(root, { start: node.start, end: node.start }));
    const way = ways.find((each) => each.includes(node));
    if (this.examined.size < MANY && way?.every(({ anchor }) => anchor === undefined)) {
      const fresh = way.filter((each) => !this.examined.has(each));
      for (const each of fresh) this.examined.add(each);
      return this.examine(node, (_, visit) => fresh.forEach((each) => visit(each)));
    }
    for (const root of this.large) this.examine(root, walk);
    this.large = [];
  }
}

/** The parts of a text that may not be shown, in order. They may overlap. */
export function hiddenSpans(text: string, certainty?: Certainty): Span[] {
  return credentialSpans(text, certainty)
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

/** The credentials in a document: by default, only those whose name or shape leaves no doubt. */
export function credentialValues(root: YamlNode | undefined, certainty: Certainty = 'certain'): string[] {
  const values = [...credentialNodes(root, certainty)].map((node) => textOf(node) ?? '');
  if (root) {
    walk(root, (node) => {
      const text = node.type === 'scalar' ? node.text : '';
      for (const { start, end } of hiddenSpans(text, certainty)) values.push(text.slice(start, end));
    });
  }
  return values.filter((value) => !standsForSecret(value));
}

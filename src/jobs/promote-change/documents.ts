// Whole documents of a file: finding the one that matches, adding one and removing one.
import type { Subject } from '../../change/source.js';
import { positionsByKey } from '../../kubernetes/members.js';
import { resourceId } from '../../kubernetes/resource-id.js';
import { stripBom } from '../../text/decode.js';
import { lineBreakOf } from '../../text/lines.js';
import { blockLines, type Fragment } from '../../yaml/insert.js';
import type { YamlNode } from '../../yaml/node.js';
import { fragmentOf } from './decision.js';

/** Without the namespace, which a patch may or may not spell out. Documents without a name have the empty key. */
export function identityOf(node: YamlNode): string {
  const id = resourceId(node);
  return id?.name === undefined || id.group === 'kustomize.config.k8s.io'
    ? ''
    : JSON.stringify([id.group, id.kind, id.name]);
}

/** By identity and, among those that share one, by order. */
export function byIdentity<Item extends { readonly node: YamlNode }>(items: readonly Item[]): Map<string, Item> {
  const positions = positionsByKey(items.map(({ node }) => ({ key: identityOf(node) })));
  return new Map([...positions].flatMap(([key, position]) => (items[position] ? [[key, items[position]]] : [])));
}

export function textOfFragment(value: Fragment): string {
  return `${blockLines(value, { syntax: 'block', listIndent: 2 }).join('\n')}\n`;
}

/** With its comments, unless it is an item of a `List`. */
export function textOfDocument({ source, document, node }: Subject): string {
  if (node !== document.root) return textOfFragment(fragmentOf(node));
  return stripBom(source.text.slice(document.start, document.end)).replace(/^---[ \t]*\r?\n/, '');
}

/** `hasDocuments` is false for a text that is empty but for comments. */
export function withDocument(text: string, document: string, hasDocuments: boolean): string {
  if (text === '') return document;
  const lineBreak = lineBreakOf(text);
  const added = `${text.endsWith('\n') ? '' : '\n'}${hasDocuments ? '---\n' : ''}${document}`;
  return text + added.replace(/\r?\n/g, lineBreak);
}

export function withoutDocument({ source: { text }, document: { start, end } }: Subject): string {
  return text.slice(0, start) + text.slice(end);
}

import { textOf, valueAt, walk, type YamlNode } from '../yaml/node.js';
import { credentialNodes } from './credential-nodes.js';
import { assignsCredential } from './credential-text.js';
import { embedsSecret, isDirective, PLACES, secretFieldsOf } from './places.js';

/** Stands in for a secret value wherever one would be shown. */
export const MASK = '***';

/**
 * Every node of a document that is, or lies inside, a value that must never be shown. Keys are not secret. It looks at
 * any depth, so also in a List or a chart's `extraObjects`, and follows aliases back to their anchors. `visit` may
 * show it only some nodes.
 */
export function secretNodes(root: YamlNode | undefined, visit = walk): Set<YamlNode> {
  const secrets = new Set<YamlNode>();
  if (!root) return secrets;
  visit(root, (node) => {
    if (node.type === 'scalar' && embedsSecret(node.text)) secrets.add(node);
    if (node.type !== 'map') return;
    for (const field of secretFieldsOf(node)) if (field.node && field.form !== 'file') secrets.add(field.node);
  });
  return withDescendants(secrets);
}

/** The scalars that have a credential or a variable for one, by their name or in their text. */
export function scalarsWithCredentials(root: YamlNode | undefined): YamlNode[] {
  const found = [...credentialNodes(root, 'possible')].filter(
    (node) => !/^(true|false|null|~|)$/i.test(textOf(node) ?? ''),
  );
  if (root) walk(root, (node) => node.type === 'scalar' && assignsCredential(node.text) && found.push(node));
  return found;
}

/** What must not be copied to another environment: secrets, their generators, and what only one cluster can decrypt. */
export function uncopyableNodes(root: YamlNode | undefined): Set<YamlNode> {
  const bound = [valueAt(root, 'spec', 'encryptedData'), valueAt(root, 'sops'), valueAt(root, 'secretGenerator')];
  return withDescendants(
    new Set([...secretNodes(root), ...scalarsWithCredentials(root), ...bound.flatMap((node) => node ?? [])]),
  );
}

/** A cheap test for text that is not parsed. When it is false, `secretNodes` finds nothing. */
export function mayHoldSecrets(text: string): boolean {
  return PLACES.some(({ marks }) => marks.every((mark) => mark.test(text)));
}

function withDescendants(nodes: Set<YamlNode>): Set<YamlNode> {
  // A Set's iterator also visits what is added on the way, each node once.
  for (const node of nodes) {
    if (node.type === 'alias' && node.target) nodes.add(node.target);
    if (node.type === 'list') for (const item of node.items) nodes.add(item);
    if (node.type === 'map') for (const { key, value } of node.pairs) if (!isDirective(key)) nodes.add(value);
  }
  return nodes;
}

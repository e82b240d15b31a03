import type { FieldPath, Segment } from '../yaml/field-path.js';
import { dealias, entriesOf, textOf, valueAt, type YamlNode } from '../yaml/node.js';
import { isCredential } from './credentials.js';
import { secretNodes } from './nodes.js';

/**
 * The secret nodes of a document that a renderer reads, such as a values file. With no render to tell where a value ends
 * up, one that is named like a credential counts too. Its aliases must be known to end.
 */
export function secretInputNodes(root: YamlNode | undefined, isSecretFile: boolean): Set<YamlNode> {
  const secrets = secretNodes(root);
  const visit = (written: YamlNode | undefined, path: FieldPath): void => {
    const node = dealias(written);
    if (node?.type === 'map') for (const [key, value] of entriesOf(node)) visit(value, [...path, { type: 'key', key }]);
    else if (node?.type === 'list') node.items.forEach((item, index) => visit(item, [...path, segmentOf(item, index)]));
    else if (node && (isSecretFile || isCredential(path, node) || patchesCredential(path, node))) secrets.add(node);
  };
  visit(root, []);
  return secrets;
}

/** An element is known by its `name` or, in a JSON patch, by the end of its `path`. */
function segmentOf(item: YamlNode, index: number): Segment {
  const name = textOf(valueAt(item, 'name')) ?? textOf(valueAt(item, 'path'))?.split('/').at(-1);
  return name === undefined ? { type: 'index', index } : { type: 'selector', fields: [['name', name]] };
}

/** In an inline patch or inline values, a credential's name may stand on another line than its value. */
function patchesCredential(path: FieldPath, node: YamlNode): boolean {
  const names = (textOf(node) ?? '').matchAll(/\b(?:name|path)["']?:\s*["']?(?:\S*\/)?([\w.-]+)/g);
  return [...names].some(([, key = '']) => isCredential([...path, { type: 'key', key }], node));
}

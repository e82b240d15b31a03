import { resourceId, resourcesIn } from '../kubernetes/resource-id.js';
import { itemsOf, valueAt, type YamlNode } from '../yaml/node.js';
import type { Position } from './field.js';
import type { Attempt } from './policy.js';

/** A position as policy sees it. One that lies in the `items` of a `kind: List` is a field of that item. */
export function inResource(root: YamlNode, { pointer, fullPath }: Position): Pick<Attempt, 'kind' | 'path' | 'inList'> {
  let [node, depth] = [root, 0];
  for (; !resourcesIn(node).includes(node) && pointer[depth] === 'items'; depth += 2) {
    const item = itemsOf(valueAt(node, 'items'))[Number(pointer[depth + 1])];
    if (!item) break;
    node = item;
  }
  const written = { kind: resourceId(root)?.kind, path: fullPath };
  return depth === 0 ? written : { kind: resourceId(node)?.kind, path: fullPath.slice(depth), inList: written };
}

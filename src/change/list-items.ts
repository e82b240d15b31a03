import { isResourceList, resourceId } from '../kubernetes/resource-id.js';
import { lastKey } from '../yaml/field-path.js';
import type { YamlNode } from '../yaml/node.js';
import type { Way } from './leaves.js';
import type { Attempt } from './policy.js';

/** A position as policy sees it. One that lies in the `items` of a `kind: List` is a field of that item. */
export function inResource(root: YamlNode, way: Way): Pick<Attempt, 'kind' | 'path' | 'inList'> {
  const steps: Way[] = [];
  for (let at: Way | undefined = way; at; at = at.parent) steps.unshift(at);
  let [node, depth] = [root, 0];
  for (let item; isResourceList(node) && (item = steps[depth + 2]); depth += 2) {
    if (lastKey(item.fullPath.slice(0, -1)) !== 'items') break;
    node = item.node;
  }
  const { fullPath } = way;
  const written = { kind: resourceId(root)?.kind, path: fullPath };
  return depth === 0 ? written : { kind: resourceId(node)?.kind, path: fullPath.slice(depth), inList: written };
}

// Policy judges fields, so a larger value is judged by each field in it.
import { formatFieldPath } from '../yaml/field-path.js';
import { type Literal, literalOf } from '../yaml/literal.js';
import { stringNode, textOf, type YamlNode } from '../yaml/node.js';
import type { Op } from './change-schema.js';
import { leavesOf, type Way } from './leaves.js';
import { inResource } from './list-items.js';
import type { EditPolicy } from './policy.js';

/** For a value that comes to `root` or goes from it. `deny` also sees into its strings. Throws `Refusal`. */
export function checkValue(policy: EditPolicy, op: Op, file: string, root: YamlNode, way: Way): void {
  for (const onlyDenials of policy.hasDenials ? [false, true] : [false]) {
    for (const leaf of leavesOf(way, onlyDenials)) {
      const value = op !== 'remove' && leaf.node.type === 'scalar' ? literalOf(leaf.node) : undefined;
      policy.check(
        { file, op, ...inResource(root, leaf), value },
        { file, path: formatFieldPath(leaf.path) },
        onlyDenials,
      );
    }
  }
}

/** Throws `Refusal` if a new text changes a denied field of the YAML that the string holds. */
export function checkString(policy: EditPolicy, file: string, root: YamlNode, way: Way, { text }: Literal): void {
  if (!policy.hasDenials) return;
  const fields = (node: YamlNode): Map<string, Way> =>
    new Map(
      leavesOf({ ...way, node }, true).map((leaf) => [
        JSON.stringify([leaf.fullPath.map(named), leaf.path, textOf(leaf.node)]),
        leaf,
      ]),
    );
  const [old, next] = [fields(way.node), fields(stringNode(text))];
  for (const [key, leaf] of [...old, ...next]) {
    if (old.has(key) && next.has(key)) continue;
    policy.check({ file, ...inResource(root, leaf) }, { file, path: formatFieldPath(leaf.path) }, true);
  }
}

/** An element that gets another name is another one, even where its other fields stay. */
function named(segment: Way['fullPath'][number]): string | undefined {
  return segment.type === 'selector' ? segment.fields.find(([key]) => key === 'name')?.[1] : undefined;
}

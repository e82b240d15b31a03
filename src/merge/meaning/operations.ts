import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import type { ValueIds } from '../value-ids.js';
import { embeddedRoots } from './embedded.js';

/** One operation of a JSON patch. */
export interface Operation {
  readonly op: string;
  readonly path: readonly string[];
  readonly from: readonly string[] | undefined;
  readonly value: YamlNode | undefined;
  /** That of its entry in a kustomization's `patches`. */
  readonly target: YamlNode | undefined;
  /** Equal for operations with the same target. */
  readonly scope: number | undefined;
  /** Equal for two operations that differ at most in their value. */
  readonly aim: string;
  readonly content: number;
}

/** The operations of a JSON patch, or of all the inline ones in a list of patches, in the order that they run. */
export function operationsIn(list: YamlNode | undefined, values: ValueIds, target?: YamlNode): Operation[] {
  return itemsOf(list).flatMap((item): Operation[] => {
    const [op, path, from] = ['op', 'path', 'from'].map((key) => textOf(valueAt(item, key)));
    if (op !== undefined && path !== undefined) {
      const scope = target && values.content(target);
      const aim = JSON.stringify([op, path, from, scope]);
      const [value, content] = [valueAt(item, 'value'), values.content(item)];
      return [{ op, path: path.split('/'), from: from?.split('/'), value, target, scope, aim, content }];
    }
    const [patch, own] = [valueAt(item, 'patch'), valueAt(item, 'target')];
    return own && !target ? operationsIn(embeddedRoots(patch)[0] ?? patch, values, own) : [];
  });
}

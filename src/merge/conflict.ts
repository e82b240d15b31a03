import type { ResourceId } from '../kubernetes/resource-id.js';
import type { Masking } from '../secrets/masking.js';
import { MASK } from '../secrets/nodes.js';
import type { FieldPath } from '../yaml/field-path.js';
import { textOf, type YamlNode } from '../yaml/node.js';
import { scalarValue } from '../yaml/scalar-value.js';
import { allOf, mapThree, type Three } from './three.js';

export type Reason =
  | 'changed'
  | 'added'
  | 'deleted'
  | 'deleted-element'
  | 'replaced'
  | 'reordered'
  | 'unkeyed'
  | 'overlapping'
  | 'command-line'
  | 'block-scalar'
  | 'duplicate'
  | 'repeated'
  | 'comment'
  | 'alias'
  | 'exclusive'
  | 'emptied'
  | 'shifted'
  | 'shadowed'
  | 'cancelled'
  | 'unverified'
  | 'lines'
  | 'sops'
  | 'renamed';

/** `base`, `ours` and `theirs` are plain data with secrets masked, and undefined where that version has nothing. */
export interface Conflict extends Three<unknown> {
  readonly reason: Reason;
  /** As in `Deployment/payments/api`, or `#2` for a document without a kind. Empty for the file as a whole. */
  readonly document: string;
  readonly resource: ResourceId | undefined;
  readonly path: FieldPath;
  /** In ours: the node's line or, where ours lacks it, that of what holds it. */
  readonly line: number;
  /** In a list of scalars, where the path and the values are the list's, the element at fault. */
  readonly element?: Three<unknown>;
}

/** Three versions as data to show. What is secret in one of them is masked in all. */
export function showNodes(nodes: Three<YamlNode | undefined>, masking: Masking): Three<unknown> {
  const masked = allOf(nodes).some((node) => masking.hidesWhole(node));
  return mapThree(nodes, (node) => node && showNode(node, masking, masked));
}

/** For a file that is secret as a whole, which only the files around it tell. A JSON patch's selectors stay readable. */
export function maskConflict(conflict: Conflict, hasKeys: boolean): Conflict {
  const masked = (values: Three<unknown>): Three<unknown> =>
    mapThree(values, (value) => (value === undefined ? undefined : MASK));
  const path = conflict.path.map((segment) =>
    segment.type === 'selector'
      ? {
          ...segment,
          fields: segment.fields.map(([key, text]) => [key, /^(op|path)$/.test(key) ? text : MASK] as const),
        }
      : segment,
  );
  const element = conflict.element && masked(conflict.element);
  return { ...conflict, ...(conflict.document !== '' && masked(conflict)), element, path: hasKeys ? path : [] };
}

/** An alias stays `*name`, and a number that JSON would respell stays text. */
function showNode(node: YamlNode, masking: Masking, masked: boolean): unknown {
  switch (node.type) {
    case 'alias':
      return `*${node.name}`;
    case 'list':
      return node.items.map((item) => showNode(item, masking, masked));
    case 'map':
      return Object.fromEntries(
        node.pairs.map(({ key, value }) => [
          masking.hides(key) ? MASK : key.type === 'alias' ? `*${key.name}` : (textOf(key) ?? '?'),
          showNode(value, masking, masked),
        ]),
      );
    case 'scalar': {
      if (masked) return MASK;
      if (masking.hides(node)) return masking.shown(node);
      const value = scalarValue(node);
      return typeof value === 'number' && String(value) !== node.text ? node.text : value;
    }
  }
}

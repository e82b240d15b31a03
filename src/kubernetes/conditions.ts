import { itemsOf, textOf, valueAt, type YamlNode } from '../yaml/node.js';
import { isNull } from '../yaml/scalar-value.js';

/** Something that may be true of a map. */
export interface Condition {
  /** The map's own key that it depends on. */
  readonly key: string;
  readonly steps: readonly string[];
  /** The values that count, where the empty one stands for a field that is left out. Undefined for any. */
  readonly values: readonly string[] | undefined;
}

/** Reads `a` for a field that is set, `a.b` or `a.*.b` for one further down, and `a=x,y` for one with such a value. */
export function parseCondition(text: string): Condition {
  const [field = '', values] = text.split('=');
  const steps = field.split('.');
  return { key: steps[0] ?? '', steps, values: values?.split(',') };
}

/** The fields that a condition looks at, as far as they are set. */
export function fieldsFor({ steps }: Condition, map: YamlNode | undefined): YamlNode[] {
  const below = (nodes: YamlNode[], step: string): YamlNode[] =>
    nodes.flatMap((node) => (step === '*' ? itemsOf(node) : (valueAt(node, step) ?? [])));
  return steps.reduce(below, map ? [map] : []).filter(isSet);
}

export function isMet(condition: Condition, map: YamlNode | undefined): boolean {
  const fields = fieldsFor(condition, map);
  const { values } = condition;
  if (!values) return fields.length > 0;
  return fields.length === 0 ? values.includes('') : fields.some((field) => values.includes(textOf(field) ?? '?'));
}

export function describeCondition({ steps, values }: Condition, map: YamlNode | undefined): string {
  const field = steps.filter((step) => step !== '*').join('.');
  const found = textOf(valueAt(map, ...steps));
  return !values ? field : found ? `${field}: ${found}` : `the default ${field}`;
}

/** An empty map is set, as in `emptyDir: {}`. Null, and `$patch: delete`, are how a patch takes a field away. */
function isSet(node: YamlNode): boolean {
  if (node.type === 'scalar') return node.text !== '' && !isNull(node);
  return node.type === 'list' ? node.items.length > 0 : textOf(valueAt(node, '$patch')) !== 'delete';
}

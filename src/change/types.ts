import type { BasicType, FieldType } from '../kubernetes/field-types.js';
import { hasKnownType, type TypeFault, typeFaultsIn, valueTypeOf } from '../kubernetes/type-faults.js';
import type { Finding } from '../report/finding.js';
import { patchesOf } from '../tools/kustomize/kustomization.js';
import type { Literal } from '../yaml/literal.js';
import { stringNode, textOf, valueAt, type YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import type { Field } from './field.js';
import { type Place, Refusal } from './refusal.js';

const WANTED: Readonly<Record<BasicType, string>> = {
  integer: 'a whole number, without quotes',
  boolean: 'true or false, without quotes',
  'int-or-string': 'a whole number without quotes, or a name or a percentage',
  quantity: 'a quantity, such as 2, "500m" or "1Gi"',
  string: 'a string',
  map: 'a map',
};

/** Throws `Refusal` if an edit gives a built-in field a value of the wrong type. A fault that was there may stay. */
export function checkTypes(before: YamlNode | undefined, after: YamlNode | undefined, place: () => Place): void {
  let faults = faultsIn(after);
  const old = faults.length > 0 ? faultsIn(before) : [];
  // Elements may have moved, so faults are paired by their trail: first those that kept their value too.
  for (const byValue of [true, false]) {
    faults = faults.filter(({ trail, found, node }) => {
      const at = old.findIndex(
        (was) => was.trail === trail && was.found === found && (!byValue || textOf(was.node) === textOf(node)),
      );
      if (at !== -1) old.splice(at, 1);
      return at === -1;
    });
  }
  const [fault] = faults;
  if (!fault) return;
  const [, kind, field] = /^([^:]*):(.*)/s.exec(fault.trail) ?? [];
  const isQuotable = fault.found === 'string' && /^(integer|boolean|int-or-string)$/.test(fault.type);
  const hint = isQuotable ? ' Where the file has quotes, they stay: remove the field, and then add it.' : '';
  const message = `${field} of a ${kind} takes ${describeType(fault.type)}. Kubernetes would reject this ${fault.found}.${hint}`;
  throw new Refusal('wrong-type', message, place());
}

/** With those of the inline patches of a kustomization, Flux's too. */
function faultsIn(root: YamlNode | undefined): TypeFault[] {
  const patches = [root, valueAt(root, 'spec')]
    .flatMap((holder) => (holder ? patchesOf(holder) : []))
    .flatMap(({ inline }) => parseDocuments(textOf(inline) ?? ''));
  return [root, ...patches.map((patch) => patch.root)].flatMap(typeFaultsIn);
}

function describeType(type: FieldType): string {
  if (!/\W$/.test(type)) return WANTED[type as BasicType];
  return `a ${type.endsWith('[]') ? 'list' : 'map'} in which each value is ${WANTED[type.slice(0, -2) as BasicType]}`;
}

/** The warning for a scalar that gets another type, where nothing says which is right. */
export function typeChange(
  resource: YamlNode,
  { scalar, pointer }: Pick<Field, 'scalar' | 'pointer'>,
  value: Literal,
  place: () => Place,
): Finding<'type-changed'> | undefined {
  const [was, now] = [valueTypeOf(scalar), value.type === 'string' ? valueTypeOf(stringNode(value.text)) : value.type];
  if (!was || !now || was === now || was === 'null' || now === 'null' || hasKnownType(resource, pointer))
    return undefined;
  const at = place();
  const message = `${at.path} was a ${was}, and becomes a ${now}. Check that what reads it takes a ${now}.`;
  return { level: 'warning', code: 'type-changed', message, ...at };
}

// Values that the API server would reject for their type.
import type { Pointer } from '../yaml/differences.js';
import { entriesOf, itemsOf, valueAt, type YamlNode } from '../yaml/node.js';
import { type ScalarType, scalarType } from '../yaml/scalar-value.js';
import { type FieldType, placeBelow, placeOfResource, type TypedPlace } from './field-types.js';
import { nanosOf } from './quantity.js';
import { resourceId, resourcesIn } from './resource-id.js';
import { kubernetesValue } from './values.js';

export type ValueType = ScalarType | 'map' | 'list';

export interface TypeFault extends TypedPlace {
  readonly node: YamlNode;
  readonly found: ValueType;
}

/** What Flux, Kustomize, envsubst, a template, a vault plugin or SOPS replaces before the API server sees it. */
const PLACEHOLDER = /\$[{(]|^\$\w+$|\{\{|^<[^<>]+>$|^ENC\[|^ref\+\w+:/;

/** The type that Kubernetes reads. Undefined for a value that only stands in for another. */
export function valueTypeOf(node: YamlNode): ValueType | undefined {
  if (node.type === 'alias' || /^![^!]/.test(node.tag ?? '')) return undefined;
  // `{{ name }}` without quotes is a map in a map.
  if (node.type === 'map' && node.pairs[0]?.key.type === 'map') return undefined;
  if (node.type !== 'scalar') return node.type;
  if (PLACEHOLDER.test(node.text)) return undefined;
  return typeof kubernetesValue(node) === 'boolean' ? 'boolean' : scalarType(node);
}

/** Null fits anywhere: it is an absent field, and in a patch a removal. */
function fits(type: FieldType, found: ValueType, text: string): boolean {
  if (found === 'null') return true;
  const isInteger = found === 'number' && Number.isInteger(Number(text));
  switch (type) {
    case 'integer':
      return isInteger;
    case 'int-or-string':
      // The string is a port's name or a percentage, and digits alone are neither.
      return isInteger || (found === 'string' && !/^[-+]?[\d.]+$/.test(text));
    case 'quantity':
      return (
        found === 'number' || (found === 'string' && nanosOf(text.trim()) !== undefined && !/(K|[numk]i)$/.test(text))
      );
    default:
      return found === (type.endsWith('[]') ? 'list' : type.endsWith('{}') ? 'map' : type);
  }
}

/** Other files have a `kind` too, but no `apiVersion` beside it. */
function rootPlaceOf(resource: YamlNode): TypedPlace | undefined {
  const id = resourceId(resource);
  return id && valueAt(resource, 'apiVersion') && placeOfResource(id);
}

export function typeFaultsIn(root: YamlNode | undefined): TypeFault[] {
  const faults: TypeFault[] = [];
  const seen = new Set<string>();
  const visit = (node: YamlNode, place: TypedPlace | undefined): void => {
    const found = place && valueTypeOf(node);
    if (!place || !found) return;
    if (!fits(place.type, found, node.type === 'scalar' ? node.text : '')) faults.push({ ...place, node, found });
    if (node.type === 'scalar') return;
    // Aliases may repeat a node without end.
    const key = `${node.start} ${place.type} ${place.trail.split('.').slice(-2).join()}`;
    if (seen.has(key)) return;
    seen.add(key);
    for (const [name, value] of entriesOf(node)) visit(value, placeBelow(place, name));
    for (const item of itemsOf(node)) visit(item, placeBelow(place, 0));
  };
  for (const resource of resourcesIn(root)) visit(resource, rootPlaceOf(resource));
  return faults;
}

/** Whether the table knows the type of a field of a resource. */
export function hasKnownType(resource: YamlNode, pointer: Pointer): boolean {
  const [top, index, ...rest] = pointer;
  const isInList = top === 'items' && typeof index === 'number' && !resourcesIn(resource).includes(resource);
  const item = isInList ? itemsOf(valueAt(resource, 'items'))[index] : undefined;
  if (item) return hasKnownType(item, rest);
  return pointer.reduce((place, step) => place && placeBelow(place, step), rootPlaceOf(resource)) !== undefined;
}

// A trail says what kind of place a node is, as in `Pod:spec.containers[].env[]`, so that tables can match it by a regex.
import { textOf, valueAt, type YamlNode } from '../yaml/node.js';

/** The trail of a document without a kind, such as Helm values. */
export const ROOT_TRAIL = ':';

/** A resource starts a trail of its own, also inside another document. */
export function trailAt(node: YamlNode | undefined, trail = ROOT_TRAIL): string {
  const kind = textOf(valueAt(node, 'kind'));
  return kind && (trail === ROOT_TRAIL || valueAt(node, 'metadata')) ? `${kind}:` : trail;
}

/** One step down from `parent`: to a key or, without one, to an element. A JSON patch's value stands where it is put. */
export function trailBelow(trail: string, parent: YamlNode | undefined, key?: string): string {
  if (key === undefined) return `${trail}[]`;
  const pointer = key === 'value' && valueAt(parent, 'op') ? textOf(valueAt(parent, 'path')) : undefined;
  if (pointer !== undefined) return trailOfPointer(pointer);
  return trail.endsWith(':') ? trail + key : `${trail}.${key}`;
}

export function trailOfPointer(pointer: string): string {
  const steps = pointer.replace(/\/(\d+|-)(?=\/|$)/g, '[]').slice(1);
  return ROOT_TRAIL + steps.replaceAll('/', '.');
}

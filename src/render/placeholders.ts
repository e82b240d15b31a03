import { canonical } from '../kubernetes/values.js';
import type { Change } from './diff.js';

/** What only the cluster knows, as Flux and Argo CD write it. */
export const PLACEHOLDER = /\$\{[^{}]*\}|\{\{[^{}]*\}\}/;

/** Whether a hazard is none for some value of a placeholder. `others` are the changes beside it. */
export function dependsOnPlaceholder({ lost, before, after }: Change, others: readonly Change[]): boolean {
  const textOf = (value: unknown): string => (typeof value === 'string' ? value : (canonical(value) ?? ''));
  if (!lost) return before !== undefined && after !== undefined && mayBeEqual(textOf(before), textOf(after));
  const { kind, namespace = '', name = '' } = lost.id;
  return others.some(({ gained }) => {
    if (gained?.id.kind !== kind) return false;
    const pairs = [
      [name, gained.id.name],
      [namespace, gained.id.namespace],
    ];
    return pairs.every(([a = '', b = '']) => a === b || mayBeEqual(a, b));
  });
}

/** Whether a field only gains or loses a variable whose default is its value, as `ceph` does with `${CLASS:=ceph}`. */
export function keepsDefault({ before, after }: Change): boolean {
  if (typeof before !== 'string' || typeof after !== 'string') return false;
  const byDefault = (text: string): string => text.replace(/\$\{\w+(?::[-=]|=)([^{}]*)\}/g, '$1');
  return before !== after && (byDefault(before) === after || byDefault(after) === before);
}

/** Whether one has a placeholder, and the text around all placeholders does not rule it out. */
export function mayBeEqual(a: string, b: string): boolean {
  const [[aStart = '', ...aRest], [bStart = '', ...bRest]] = [a.split(PLACEHOLDER), b.split(PLACEHOLDER)];
  const [aEnd, bEnd] = [aRest.at(-1), bRest.at(-1)];
  if (aEnd === undefined) return bEnd !== undefined && a.startsWith(bStart) && a.endsWith(bEnd);
  if (bEnd === undefined) return b.startsWith(aStart) && b.endsWith(aEnd);
  // One variable has one value, so the same placeholders in other text give another result.
  const variables = (text: string): string => String(text.match(new RegExp(PLACEHOLDER, 'g')));
  return (
    variables(a) !== variables(b) &&
    (aStart.startsWith(bStart) || bStart.startsWith(aStart)) &&
    (aEnd.endsWith(bEnd) || bEnd.endsWith(aEnd))
  );
}

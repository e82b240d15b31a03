import { parseDocument } from '../yaml/parse.js';
import { splitDocuments } from '../yaml/split.js';
import { sameItems } from './three.js';
import { ValueIds } from './value-ids.js';

/** Whether two streams hold the same documents, in any order. Only those whose text differs are parsed. */
export function sameValues(a: string, b: string): boolean {
  const surplus = new Map<string, number>();
  for (const [text, weight] of [
    [a, 1],
    [b, -1],
  ] as const) {
    for (const { start, end } of splitDocuments(text)) {
      const document = text.slice(start, end);
      surplus.set(document, (surplus.get(document) ?? 0) + weight);
    }
  }
  const values = new ValueIds();
  const [onlyA, onlyB]: [number[], number[]] = [[], []];
  for (const [document, times] of surplus) {
    if (times === 0) continue;
    const { root, problem } = parseDocument(document, { start: 0, end: document.length });
    if (problem) return false;
    for (let left = Math.abs(times); root && left > 0; left--) (times > 0 ? onlyA : onlyB).push(values.of(root));
  }
  return sameItems(onlyA.sort(), onlyB.sort());
}

// Values whose parts have no key: the elements of a plain list, and the lines of a text.
import { isCommandLine } from '../../kubernetes/lists/identify.js';
import type { Version } from '../../kubernetes/members.js';
import { mergeOnce } from '../../merge/any-file.js';
import { fingerprint } from '../../yaml/equality.js';
import { stringLiteral } from '../../yaml/literal.js';
import { itemsOf, textOf, type YamlNode } from '../../yaml/node.js';
import { fragmentOf, type FieldVersions, type Decision } from './decision.js';

export function listReplacement(field: FieldVersions, elements: readonly YamlNode[]): Decision {
  const unused: (string | undefined)[] = itemsOf(field.own).map(fingerprint);
  const kept = elements.map((element) => {
    const position = unused.indexOf(fingerprint(element));
    if (position !== -1) unused[position] = undefined;
    return position;
  });
  return { ...field, action: 'replace', value: elements.map(fragmentOf), kept };
}

/** Relaxed merging: of a list without a key by element, and of a block of text by line. Undefined if changes overlap. */
export function mergeParts(field: FieldVersions): Decision | 'done' | undefined {
  const { old, next, own, path } = field;
  const merge = (parts: (node: Version) => string[]): readonly string[] | undefined =>
    mergeOnce({ base: parts(old), ours: parts(own), theirs: parts(next) });
  if ([old, next, own].every((node) => textOf(node)?.includes('\n'))) {
    const text = merge((node) => textOf(node)?.split('\n') ?? [])?.join('\n');
    if (text === undefined) return undefined;
    return text === textOf(own) ? 'done' : { ...field, action: 'set', value: stringLiteral(text) };
  }
  if ([old, next, own].some((node) => node?.type !== 'list') || isCommandLine(path)) return undefined;
  const merged = merge((node) => itemsOf(node).map(fingerprint));
  if (!merged) return undefined;
  const elements = new Map([...itemsOf(next), ...itemsOf(own)].map((node) => [fingerprint(node), node]));
  const count = (keys: readonly string[], key: string): number => keys.filter((other) => other === key).length;
  const [ours, theirs] = [itemsOf(own).map(fingerprint), itemsOf(next).map(fingerprint)];
  if (merged.join() === ours.join()) return 'done';
  if (merged.some((key) => count(merged, key) > Math.max(count(ours, key), count(theirs, key)))) return undefined;
  return listReplacement(
    field,
    merged.flatMap((key) => elements.get(key) ?? []),
  );
}

import type { FieldPath } from '../../yaml/field-path.js';
import { type Literal, stringLiteral } from '../../yaml/literal.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import type { Subject } from '../source.js';
import type { Goal } from './rendered-change.js';
import { pathTo, type Revision, setting } from './candidate.js';

const PARTS = ['newName', 'newTag', 'digest'] as const;

/** An image reference, under the keys that an entry of `images` has for its parts. A missing part is empty. */
type Image = Readonly<Record<(typeof PARTS)[number], string>>;

export function imageOf(reference: string): Image {
  const [, newName = '', newTag = '', digest = ''] = /^([^@]*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(reference)!;
  return { newName, newTag, digest };
}

export function isImage({ field, current, wanted }: Goal): boolean {
  return /image$/i.test(String(field.pointer.at(-1))) && current.type === 'string' && wanted.type === 'string';
}

/** The parts that differ, with their new values. */
export function changedParts({ current, wanted }: Goal): [key: keyof Image, value: Literal][] {
  const [old, next] = [imageOf(current.text), imageOf(wanted.text)];
  return PARTS.filter((part) => old[part] !== next[part]).map((part) => [part, stringLiteral(next[part])]);
}

/** The changed parts that an entry has to name. A tag alone drops the digest, and a digest alone the tag. */
export function addedParts(goal: Goal): [key: keyof Image, value: Literal][] {
  const next = imageOf(goal.wanted.text);
  const changed = new Set(changedParts(goal).map(([part]) => part));
  if (changed.has('newTag') || changed.has('digest')) changed.add('newTag').add('digest');
  return PARTS.filter((part) => changed.has(part) && next[part] !== '').map((part) => [
    part,
    stringLiteral(next[part]),
  ]);
}

/** `written` with the parts changed that the goal changes, where another layer rewrites the others. */
export function withChangedParts(written: string, goal: Goal): string | undefined {
  const [own, current, parts] = [imageOf(written), imageOf(goal.current.text), changedParts(goal)];
  if (!parts.some(([part]) => own[part] === current[part])) return undefined;
  const { newName, newTag, digest } = { ...own, ...Object.fromEntries(parts.map(([part, { text }]) => [part, text])) };
  return `${newName}${newTag && `:${newTag}`}${digest && `@${digest}`}`;
}

/** The entries of `images` that agree with the rendered image, and so may have made it. */
export function imageEntries(kustomization: Subject, goal: Goal): YamlNode[] {
  const current = imageOf(goal.current.text);
  const agreeing = (entry: YamlNode): number =>
    PARTS.filter((part) => textOf(valueAt(entry, part)) === current[part]).length;
  const isNamed = (entry: YamlNode): boolean =>
    (textOf(valueAt(entry, 'newName')) ?? imageOf(textOf(valueAt(entry, 'name')) ?? '').newName) === current.newName;
  const entries = itemsOf(valueAt(kustomization.node, 'images'));
  return [...entries.filter(isNamed), ...entries.filter((entry) => !isNamed(entry) && agreeing(entry) > 0)];
}

/** Sets those of the changed parts that an entry has. */
export function settingParts(kustomization: Subject, entry: YamlNode, goal: Goal): Revision {
  const at = pathTo(kustomization.node, entry);
  const values = changedParts(goal)
    .filter(([key]) => valueAt(entry, key))
    .map(([key, value]): [FieldPath, Literal] => [[...at, { type: 'key', key }], value]);
  return setting(kustomization, values, entry);
}

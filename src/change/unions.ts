import { clashOfEdit } from '../kubernetes/unions.js';
import type { YamlNode } from '../yaml/node.js';
import { type Place, Refusal } from './refusal.js';

/** Throws `Refusal` if an edit leaves a resource with fields that exclude each other. */
export function checkUnions(before: YamlNode | undefined, after: YamlNode | undefined, place: () => Place): void {
  const clash = clashOfEdit(before, after);
  if (clash === undefined) return;
  const message = `The change would leave fields that exclude each other: ${clash}. Remove the other field by hand first.`;
  throw new Refusal('invalid-change', message, place());
}

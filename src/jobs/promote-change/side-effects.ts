import { type ChangedField, fieldsBetween } from '../../change/changed-fields.js';
import type { FileTree } from '../../tree/file-tree.js';
import { nameOf } from '../../tree/paths.js';
import { fingerprint } from '../../yaml/equality.js';
import { type FieldPath, formatFieldPath } from '../../yaml/field-path.js';
import { filesOf } from './alignment.js';
import type { Decision } from './decision.js';
import { isImageField, keyAt } from './images.js';
import type { Promotion } from './promotion.js';
import type { Resources } from './render.js';

/** A decision in the rendered resource that has the key `resource`. */
export type Placed<Kind extends Decision = Decision> = Kind & { readonly resource: string };
export type Rendered = ChangedField & { readonly resource: string };

export const placeOf = ({ resource, path }: { resource: string; path: FieldPath }): string =>
  resource + formatFieldPath(path);

/** A ConfigMap's entries that are whole files of the destination. Those are merged as files. */
export function generatedFiles<Field extends { readonly path: FieldPath }>(
  fields: readonly Field[],
  tree: FileTree,
  directory: string,
): Field[] {
  const names = new Set(filesOf(tree, directory).map(nameOf));
  return fields.filter(({ path }) => keyAt(path, 0) === 'data' && names.has(keyAt(path, 1)));
}

/**
 * The fields among `changed` that nobody asked for. An entry of `images` also reaches the workloads that only the
 * destination has, and they are meant to follow.
 */
export function sideEffects(
  changed: readonly Rendered[],
  wanted: readonly (Placed | Rendered)[],
  promoted: Resources,
  rules: Promotion['rules'],
): Rendered[] {
  const isWanted = (field: Rendered): boolean =>
    wanted.some(({ resource, path, ...rest }) => {
      // A merge patch replaces a list that has no key, and so loses all that it does not repeat.
      if ('action' in rest && rest.action === 'set' && !field.after) return false;
      const cut = path.findIndex(({ type }) => type === 'index');
      const start = cut === -1 ? path : path.slice(0, cut);
      return placeOf({ resource, path: start }) === placeOf({ ...field, path: field.path.slice(0, start.length) });
    });
  const images = new Set(changed.filter(isWanted).map(({ after }) => fingerprint(after)));
  const follows = ({ resource, path, after }: Rendered): boolean => {
    if (!isImageField(path, undefined) || !images.has(fingerprint(after))) return false;
    const source = fieldsBetween(undefined, promoted.get(resource)?.node, '', rules);
    return !source.some((field) => formatFieldPath(field.path) === formatFieldPath(path));
  };
  return changed.filter((field) => !isWanted(field) && !follows(field));
}

import type { Stages } from '../../environments/stages.js';
import { parseImage } from '../../tools/kustomize/images.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { valueAt, type YamlNode } from '../../yaml/node.js';

const PART = /^(tag|newTag|version|digest|sha|sha256|repository|repo|name|newName)$/;

export function keyAt(path: FieldPath, position: number): string {
  const segment = path.at(position);
  return segment?.type === 'key' ? segment.key : '';
}

/** Whether a scalar says which image runs, in a manifest, a kustomization or a chart's values. `holder` is its map. */
export function isImageField(path: FieldPath, holder: YamlNode | undefined): boolean {
  const [key, parent] = [keyAt(path, -1), keyAt(path, -2)];
  if (/image(_?(tag|digest|version|name|repository))?$/i.test(key) || (parent === 'images' && PART.test(key)))
    return true;
  if (parent === 'images') return key !== '' && !/pull|registry/i.test(key);
  if (PART.test(key) && (/image$/i.test(parent) || keyAt(path, -3) === 'images')) return true;
  return /^(tag|digest)$/.test(key) && (valueAt(holder, 'image') ?? valueAt(holder, 'repository')) !== undefined;
}

export function holdsImageName(path: FieldPath): boolean {
  return !/(tag|version)$/i.test(keyAt(path, -1)) && !isDigest(path);
}

/** A digest overrides the tag beside it, so a promotion removes one that the source lacks. */
export function isDigest(path: FieldPath): boolean {
  return /^((image_?)?digest|sha|sha256)$/i.test(keyAt(path, -1));
}

/** The source's image, under the destination's name if that is the same image in the destination's own registry. */
export function inOwnRegistry(source: string, destination: string, stages: Stages): string {
  const [theirs, ours] = [parseImage(source).name, parseImage(destination).name];
  const withoutHost = (name: string): string => name.replace(/^(localhost|[^/]*[.:][^/]*)\//, '');
  const isSame = [theirs, stages.translate(theirs)].some((name) => withoutHost(name) === withoutHost(ours));
  return isSame ? ours + source.slice(theirs.length) : source;
}

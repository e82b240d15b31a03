import { resourceId } from '../../kubernetes/resource-id.js';
import { changedParts } from '../../tools/kustomize/images.js';
import { HASH_SUFFIX } from '../../tools/kustomize/precedence.js';
import { sameValue } from '../../yaml/equality.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { textOf, type YamlNode } from '../../yaml/node.js';
import { follow } from '../field.js';
import { asRefusal } from '../refusal.js';
import type { Subject } from '../source.js';
import type { Output } from './builds.js';

/** A field of an overlay's own build. A value is undefined where the field is absent. */
export interface OverlayField {
  readonly resource: YamlNode;
  /** Those by which the layers may know the resource. */
  readonly names: ReadonlySet<string>;
  readonly path: FieldPath;
  readonly before: string | undefined;
  readonly after: string | undefined;
  readonly secret: boolean;
}

/** What a deployment has in place of a field's new value. Undefined if it takes that value. */
export function keptValue(field: OverlayField, old: Output, next: Output): { value: string | undefined } | undefined {
  const { before = '', after } = field;
  const [was, now] = [old, next].map((output) => nodeAt(counterpartOf(field, output.documents), field.path));
  const value = textOf(now);
  // A variable in a name hides the field, and then only the whole output can tell.
  if (!was && !now && after !== undefined) return old.manifests === next.manifests ? { value } : undefined;
  if (value?.replaceAll('\n', '') === after?.replaceAll('\n', '')) return undefined;
  const isMoved = !sameValue(was, now);
  const last = field.path.at(-1);
  if (value !== undefined && after !== undefined && last?.type === 'key' && /image$/i.test(last.key)) {
    // A deployment may well have a registry of its own, and still take the tag.
    const differing = new Set(changedParts({ before: value, after }).map(([part]) => part));
    const parts = changedParts({ before, after }).filter(([, text]) => !text.includes('${'));
    if (parts.length > 0) return parts.some(([part]) => differing.has(part)) ? { value } : undefined;
    if (before === after && !differing.has('newTag') && !differing.has('digest')) return undefined;
  }
  return isMoved || (before === after && after.includes('${')) ? undefined : { value };
}

/** A deployment may give a resource another namespace, prefix and suffix. */
function counterpartOf({ resource, names }: OverlayField, documents: readonly Subject[]): Subject | undefined {
  const own = resourceId(resource);
  const ranked = documents.flatMap((subject) => {
    const id = resourceId(subject.node);
    if (!id || id.kind !== own?.kind || id.group !== own.group) return [];
    const name = (id.name ?? '').replace(HASH_SUFFIX, '');
    const added = Math.min(
      ...[...names].filter((each) => name.includes(each)).map((each) => name.length - each.length),
    );
    const distance = id.name === own.name ? -1 : added;
    return added === Infinity ? [] : { subject, distance: distance * 2 + Number(id.namespace !== own.namespace) };
  });
  return ranked.sort((a, b) => a.distance - b.distance)[0]?.subject;
}

function nodeAt(subject: Subject | undefined, path: FieldPath): YamlNode | undefined {
  try {
    const found = subject && follow(subject, path);
    return found?.missing.length === 0 ? found.position.node : undefined;
  } catch (error) {
    return void asRefusal(error);
  }
}

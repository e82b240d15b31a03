import { formatPointer } from '../../tools/kustomize/json-patch.js';
import { patchesOf } from '../../tools/kustomize/kustomization.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { blockLines, type Fragment } from '../../yaml/insert.js';
import { literalOf } from '../../yaml/literal.js';
import { textOf, valueAt } from '../../yaml/node.js';
import { follow } from '../field.js';
import { listIndentOf, nest } from '../insert-field.js';
import type { Operation } from '../operation.js';
import type { Subject } from '../source.js';
import { appending, type Candidate, inString, mapOf } from './candidate.js';
import type { Overlay, RenderedResource } from './overlay.js';

/** An operation on a rendered resource. `path` is `at` with list elements picked by key, as a merge patch does. */
export type RenderedOperation = Operation & { readonly path: FieldPath };

export function inInlinePatches(kustomization: Subject, find: (patch: Subject) => Candidate[]): Candidate[] {
  return patchesOf(kustomization.node)
    .reverse()
    .flatMap(({ inline }) => inString(kustomization, inline, find));
}

/**
 * A strategic merge patch, and then a JSON patch for the lists that Kustomize cannot merge, such as a custom resource's.
 * The name from before any prefix is tried first, as it survives a change of prefix.
 */
export function newPatches(
  { own: { kustomization } }: Overlay,
  rendered: RenderedResource,
  write: RenderedOperation,
): Candidate[] {
  const { id, names, resource } = rendered;
  const layout = { syntax: 'block', listIndent: listIndentOf(kustomization) } as const;
  const json = jsonPatch(resource, write);
  return [...names].reverse().flatMap((name) =>
    [...new Set([undefined, id.namespace])].flatMap((namespace) =>
      [mergePatch(rendered, name, write), json].map((patch) => {
        const target = mapOf({ kind: id.kind, name, namespace });
        return appending(kustomization, 'patches', mapOf({ target, patch: blockLines(patch, layout).join('\n') }));
      }),
    ),
  );
}

function mergePatch({ id, resource }: RenderedResource, name: string, write: RenderedOperation): Fragment {
  const { action, path } = write;
  const value: Fragment = write.action === 'remove' ? { type: 'null', text: 'null' } : write.value;
  const entriesOf = (map: Fragment | undefined): Map<string, Fragment> => (map instanceof Map ? map : mapOf({}));
  const body = entriesOf(action === 'append' ? nest(path.slice(0, -1), [value]) : nest(path, value));
  const metadata = new Map([...mapOf({ name }), ...entriesOf(body.get('metadata'))]);
  const apiVersion = textOf(valueAt(resource.node, 'apiVersion'));
  return new Map([...mapOf({ apiVersion, kind: id.kind, metadata }), ...body]).set('metadata', metadata);
}

/** It tests each element that it reaches by position, so that it fails loudly if the base is reordered. */
function jsonPatch(resource: Subject, write: RenderedOperation): Fragment {
  const { action, path, at } = write;
  const pointer = at.map((step) => (step.type === 'index' ? step.index : step.type === 'key' ? step.key : '-'));
  const tests = path.slice(0, at.length).flatMap((segment, depth) => {
    const key = segment.type === 'selector' ? segment.fields[0]?.[0] : undefined;
    if (key === undefined) return [];
    const known = valueAt(follow(resource, at.slice(0, depth + 1)).position.node, key);
    if (known?.type !== 'scalar') return [];
    return [mapOf({ op: 'test', path: formatPointer([...pointer.slice(0, depth + 1), key]), value: literalOf(known) })];
  });
  if (write.action === 'remove') return [...tests, mapOf({ op: action, path: formatPointer(pointer) })];
  const { value } = write;
  const op = action === 'set' || action === 'replace' ? 'replace' : 'add';
  return [...tests, mapOf({ op, path: formatPointer(action === 'append' ? [...pointer, '-'] : pointer), value })];
}

import { follow } from '../field.js';
import type { Operation } from '../operation.js';
import type { Subject } from '../source.js';
import { applying, type Candidate } from './candidate.js';
import { newLiteral } from './generators.js';
import { inPlaceEdits } from './in-place.js';
import { isAbout, type Overlay, type RenderedResource } from './overlay.js';
import { overrides } from './overrides.js';
import { inInlinePatches, newPatches, type RenderedOperation } from './patches.js';
import { resolveChange } from './rendered-change.js';

/** All ways to make an operation on a rendered resource, the smallest first. Some are in the files of other layers. */
export function candidatesFor(overlay: Overlay, rendered: RenderedResource, operation: RenderedOperation): Candidate[] {
  if (operation.action === 'set') {
    const change = resolveChange({ op: 'set', path: operation.at, value: operation.value }, rendered, overlay);
    return [...inPlaceEdits(overlay, change), ...overrides(overlay, change)];
  }
  const inDocument = (document: Subject): Candidate[] =>
    isAbout(document, rendered) ? [applying(document, () => relocated(operation, document))] : [];
  const existing = [
    ...overlay.layers
      .flatMap((layer) => [
        ...overlay.documents(layer, 'resource', rendered.id.kind),
        ...overlay.documents(layer, 'file'),
      ])
      .flatMap(inDocument),
    ...inInlinePatches(overlay.own.kustomization, inDocument),
  ];
  if (operation.action === 'remove')
    return operation.displaced ? [...existing, ...newPatches(overlay, rendered, operation)] : existing;
  const {
    path: [top, key, deeper],
    value,
  } = operation;
  const isData = rendered.id.kind === 'ConfigMap' && top?.type === 'key' && top.key === 'data' && !deeper;
  return [
    ...(isData && key?.type === 'key' && 'text' in value
      ? newLiteral(overlay, rendered, { key: key.key, text: value.text })
      : []),
    ...existing,
    ...newPatches(overlay, rendered, operation),
  ];
}

/** A patch holds only some of the elements, so they are picked by key there, and not by position. */
function relocated(operation: RenderedOperation, document: Subject): Operation {
  const { path } = operation;
  if (operation.action === 'append') return { ...operation, at: path.slice(0, -1) };
  if (operation.action === 'remove' || follow(document, path).missing.length === 0) return { ...operation, at: path };
  return { action: 'add', at: path, value: operation.value };
}

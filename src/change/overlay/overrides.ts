import { entriesProducing, parseImage, requiredParts } from '../../tools/kustomize/images.js';
import type { Segment } from '../../yaml/field-path.js';
import { stringLiteral } from '../../yaml/literal.js';
import type { Subject } from '../source.js';
import { appending, applying, type Candidate, mapOf } from './candidate.js';
import { newLiteral } from './generators.js';
import { completingEntry } from './images.js';
import { isAbout, type Overlay } from './overlay.js';
import { inInlinePatches, newPatches } from './patches.js';
import type { RenderedChange } from './rendered-change.js';

/** Ways to add an override to the overlay, the smallest first. */
export function overrides(overlay: Overlay, change: RenderedChange): Candidate[] {
  const { kustomization } = overlay.own;
  const { current, wanted, patchPath, data, field } = change;
  // The quotes that would keep a number a string are not in the rendered output.
  const value = current.type === 'string' && wanted.type !== 'null' ? stringLiteral(wanted.text) : wanted;
  const extend = (patch: Subject): Candidate[] =>
    isAbout(patch, change) ? [applying(patch, () => ({ action: 'add', at: patchPath, value }))] : [];
  const at = field.pointer.map((step): Segment =>
    typeof step === 'number' ? { type: 'index', index: step } : { type: 'key', key: step },
  );
  const scaled = change.isReplicas ? [...change.names].reverse() : [];
  return [
    ...imageOverrides(kustomization, change),
    ...(data ? newLiteral(overlay, change, data) : []),
    ...overlay.documents(overlay.own, 'file').flatMap(extend),
    ...inInlinePatches(kustomization, extend),
    ...scaled.map((name) => appending(kustomization, 'replicas', mapOf({ name, count: value }))),
    ...newPatches(overlay, change, { action: 'set', path: patchPath, at, value }),
  ];
}

function imageOverrides(kustomization: Subject, { image }: RenderedChange): Candidate[] {
  if (!image) return [];
  const added = mapOf({ name: parseImage(image.before).name, ...Object.fromEntries(requiredParts(image)) });
  return [
    ...entriesProducing(kustomization.node, image.before).map((entry) => completingEntry(kustomization, entry, image)),
    appending(kustomization, 'images', added),
  ];
}

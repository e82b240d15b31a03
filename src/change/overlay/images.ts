import { changedParts, type ImageChange, requiredParts } from '../../tools/kustomize/images.js';
import { stringLiteral } from '../../yaml/literal.js';
import { valueAt, type YamlNode } from '../../yaml/node.js';
import { applyOperations, type Operation } from '../operation.js';
import type { Subject } from '../source.js';
import { type Candidate, pathTo, setting } from './candidate.js';

/** Sets those of the changed parts that an entry of `images` has. */
export function updatingEntry(kustomization: Subject, entry: YamlNode, image: ImageChange): Candidate {
  const values = changedParts(image)
    .filter(([key]) => valueAt(entry, key))
    .map(([key, text]) => [pathTo(kustomization.node, entry, key), stringLiteral(text)] as const);
  return setting(kustomization, values, entry);
}

/** Like `updatingEntry`, and adds the parts that the entry lacks. */
export function completingEntry(kustomization: Subject, entry: YamlNode, image: ImageChange): Candidate {
  const operations = [
    ...changedParts(image).filter(([key]) => valueAt(entry, key)),
    ...requiredParts(image).filter(([key]) => !valueAt(entry, key)),
  ].map(([key, text]): Operation => ({
    action: valueAt(entry, key) ? 'set' : 'add',
    at: pathTo(kustomization.node, entry, key),
    value: stringLiteral(text),
  }));
  return { ...updatingEntry(kustomization, entry, image), apply: () => applyOperations(kustomization, operations) };
}

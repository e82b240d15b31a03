import { copyMask, type CopyMask } from '../../secrets/copies.js';
import { credentialsIn, secretValues } from '../../secrets/rendered.js';
import { textOf, type YamlNode } from '../../yaml/node.js';
import type { Output } from './builds.js';

const masks = new WeakMap<Output, CopyMask>();

/** Whether a rendered value has a secret of the same build, as an alias or a replacement copies it to any name. */
export function holdsCopy(output: Output, node: YamlNode): boolean {
  const renders = [output.manifests];
  const mask = masks.get(output) ?? copyMask(secretValues(renders, credentialsIn(renders)));
  masks.set(output, mask);
  const text = textOf(node) ?? '';
  return mask(text) !== text;
}

import { readRoots } from '../../kubernetes/members.js';
import type { YamlNode } from '../../yaml/node.js';

/** The documents in a text that is itself YAML, such as an inline patch or Helm values. Anything else has none. */
export function embeddedRoots(node: YamlNode | undefined): YamlNode[] {
  return (node?.type === 'scalar' ? readRoots(node.text) : undefined) ?? [];
}

// Which layer decides a rendered value, and by what.
import type { YamlNode } from '../../yaml/node.js';
import { affixesOf, patchesOf } from './kustomization.js';
import type { Layer } from './layers.js';

/** The hash that a generator appends to a name. */
export const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}$/;

/** A part of a layer that can set a field. */
export type Setter =
  | { readonly type: 'images' | 'replicas' | 'generators' }
  | { readonly type: 'inline-patch'; readonly text: YamlNode }
  | { readonly type: 'patch' | 'resource'; readonly file: string };

/** What is applied last, and so wins, comes first. All of a layer's setters win over the layers that it includes. */
export function settersOf({ reads }: Layer, kustomization: YamlNode): Setter[] {
  const files = (role: string, type: 'patch' | 'resource'): Setter[] =>
    reads.flatMap((read) => (read.role === role ? [{ type, file: read.path }] : [])).reverse();
  const inline = patchesOf(kustomization).flatMap(({ inline: text }): Setter[] =>
    text ? [{ type: 'inline-patch', text }] : [],
  );
  return [
    { type: 'images' },
    { type: 'replicas' },
    ...inline.reverse(),
    ...files('file', 'patch'),
    { type: 'generators' },
    ...files('resource', 'resource'),
  ];
}

/** The names by which the layers may know a rendered resource: with and without each prefix, suffix and hash. */
export function earlierNames(rendered: string, kustomizations: readonly YamlNode[]): Set<string> {
  const affixes = kustomizations.map(affixesOf);
  const names = new Set([rendered, rendered.replace(HASH_SUFFIX, '')]);
  for (const name of names) {
    for (const { prefix, suffix } of affixes) {
      if (name.startsWith(prefix) && name.endsWith(suffix))
        names.add(name.slice(prefix.length, name.length - suffix.length) || name);
    }
  }
  return names;
}

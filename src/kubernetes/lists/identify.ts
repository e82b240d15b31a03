import { type FieldPath, lastKey } from '../../yaml/field-path.js';
import { valueAt, type YamlNode } from '../../yaml/node.js';
import { byAnyOf, byResource, byText, type Identify, type Identity } from './identity.js';
import { knownIdentities } from './known-keys.js';
import type { ListPlace, ListRules } from './rules.js';

/**
 * The identity of each element, for each version of one list: by the configured key, else by the first built-in one
 * that every element has. Undefined for a list without a key. Keys may repeat within a version.
 */
export function identifyElements(
  versions: readonly (readonly YamlNode[])[],
  place: ListPlace,
  rules: ListRules,
): Identity[][] | undefined {
  for (const identify of candidates(versions, place, rules)) {
    if (!versions.every(([first]) => !first || identify(first))) continue;
    const identities = versions.map((elements) => elements.map((element) => identify(element) ?? byAlias(element)));
    if (identities.every((all): all is Identity[] => all.every((identity) => identity !== undefined)))
      return identities;
  }
  return undefined;
}

function candidates(versions: readonly (readonly YamlNode[])[], place: ListPlace, rules: ListRules): Identify[] {
  const configured = configuredIdentities(place, rules);
  if (configured) return configured;
  if (holdsResources(place)) return [byResource];
  if (isCommandLine(place.path)) return [];
  const lone =
    /^(containers|initContainers)$/.test(lastKey(place.path)) &&
    versions.every((elements) => elements.length <= 1) &&
    versions.flat().some((container) => !valueAt(container, 'name'));
  return lone ? [() => ({ key: 'container' })] : knownIdentities(place);
}

/** None for a list that is configured to have no key, and undefined where no rule says. */
export function configuredIdentities(place: ListPlace, rules: ListRules): Identify[] | undefined {
  const fields = rules.keyAt(place);
  return fields && (fields.length === 0 ? [] : [fields[0] === '.' ? byText() : byAnyOf(fields)]);
}

function byAlias(element: YamlNode): Identity | undefined {
  return element.type === 'alias' ? { key: `*${element.name}` } : undefined;
}

/** The items of a `kind: List`, which count as documents. */
export function holdsResources({ kind, path }: ListPlace): boolean {
  return path.length === 1 && lastKey(path) === 'items' && (kind?.endsWith('List') ?? false);
}

/** The words of a command depend on each other, so two sides' changes to them never merge. */
export function isCommandLine(path: FieldPath): boolean {
  return /^(args|command)$/.test(lastKey(path));
}

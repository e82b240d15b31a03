import { stringify } from 'yaml';
import { isCustomGroup } from '../kubernetes/field-changes.js';
import { documentsOf, metadataValues, resourcesOf } from '../kubernetes/manifests.js';
import type { Resource } from '../kubernetes/resources.js';
import { kubernetesValue, type Value, valueOf } from '../kubernetes/values.js';
import type { YamlNode } from '../yaml/node.js';
import { maskAll } from './mask-text.js';
import { MASK, mayHoldSecrets, secretNodes } from './nodes.js';

/** A shorter value, such as a port or `admin`, stands in other resources by chance more often than as a copy. */
const LEAST_COPIED = 6;
const FREE_TEXT = /^(value|args|command|annotations|labels|data|binaryData)$/;

/** The values of the Secrets in some renders, which a chart or a replacement may have copied to other resources. */
export function secretValues(renders: readonly string[]): Set<string> {
  const documents = renders.filter(mayHoldSecrets).flatMap(documentsOf).filter(mayHoldSecrets);
  const values = resourcesOf(documents).flatMap(({ node }) =>
    [...secretNodes(node)].flatMap((secret) => (secret.type === 'scalar' ? secret.text : [])),
  );
  if (values.length === 0) return new Set();
  const named = new Set(
    renders.flatMap((text) => [...metadataValues(text, 'name'), ...metadataValues(text, 'namespace')]),
  );
  const spellings = values.flatMap((value) => [
    value,
    Buffer.from(value, 'base64').toString(),
    Buffer.from(value).toString('base64'),
  ]);
  return new Set(
    spellings
      .map((text) => text.trim())
      .filter((text) => text.length >= LEAST_COPIED && !text.includes('\ufffd') && !named.has(text)),
  );
}

/** A part of a resource as a report may show it. `keys` lead to it. An image's name is never taken for a copy. */
export function shownValue(
  node: YamlNode,
  keys: readonly string[],
  secrets: ReadonlySet<YamlNode>,
  copies: ReadonlySet<string>,
): Value {
  return valueOf(
    node,
    (scalar, way) => {
      if (secrets.has(scalar)) return MASK;
      const masked = way.at(-1) === 'image' ? scalar.text : maskAll(scalar.text, copies);
      return masked === scalar.text ? kubernetesValue(scalar) : masked;
    },
    keys,
  );
}

/** Manifests for a checker: valid, and without secret values. A document that holds none stays as it was rendered. */
export function publishable(manifests: string, others: readonly string[] = []): string {
  const copies = new Set([...secretValues([manifests]), ...others]);
  if (copies.size === 0 && !mayHoldSecrets(manifests)) return manifests;
  // A renderer may fold or escape a copy, so its longest word is what to look for.
  const words = [...copies].map((copy) => copy.split(/[^\w+/=-]+/).reduce((a, b) => (b.length > a.length ? b : a)));
  return documentsOf(manifests)
    .flatMap((document) =>
      mayHoldSecrets(document) || words.some((word) => document.includes(word))
        ? resourcesOf([document]).map((resource) =>
            stringify(forChecker(resource, copies), { version: '1.1', lineWidth: 0 }),
          )
        : document,
    )
    .join('---\n');
}

/** Copies are masked only in free text. Else a Secret that holds `SYS_ADMIN` would hide that capability from a policy. */
function forChecker({ id, node }: Resource, copies: ReadonlySet<string>): Value {
  const secrets = secretNodes(node);
  return valueOf(node, (scalar, keys) => {
    if (secrets.has(scalar)) return keys.at(-2) === 'data' ? Buffer.from(MASK).toString('base64') : MASK;
    const isFree =
      keys.length > 1 &&
      keys.at(-1) !== 'image' &&
      (isCustomGroup(id.group) || keys.some((key) => FREE_TEXT.test(key)));
    const masked = isFree ? maskAll(scalar.text, copies) : scalar.text;
    return masked === scalar.text ? kubernetesValue(scalar) : masked;
  });
}

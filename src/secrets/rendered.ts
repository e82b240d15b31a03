import { stringify } from 'yaml';
import { isCustomGroup } from '../kubernetes/field-changes.js';
import { documentsOf, metadataValues, resourcesOf } from '../kubernetes/manifests.js';
import type { Resource } from '../kubernetes/resources.js';
import { kubernetesValue, type Value, valueOf } from '../kubernetes/values.js';
import { type FieldPath, formatFieldPath } from '../yaml/field-path.js';
import type { YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { copyMask, type CopyMask } from './copies.js';
import { mayHoldCredentials } from './credential-text.js';
import { credentialValues, hiddenSpans, Masking, withoutCredentials } from './masking.js';
import { MASK, mayHoldSecrets, secretNodes } from './nodes.js';

/** A shorter value, such as a port or `admin`, stands in other resources by chance more often than as a copy. */
const LEAST_COPIED = 6;
const FREE_TEXT = /^(value|args|command|annotations|labels|data|binaryData)$/;

/** The credentials in some YAML texts. A plain word, such as `postgres`, is left out: it is a name in most places. */
export function credentialsIn(texts: readonly string[]): string[] {
  const roots = texts.filter(mayHoldCredentials).flatMap(parseDocuments);
  return roots.flatMap(({ root }) => credentialValues(root)).filter((value) => !/^([a-z]{0,11}|\d{0,7})$/.test(value));
}

/** The values of the Secrets in some renders, and `credentials`: a chart or a replacement may have copied any of them. */
export function secretValues(renders: readonly string[], credentials: readonly string[] = []): Set<string> {
  const documents = renders.filter(mayHoldSecrets).flatMap(documentsOf).filter(mayHoldSecrets);
  const values = resourcesOf(documents).flatMap(({ node }) =>
    [...secretNodes(node)].flatMap((secret) => (secret.type === 'scalar' ? secret.text : [])),
  );
  if (values.length + credentials.length === 0) return new Set();
  const named = new Set(
    renders.flatMap((text) => [...metadataValues(text, 'name'), ...metadataValues(text, 'namespace')]),
  );
  const whole = values.flatMap((value) => [value, Buffer.from(value, 'base64').toString()]);
  const parts = whole.flatMap((text) => hiddenSpans(text).map(({ start, end }) => text.slice(start, end)));
  return new Set(
    [...whole, ...parts, ...values.map((value) => Buffer.from(value).toString('base64')), ...credentials]
      .map((text) => text.trim())
      .filter((text) => text.length >= LEAST_COPIED && !text.includes('\ufffd') && !named.has(text)),
  );
}

/** A part of a resource as a report may show it. `keys` lead to it. An image's name is never taken for a copy. */
export function shownValue(node: YamlNode, keys: readonly string[], masking: Masking, maskCopies: CopyMask): Value {
  return valueOf(
    node,
    (scalar, way) => {
      if (masking.hidesWhole(scalar)) return MASK;
      const masked = withoutCredentials(way.at(-1) === 'image' ? scalar.text : maskCopies(scalar.text));
      return masked === scalar.text ? kubernetesValue(scalar) : masked;
    },
    keys,
  );
}

/** A secret may also be what a list's element is known by. */
export function shownPath(path: FieldPath, maskCopies: CopyMask): string {
  const shown = path.map((segment) =>
    segment.type === 'selector'
      ? { ...segment, fields: segment.fields.map(([key, text]) => [key, withoutCredentials(text)] as const) }
      : segment,
  );
  return maskCopies(formatFieldPath(shown));
}

/** Manifests for a checker: valid, and without secret values. A document that holds none stays as it was rendered. */
export function publishable(manifests: string, credentials: readonly string[], handed: readonly string[] = []): string {
  const documents = documentsOf(manifests);
  const copies = [...secretValues([manifests], [...credentials, ...credentialsIn(documents)]), ...handed];
  const maskCopies = copyMask(copies);
  // A renderer may fold or escape a copy, so its longest word is what to look for.
  const words = copies.map((copy) => copy.split(/[^\w+/=-]+/).reduce((a, b) => (b.length > a.length ? b : a)));
  const shown = documents.map((document) => {
    const mayCopy = words.some((word) => document.includes(word)) || maskCopies(document) !== document;
    if (!mayCopy && !mayHoldSecrets(document) && !mayHoldCredentials(document)) return document;
    const masked = resourcesOf([document]).map((resource) => forChecker(resource, maskCopies));
    if (!masked.some(({ isMasked }) => isMasked)) return document;
    return masked.map(({ value }) => stringify(value, { version: '1.1', lineWidth: 0 })).join('---\n');
  });
  return shown.every((document, index) => document === documents[index]) ? manifests : shown.join('---\n');
}

/** Copies are masked only in free text. Else a Secret that holds `SYS_ADMIN` would hide that capability from a policy. */
function forChecker({ id, node }: Resource, maskCopies: CopyMask): { value: Value; isMasked: boolean } {
  const masking = new Masking([node]);
  let isMasked = false;
  const value = valueOf(node, (scalar, keys) => {
    const isFree =
      keys.length > 1 &&
      keys.at(-1) !== 'image' &&
      (isCustomGroup(id.group) || keys.some((key) => FREE_TEXT.test(key)));
    const free = (): string => withoutCredentials(isFree ? maskCopies(scalar.text) : scalar.text);
    const masked = masking.hidesWhole(scalar) ? MASK : free();
    if (masked === scalar.text) return kubernetesValue(scalar);
    isMasked = true;
    const isBase64 = keys.at(-2) === 'binaryData' || (keys.at(-2) === 'data' && masking.isInSecret(scalar));
    return isBase64 ? Buffer.from(MASK).toString('base64') : masked;
  });
  return { value, isMasked };
}

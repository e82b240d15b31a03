// The secret values that a repository holds in plain text. Unlike masking, this reports only what is certain.
import { groupBy } from '../text/multimap.js';
import { nameOf } from '../tree/paths.js';
import { readDocuments } from '../yaml/documents.js';
import { dealias, isMergeKey, itemsOf, mergedMaps, textOf, valueAt, walk, type YamlNode } from '../yaml/node.js';
import { passwordsInUrls } from './credential-text.js';
import { CREDENTIAL_VARIABLE, namesCredential } from './credentials.js';
import { isEncrypted } from './encryption.js';
import { mayHoldSecrets } from './nodes.js';
import { embedsSecret, isDirective, type SecretField, secretFieldsOf, targetKind } from './places.js';
import { givesAway, isCredentialVariable } from './plaintext.js';

interface KeyValue {
  readonly key: string;
  /** Never shown. */
  readonly value: string;
  readonly node: YamlNode;
}

export interface Leak extends KeyValue {
  /** Such as `Secret "db"`. */
  readonly label: string;
}

const MOST_NESTING = 3;
const ARGO_LABEL = 'argocd.argoproj.io/secret-type';

/** A cheap test. When it is false, `leaksIn` finds nothing. */
export function mayLeak(text: string): boolean {
  return mayHoldSecrets(text) || CREDENTIAL_VARIABLE.test(text) || passwordsInUrls(text).length > 0;
}

/** `templated` says that the document is a template, whose actions were replaced by variables. */
export function leaksIn(root: YamlNode, templated: boolean, depth = 0): Leak[] {
  const leaks: Leak[][] = [];
  const isObject = valueAt(root, 'apiVersion') !== undefined;
  walk(root, (node) => {
    if (node.type === 'scalar' && depth < MOST_NESTING && embedsSecret(node.text)) {
      const inner = readDocuments(node.text).roots.filter(({ type }) => type !== 'scalar');
      leaks.push(inner.flatMap((each) => leaksIn(each, templated, depth + 1)).map((leak) => ({ ...leak, node })));
    }
    if (node.type !== 'map') return;
    for (const [owner, fields] of groupBy(secretFieldsOf(node), (field) => field.owner))
      leaks.push(leaksOf(owner, fields, templated));
    const literals = itemsOf(valueAt(node, 'configMapGenerator')).map((each) => valueAt(each, 'literals'));
    leaks.push(credentialsAmong(literals.flatMap(literalsOf), 'ConfigMap generator'));
    if (isObject) leaks.push(inVariables(node));
  });
  return leaks.flat();
}

/** Whether a document that does not parse looks like a Secret with values in plain text. */
export function looksLikePlainSecret(text: string): boolean {
  return /^kind: *["']?Secret\b/m.test(text) && /^(data|stringData)\b/m.test(text) && !isEncrypted(text);
}

/** The leaks in a file that a secret generator reads, each as `key=value`. */
export function leaksInFile(file: string, text: string): string[] {
  if (isEncrypted(text)) return [];
  const lines = text.split(/\r?\n/).filter((line) => !/^\s*(#|$)/.test(line));
  const isEnvFile = /env|\.properties$/i.test(nameOf(file)) && lines.every((line) => /^[\w.-]+(=|$)/.test(line));
  const entries = isEnvFile ? lines.map((line) => line.split(/=(.*)/)) : [[nameOf(file), text]];
  return entries.flatMap(([key = '', value = '']) => (givesAway(key, value) ? `${key}=${value}` : []));
}

function leaksOf(owner: YamlNode, fields: readonly SecretField[], templated: boolean): Leak[] {
  const isSecret = fields.some(({ form }) => form === 'base64');
  // Other things have the kind Secret too, such as a reference to one, and other groups have their own.
  if (isSecret && (!valueAt(owner, 'metadata') || textOf(valueAt(owner, 'apiVersion'))?.includes('/'))) return [];
  const entries = fields.flatMap((field) => valuesOf(field).map((entry) => ({ label: field.label, ...entry })));
  // Where some values are encrypted or filled in, the rest are meant to be read, unless they have a credential's name.
  const isSelective = isSecret && (templated || entries.some(({ value }) => isEncrypted(value)));
  const isArgo = ['metadata', 'options'].some((key) => valueAt(owner, key, 'labels', ARGO_LABEL));
  return entries.filter(({ key, value }) => givesAway(key, value, isArgo) && (!isSelective || namesCredential(key)));
}

function valuesOf({ owner, form, node, key = '' }: SecretField): KeyValue[] {
  if (form === 'yaml') return node && targetKind(valueAt(owner, 'target')) === 'Secret' ? inPatch(node) : [];
  if (form === 'map') return scalarsOf(node);
  if (form === 'base64') return scalarsOf(node).map((entry) => ({ ...entry, value: decoded(entry.value) }));
  if (form === 'literals') return literalsOf(node);
  return form === 'value' && node ? [{ key, value: textOf(node) ?? '', node }] : [];
}

/** What an inline JSON patch puts in a Secret's `data`. Any other patch shows by itself that it is for a Secret. */
function inPatch(node: YamlNode): KeyValue[] {
  return itemsOf(readDocuments(textOf(node) ?? '').roots[0]).flatMap((operation) => {
    const [path, key] = /^\/data(?:\/(.*))?$/s.exec(textOf(valueAt(operation, 'path')) ?? '') ?? [];
    const value = path === undefined ? undefined : valueAt(operation, 'value');
    const entries = key === undefined ? scalarsOf(value) : [{ key, value: textOf(value) ?? '' }];
    return entries.map((entry) => ({ key: entry.key, value: decoded(entry.value), node }));
  });
}

function literalsOf(list: YamlNode | undefined): KeyValue[] {
  return itemsOf(list).flatMap((node) => {
    const [, key, value = ''] = /^([^=]*)=["']?(.*?)["']?$/s.exec(textOf(node) ?? '') ?? [];
    return key === undefined ? [] : { key, value, node };
  });
}

/** The environment variables of a container or a ConfigMap. */
function inVariables(map: YamlNode): Leak[] {
  const env = valueAt(map, 'env');
  const listed = itemsOf(env).flatMap((variable) => {
    const [key, node] = [textOf(valueAt(variable, 'name')), valueAt(variable, 'value')];
    return key !== undefined && node?.type === 'scalar' ? { key, value: node.text, node } : [];
  });
  const isConfigMap = textOf(valueAt(map, 'kind')) === 'ConfigMap';
  const variables = [...listed, ...scalarsOf(env), ...(isConfigMap ? scalarsOf(valueAt(map, 'data')) : [])];
  return credentialsAmong(variables, isConfigMap ? 'ConfigMap' : 'container');
}

function credentialsAmong(variables: readonly KeyValue[], label: string): Leak[] {
  return variables.filter(({ key, value }) => isCredentialVariable(key, value)).map((entry) => ({ label, ...entry }));
}

/** Every scalar that is written in a map, also one that a later key overrides. */
function scalarsOf(map: YamlNode | undefined): KeyValue[] {
  if (map?.type !== 'map') return [];
  return [map, ...mergedMaps(map)].flatMap(({ pairs }) =>
    pairs.flatMap(({ key, value }) => {
      const node = dealias(value);
      if (isMergeKey(key) || isDirective(key) || node?.type !== 'scalar') return [];
      const isNull = node.style === 'plain' && /^(~|null)$/.test(node.text);
      return isNull ? [] : { key: textOf(key) ?? '', value: node.text, node: key };
    }),
  );
}

function decoded(value: string): string {
  return /^[A-Za-z\d+/=\s]+$/.test(value) ? Buffer.from(value, 'base64').toString() : value;
}

import { quote } from '../../../text/phrases.js';
import { readDocuments } from '../../../yaml/documents.js';
import { dealias, isMergeKey, itemsOf, mergedMaps, textOf, valueAt, walk, type YamlNode } from '../../../yaml/node.js';
import type { Manifest } from '../manifests.js';
import {
  isArgoSetting,
  isCredentialVariable,
  isEncrypted,
  isPlaintext,
  isSecretlessEntry,
  namesCredential,
} from './values.js';

export interface Leak {
  /** Such as `Secret "db"`. */
  readonly holder: string;
  readonly key: string;
  /** Never shown. */
  readonly value: string;
  readonly node: YamlNode;
}

/** In every document that `leaksIn` can find something in. */
export const LEAK_MARK =
  /Secret\b|[sS]ecretGenerator|SecretList|stringData|PASS(WORD|WD|PHRASE)|TOKEN|KEY\b|SECRET|:\/\/[^\s/:@]*:[^\s/@]+@/;

const MOST_NESTING = 3;

/** The secret values that a document holds in plain text. */
export function leaksIn(root: YamlNode, { templated }: Pick<Manifest, 'templated'>, depth = 0): Leak[] {
  const leaks: Leak[][] = [];
  const isObject = valueAt(root, 'apiVersion') !== undefined;
  walk(root, (node) => {
    if (node.type === 'scalar' && depth < MOST_NESTING && /kind["']? *: *["']?Secret\b|\/stringData/.test(node.text)) {
      const inner = readDocuments(node.text).roots.filter(({ type }) => type !== 'scalar');
      leaks.push(inner.flatMap((each) => leaksIn(each, { templated }, depth + 1)).map((leak) => ({ ...leak, node })));
    }
    if (node.type !== 'map') return;
    const kind = textOf(valueAt(node, 'kind'));
    const secrets = kind === 'SecretList' ? itemsOf(valueAt(node, 'items')) : kind === 'Secret' ? [node] : [];
    leaks.push(secrets.flatMap((secret) => inSecret(secret, templated)));
    leaks.push(generatorsIn(node).flatMap(inLiterals), inOperation(node), inConfigMapGenerators(node));
    if (isObject) leaks.push(inVariables(node, kind));
  });
  return leaks.flat();
}

/** The secret generators that a map is, or lists. */
export function generatorsIn(map: YamlNode): YamlNode[] {
  return textOf(valueAt(map, 'kind')) === 'SecretGenerator' ? [map] : itemsOf(valueAt(map, 'secretGenerator'));
}

export function generatorLabel(generator: YamlNode): string {
  return `secret generator ${quote(textOf(valueAt(generator, 'name') ?? valueAt(generator, 'metadata', 'name')) ?? '')}`;
}

/** Whether one entry of a Secret is a leak. */
export function givesAway(key: string, value: string, isArgo = false): boolean {
  return isPlaintext(value) && !isSecretlessEntry(key, value) && !(isArgo && isArgoSetting(key, value));
}

function inSecret(secret: YamlNode, templated: boolean): Leak[] {
  // Other things have the kind Secret too, such as a reference to one, and other groups have their own.
  if (!valueAt(secret, 'metadata') || textOf(valueAt(secret, 'apiVersion'))?.includes('/')) return [];
  const holder = `Secret ${quote(textOf(valueAt(secret, 'metadata', 'name')) ?? '')}`;
  const entries = [
    ...entriesOf(valueAt(secret, 'stringData')),
    ...entriesOf(valueAt(secret, 'data')).map((entry) => ({ ...entry, value: decoded(entry.value) })),
  ];
  // Where some values are encrypted or filled in, those that were left are meant to be read, unless their name says no.
  const isSelective = templated || entries.some(({ value }) => isEncrypted(value));
  const isArgo = valueAt(secret, 'metadata', 'labels', 'argocd.argoproj.io/secret-type') !== undefined;
  return entries
    .filter(({ key, value }) => givesAway(key, value, isArgo))
    .filter(({ key }) => !isSelective || namesCredential(key))
    .map((entry) => ({ holder, ...entry }));
}

function inLiterals(generator: YamlNode): Leak[] {
  const isArgo = valueAt(generator, 'options', 'labels', 'argocd.argoproj.io/secret-type') !== undefined;
  return literalsOf(generator)
    .filter(({ key, value }) => givesAway(key, value, isArgo))
    .map((entry) => ({ holder: generatorLabel(generator), ...entry }));
}

function inConfigMapGenerators(map: YamlNode): Leak[] {
  return itemsOf(valueAt(map, 'configMapGenerator'))
    .flatMap(literalsOf)
    .filter(({ key, value }) => isCredentialVariable(key, value))
    .map((entry) => ({ holder: 'ConfigMap generator', ...entry }));
}

function literalsOf(generator: YamlNode): Omit<Leak, 'holder'>[] {
  return itemsOf(valueAt(generator, 'literals')).flatMap((node) => {
    const [, key, value = ''] = /^([^=]*)=["']?(.*?)["']?$/s.exec(textOf(node) ?? '') ?? [];
    return key === undefined ? [] : { key, value, node };
  });
}

/** A JSON patch names no kind, but only a Secret has this field. */
function inOperation(operation: YamlNode): Leak[] {
  const [path, key] = /^\/stringData(?:\/(.+))?$/.exec(textOf(valueAt(operation, 'path')) ?? '') ?? [];
  const node = path === undefined ? undefined : valueAt(operation, 'value');
  const entries = node && key !== undefined ? [{ key, value: textOf(node) ?? '', node }] : entriesOf(node);
  return entries.filter((entry) => givesAway(entry.key, entry.value)).map((entry) => ({ holder: 'patch', ...entry }));
}

/** Environment variables, in a container or a ConfigMap, whose names are those of credentials. */
function inVariables(map: YamlNode, kind: string | undefined): Leak[] {
  const env = valueAt(map, 'env');
  const listed = itemsOf(env).flatMap((variable) => {
    const [key, node] = [textOf(valueAt(variable, 'name')), valueAt(variable, 'value')];
    return key !== undefined && node?.type === 'scalar' ? { key, value: node.text, node } : [];
  });
  return [...listed, ...entriesOf(env), ...(kind === 'ConfigMap' ? entriesOf(valueAt(map, 'data')) : [])]
    .filter(({ key, value }) => isCredentialVariable(key, value))
    .map((entry) => ({ holder: kind === 'ConfigMap' ? kind : 'container', ...entry }));
}

function entriesOf(map: YamlNode | undefined): Omit<Leak, 'holder'>[] {
  if (map?.type !== 'map') return [];
  return [map, ...mergedMaps(map)].flatMap(({ pairs }) =>
    pairs.flatMap(({ key, value }) => {
      const node = dealias(value);
      if (isMergeKey(key) || node?.type !== 'scalar') return [];
      const isNull = node.style === 'plain' && /^(~|null)$/.test(node.text);
      return isNull ? [] : { key: textOf(key) ?? '', value: node.text, node: key };
    }),
  );
}

function decoded(value: string): string {
  return /^[A-Za-z\d+/=\s]+$/.test(value) ? Buffer.from(value, 'base64').toString() : value;
}

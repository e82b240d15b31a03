// The scalars of a document that stand under a credential's name.
import { dealias, entriesOf, itemsOf, textOf, valueAt, walk, type YamlMap, type YamlNode } from '../yaml/node.js';
import {
  type Certainty,
  groupsSettings,
  NAME_TESTS,
  namesCredentials,
  namesSecretReference,
  wordsOf,
} from './credentials.js';
import { curlLogins } from './curl.js';

/** In a map of secrets, these describe one. */
const DESCRIBES = /(name|path|type|namespace|kind|version|ref)$|^(key|property|labels|annotations|metadata)$/i;

/** Under a credential's name, these say where it comes from or how it is made and used. */
const SETTING =
  /(from|file|dir|url|uri|endpoint|host|port|length|size|seconds|ttl|duration|interval|period|timeout|lifetime|policy|mode|method|format|encoding|algorithm|audiences?|issuer|scopes?|roles?|prefix|header|field|source|provider|user|email|env|enabled|required|[_.-]id)$|^(id|if|copy|items|secret|expir.*|min.*|max.*|generate|create|vault|store|description)$/i;
/** A map with one of these is a schema, or the values of a workload that is called `refresh-token`. */
const NO_CREDENTIAL = [
  'properties',
  'x-kubernetes-preserve-unknown-fields',
  'containers',
  'image',
  'replicas',
  'resources',
  'schedule',
];

/** Whatever their values are. An alias gives its anchor's node. */
export function credentialNodes(root: YamlNode | undefined, certainty: Certainty, visit = walk): Set<YamlNode> {
  const found = new Set<YamlNode>();
  if (!root) return found;
  const keys = new Set<YamlNode>();
  visit(root, (node) => {
    if (node.type === 'scalar') return;
    for (const key of keysInSecret(valueAt(node, 'envSecrets'))) keys.add(key);
    const values = node.type === 'map' ? inMap(node, certainty) : afterFlags(itemsOf(node), certainty);
    for (const value of [...values, ...curlLogins(node)]) if (value?.type === 'scalar') found.add(value);
  });
  for (const key of keys) found.delete(key);
  return found;
}

/** `DB_PASS: db-pass` names the key in a Secret that the variable is read from. */
function keysInSecret(variables: YamlNode | undefined): YamlNode[] {
  return [...entriesOf(variables)].flatMap(([name, value]) =>
    name.includes('_') && textOf(value) === name.toLowerCase().replaceAll('_', '-') ? value : [],
  );
}

/** `password: x`, `password: {value: x}`, `{name: PASSWORD, value: x}`, and a JSON patch whose path ends so. */
function inMap(map: YamlMap, certainty: Certainty): (YamlNode | undefined)[] {
  const isCredentialName = NAME_TESTS[certainty];
  return map.pairs.flatMap(({ key, value: written }) => {
    const [name, value] = [textOf(key) ?? '', dealias(written)];
    if (name === 'value') return namesOf(map).some(isCredentialName) ? value : [];
    if (name === 'id-token' && /^(read|write|none)$/.test(textOf(value) ?? '')) return [];
    if (isCredentialName(name) && !pointsAtSecret(name, map))
      return [
        value,
        valueAt(value, 'value'),
        ...itemsOf(value),
        ...dataOf(value),
        ...(groupsSettings(name) ? [] : variantsOf(value)),
      ];
    if (!namesCredentials(name) || certainty === 'certain') return [];
    // A plain list under `secrets` names them.
    return [...(name === 'secrets' ? [] : itemsOf(value)), ...valuesBelow(value)];
  });
}

/** `password: {prod: x}` has one for each environment or user. */
function variantsOf(node: YamlNode | undefined): (YamlNode | undefined)[] {
  const isSchema = /^(string|object|array|integer|number|boolean)$/.test(textOf(valueAt(node, 'type')) ?? '');
  if (isSchema || NO_CREDENTIAL.some((key) => valueAt(node, key))) return [];
  return valuesBelow(node, (name) => SETTING.test(wordsOf(name)));
}

/** A chart makes a Secret of `secret: {data: …}`. */
function dataOf(node: YamlNode | undefined): YamlNode[] {
  return ['data', 'stringData'].flatMap((key) => [...entriesOf(valueAt(node, key)).values()]);
}

/** A Helm parameter's name is a whole path, as a JSON patch's is. */
function namesOf(map: YamlMap): string[] {
  return ['name', 'key', 'path'].flatMap((key) => textOf(valueAt(map, key))?.split('/').at(-1) ?? []);
}

/** `secret` beside `key` is a Secret's name, and `secretKey` beside a reference is a key in that Secret. */
function pointsAtSecret(name: string, map: YamlMap): boolean {
  if (name === 'secret') return valueAt(map, 'key') !== undefined;
  if (name !== 'secretKey' || valueAt(map, 'accessKey')) return false;
  return [...entriesOf(map)].some(
    ([key, value]) => namesSecretReference(key) && !/^(null|~|false|)$/.test(textOf(value) ?? 'a map'),
  );
}

function valuesBelow(node: YamlNode | undefined, skips?: (name: string) => boolean): (YamlNode | undefined)[] {
  if (node?.type === 'list') return node.items.flatMap((item) => [skips && dealias(item), ...valuesBelow(item, skips)]);
  if (node?.type !== 'map') return [];
  return node.pairs.flatMap(({ key, value }) => {
    const name = textOf(key) ?? '';
    const isSetting = DESCRIBES.test(name) || namesSecretReference(name) || pointsAtSecret(name, node);
    return isSetting || skips?.(name) ? [] : [dealias(value), ...valuesBelow(value, skips)];
  });
}

/** `[--password, x]`. */
function afterFlags(words: readonly YamlNode[], certainty: Certainty): YamlNode[] {
  return words.filter((word, index) => {
    const flag = textOf(words[index - 1]) ?? '';
    return /^--?[\w.-]+$/.test(flag) && NAME_TESTS[certainty](flag) && !textOf(word)?.startsWith('-');
  });
}

// The scalars of a document that stand under a credential's name.
import { dealias, entriesOf, itemsOf, textOf, valueAt, walk, type YamlMap, type YamlNode } from '../yaml/node.js';
import { mayNameCredential, namesCredentials, namesSecretReference } from './credentials.js';

/** In a map of secrets, these describe one. */
const DESCRIBES = /(name|path|type|namespace|kind|version|ref)$|^(key|property|labels|annotations|metadata)$/i;

/** Whatever their values are. An alias gives its anchor's node. */
export function credentialNodes(
  root: YamlNode | undefined,
  isCredentialName = mayNameCredential,
  visit = walk,
): Set<YamlNode> {
  const found = new Set<YamlNode>();
  if (!root) return found;
  const keys = new Set<YamlNode>();
  visit(root, (node) => {
    if (node.type === 'scalar') return;
    for (const key of keysInSecret(valueAt(node, 'envSecrets'))) keys.add(key);
    const values = node.type === 'map' ? inMap(node, isCredentialName) : afterFlags(itemsOf(node), isCredentialName);
    for (const value of values) if (value?.type === 'scalar') found.add(value);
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
function inMap(map: YamlMap, isCredentialName: (name: string) => boolean): (YamlNode | undefined)[] {
  return map.pairs.flatMap(({ key, value: written }) => {
    const [name, value] = [textOf(key) ?? '', dealias(written)];
    if (name === 'value') return namesOf(map).some(isCredentialName) ? value : [];
    if (name === 'id-token' && /^(read|write|none)$/.test(textOf(value) ?? '')) return [];
    if (isCredentialName(name) && !pointsAtSecret(name, map))
      return [value, valueAt(value, 'value'), ...itemsOf(value), ...dataOf(value)];
    if (!namesCredentials(name) || isCredentialName !== mayNameCredential) return [];
    // A plain list under `secrets` names them.
    return [...(name === 'secrets' ? [] : itemsOf(value)), ...valuesBelow(value)];
  });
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

function valuesBelow(node: YamlNode | undefined): (YamlNode | undefined)[] {
  if (node?.type === 'list') return node.items.flatMap(valuesBelow);
  if (node?.type !== 'map') return [];
  return node.pairs.flatMap(({ key, value }) => {
    const name = textOf(key) ?? '';
    const isSetting = DESCRIBES.test(name) || namesSecretReference(name) || pointsAtSecret(name, node);
    return isSetting ? [] : [dealias(value), ...valuesBelow(value)];
  });
}

/** `[--password, x]`. */
function afterFlags(words: readonly YamlNode[], isCredentialName: (name: string) => boolean): YamlNode[] {
  return words.filter((word, index) => {
    const flag = textOf(words[index - 1]) ?? '';
    return /^--?[\w.-]+$/.test(flag) && isCredentialName(flag) && !textOf(word)?.startsWith('-');
  });
}

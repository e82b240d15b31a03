// Tells without a key whether sops can still decrypt a file. Its MAC is a hash of the values of all documents in order,
// or with `mac_only_encrypted` of the encrypted ones, so it holds only for the values that it was written with.
import { fingerprint, scalarFingerprint } from '../yaml/equality.js';
import { entriesOf, itemsOf, stringNode, textOf, valueAt, type YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { isNull } from '../yaml/scalar-value.js';
import { isSopsValue } from './encryption.js';

type Content = string | Buffer | undefined;

/** What decryption depends on. Each is the same text for two versions that agree on it. */
interface Seal {
  readonly mac: string;
  /** The MAC, the settings that it depends on, and the values that it covers. */
  readonly covered: string;
  /** The data key, as it is encrypted for each recipient. */
  readonly keys: string;
}

type Entries = ReadonlyMap<string, YamlNode>;

const SETTINGS = /^(mac|lastmodified|mac_only_encrypted|(un)?encrypted_\w+)$/;
const DOTENV_MAC = /^sops_mac=ENC\[AES256_GCM,/m;
const ANY_MAC = /^\s*"?mac"?\s*[:=]\s*"?ENC\[AES256_GCM,/m;

export function isSopsFile(content: Content): boolean {
  return sealOf(content) !== undefined;
}

export function isSopsDotenv(content: Content): boolean {
  return DOTENV_MAC.test(String(content ?? ''));
}

/** Whether two versions differ in nothing that a MAC covers. A version that is not encrypted counts as a whole. */
export function sameUnderMac(a: Content, b: Content): boolean {
  return (sealOf(a)?.covered ?? a?.toString()) === (sealOf(b)?.covered ?? b?.toString());
}

/** Whether a file that was made from `origins` cannot be decrypted, even if each of them can. */
export function breaksMac(result: Content, origins: readonly Content[]): boolean {
  const seal = sealOf(result);
  const known = origins.flatMap((origin) => sealOf(origin) ?? []);
  if (!seal) {
    const hasLostMetadata = known.length > 0 && (result?.includes('ENC[AES256_GCM,') ?? false);
    return hasLostMetadata && !origins.some((origin) => sameUnderMac(origin, result));
  }
  // `sops updatekeys` keeps the MAC and `sops edit` the keys, so a version that links the two shows one data key.
  const sources = known.filter(({ covered }) => covered === seal.covered);
  const holders = known.filter(({ keys }) => keys === seal.keys);
  return !known.some(
    (link) => sources.some(({ keys }) => keys === link.keys) && holders.some(({ mac }) => mac === link.mac),
  );
}

function sealOf(content: Content): Seal | undefined {
  if (!content?.includes('ENC[AES256_GCM,')) return undefined;
  const text = String(content)
    .replace(/^\ufeff/, '')
    .replaceAll('\r\n', '\n');
  if (isSopsDotenv(text)) return sealOfDotenv(text);
  const documents = parseDocuments(text);
  // Of any other format, such as INI, all may count. sops itself writes no alias.
  if (documents.some(({ problem, aliases }) => problem ?? aliases[0]))
    return ANY_MAC.test(text) ? { mac: text, covered: text, keys: '' } : undefined;
  const roots = documents.flatMap(({ root }) => root ?? []);
  const first = roots.findIndex((root) => isSopsValue(textOf(valueAt(root, 'sops', 'mac')) ?? ''));
  if (first === -1) return undefined;
  const sealed = roots.slice(first);
  return sealFrom(
    sealed.map((root) => entriesOf(valueAt(root, 'sops'))),
    sealed.flatMap((root) => [...entriesOf(root)].filter(([key]) => key !== 'sops')),
  );
}

function sealOfDotenv(text: string): Seal {
  const variables = [...text.matchAll(/^([^#=\n][^=\n]*)=(.*)$/gm)].map(
    ([, name = '', value = '']) => [name, stringNode(value)] as const,
  );
  const metadata = variables.filter(([name]) => name.startsWith('sops_'));
  return sealFrom(
    [new Map(metadata.map(([name, value]) => [name.slice('sops_'.length), value]))],
    variables.filter(([name]) => !name.startsWith('sops_')),
  );
}

/** Each document has a copy of the metadata, and sops reads the first. */
function sealFrom(metadata: readonly Entries[], fields: readonly (readonly [string, YamlNode])[]): Seal {
  const setting = (name: string): string => textOf(metadata[0]?.get(name)) ?? '';
  const coversPlain = setting('mac_only_encrypted') !== 'true';
  const goesByComments = Boolean(setting('encrypted_comment_regex') || setting('unencrypted_comment_regex'));
  const encrypts = pathRule(setting);
  const values: unknown[] = [];
  const visit = (node: YamlNode, path: readonly string[]): void => {
    for (const item of itemsOf(node)) visit(item, path);
    for (const [key, value] of entriesOf(node)) visit(value, [...path, key]);
    if (node.type !== 'scalar' || node.text === '' || isNull(node)) return;
    // A value is encrypted for its path, and a plain one where sops expects ciphertext fails to decrypt.
    if (isSopsValue(node.text) || (!goesByComments && encrypts(path))) values.push([path, node.text]);
    else if (coversPlain) values.push(scalarFingerprint(node));
    else if (goesByComments) values.push([path]);
  };
  for (const [key, value] of fields) visit(value, [key]);

  const part = (isSetting: boolean): string[] => [
    ...new Set(
      metadata
        .flatMap((entries) => [...entries])
        .filter(([key]) => key !== 'version' && SETTINGS.test(key) === isSetting)
        .map(([key, value]) => `${key} ${textOf(value) ?? fingerprint(value)}`)
        .sort(),
    ),
  ];
  return { mac: setting('mac'), covered: JSON.stringify([part(true), values]), keys: JSON.stringify(part(false)) };
}

/** Whether sops encrypts the value under these keys. A pattern that cannot be read counts as encrypting all. */
function pathRule(setting: (name: string) => string): (path: readonly string[]) => boolean {
  for (const [name, whenMatched] of [
    ['encrypted_regex', true],
    ['unencrypted_regex', false],
  ] as const) {
    if (!setting(name)) continue;
    const matches = keyPattern(setting(name));
    return (path) => !matches || path.some(matches) === whenMatched;
  }
  const [only, except] = [setting('encrypted_suffix'), setting('unencrypted_suffix') || '_unencrypted'];
  return (path) => (only ? path.some((key) => key.endsWith(only)) : !path.some((key) => key.endsWith(except)));
}

function keyPattern(source: string): ((key: string) => boolean) | undefined {
  try {
    // Go writes the flag inside the pattern.
    const pattern = new RegExp(source.replaceAll('(?i)', ''), source.includes('(?i)') ? 'i' : '');
    return (key) => pattern.test(key);
  } catch {
    return undefined;
  }
}

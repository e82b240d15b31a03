// Credentials outside a Secret, in a chart's values or an environment variable, which only their name gives away.
import type { FieldPath, Segment } from '../yaml/field-path.js';
import type { YamlNode } from '../yaml/node.js';
import { scalarType } from '../yaml/scalar-value.js';
import { isEncrypted } from './encryption.js';

/** How the name of a credential ends, in any case. `_` stands for any separator or none. */
const ENDINGS = [
  'pass(word|wd|phrase)',
  // nginx's `proxy_pass` and its kin hold an address, and a shell's `PWD` a directory.
  '(?<![a-z])(?<!(proxy|fastcgi|uwsgi|scgi|grpc)_)pass',
  '(?<![a-z]|^)pwd',
  'token',
  '(api|private|secret|access|encryption|signing)_key',
  '(client|jwt|api|app|session|cookie)_secret',
]
  .join('|')
  .replaceAll('_', '[_.-]?');
const CREDENTIAL = new RegExp(`(${ENDINGS})$`, 'i');
const REFERENCE =
  /secret(Name|Ref|KeyRef|StoreRef)$|existing[_.-]?secret(.*(key|name))?$|pullSecrets?$|^(remoteRef|dataFrom)$/i;
/** The keys under which charts take a map of secret values. */
const SECRET_MAP = /^(secrets|secretEnv|envSecrets?)$/;

/** Occurs in every text that has an upper-case variable with a credential's name. */
export const CREDENTIAL_VARIABLE = new RegExp(`(${ENDINGS.toUpperCase()})\\b`);

/** Whether a field says where a secret is kept, as `secretName` and `existingSecret` do. Its value is no secret. */
export function namesSecretReference(name: string): boolean {
  return REFERENCE.test(name);
}

/** Whether the name alone says that its value is a credential, as `DB_PASSWORD` and `apiKey` do. */
export function namesCredential(name: string): boolean {
  return CREDENTIAL.test(name.replace(/([a-z\d])(P)/g, '$1_$2')) && !namesSecretReference(name);
}

/** Also true for a name such as `TLS_SECRET`, which may hold a secret or a Secret's name: withheld, but not reported. */
function mayNameCredential(name: string): boolean {
  return namesCredential(name) || (/secret$/i.test(name) && !namesSecretReference(name));
}

/** The password of each URL in `text` that has one. */
export function passwordsInUrls(text: string): string[] {
  return [...text.matchAll(/:\/\/[^\s/:@]*:([^\s/@]+)@/g)].map(([, password = '']) => password);
}

/** Whether the scalar at `path` may be a credential, by its name or by a line of its text. */
export function isCredential(path: FieldPath, node: YamlNode): boolean {
  if (node.type !== 'scalar' || node.text === '' || /boolean|null/.test(scalarType(node))) return false;
  const keys = path.map((segment) => (segment.type === 'key' ? segment.key : ''));
  const key = keys.pop() ?? '';
  return (
    mayNameCredential(key === 'value' ? nameIn(path.at(-2)) : key) ||
    (keys.some((parent) => SECRET_MAP.test(parent)) && !/name$/i.test(key)) ||
    node.text.split('\n').some(assignsCredential)
  );
}

/** Whether a line is like `DB_PASSWORD=…`, or has a URL with a password, a private key or an encrypted value. */
export function assignsCredential(line: string): boolean {
  const name = /^[\s-]*["']?([\w.-]+)["']?\s*(?:=|: )\s*(?!true\b|false\b)\S/.exec(line)?.[1] ?? '';
  const hasPassword = passwordsInUrls(line).some((password) => !password.includes('$'));
  return mayNameCredential(name) || hasPassword || isEncrypted(line) || line.includes('PRIVATE KEY-----');
}

function nameIn(segment: Segment | undefined): string {
  if (segment?.type === 'selector') return segment.fields.find(([key]) => key === 'name')?.[1] ?? '';
  return segment?.type === 'key' ? segment.key : '';
}

// Credentials outside a Secret, in a chart's values or an environment variable, which only their name gives away.

const separated = (patterns: readonly string[]): string => patterns.join('|').replaceAll('_', '[_.-]?');

/** How the name of a credential ends, in any case. `_` stands for any separator or none. */
const ENDINGS = separated([
  'pass(word|wd|phrase)',
  // nginx's `proxy_pass` and its kin hold an address, and a shell's `PWD` a directory.
  '(?<![a-z])(?<!(proxy|fastcgi|uwsgi|scgi|grpc)_)pass',
  '(?<![a-z]|^)pwd',
  'token',
  '(api|private|secret|access|encryption|signing)_key',
  '(client|jwt|api|app|session|cookie)_secret',
]);
/** These are often a credential, and sometimes the name of a Secret or a setting. */
const DOUBTFUL_ENDINGS = separated([
  'secret',
  'credentials?',
  '(master|licen[cs]e|ssh|tls|app|auth|hmac|account|shared|crypto|cipher|jwt|admin|deploy|unseal|encrypt|enc)_key',
  '(secret_key|password)_(base|hash)',
  '(pass(word|wd)|token|secret|api_key)_(\\d+|b(ase)?64|value|prod(uction)?|staging|dev)',
  '(db|admin|root|user|smtp|require)pass|masterauth',
  'erlang_cookie|docker_config_json',
  '(?<![a-z])(salt|psk|pw|pat|webhook_url)',
]);
const CREDENTIAL = new RegExp(`(${ENDINGS})$`, 'i');
const DOUBTFUL = new RegExp(`(${DOUBTFUL_ENDINGS})$`, 'i');
/** A variable such as `STRIPE_KEY`, unless it is the key of a table, a cache or a label. */
const KEY_VARIABLE =
  /^[A-Z\d_]+(?<!TOPOLOGY|CACHE|PARTITION|SHARD|SORT|RANGE|PRIMARY|FOREIGN|ROUTING|LABEL|ANNOTATION|TAINT|OBJECT|STATE|S3|PROJECT|PUBLIC|PUB|PUBLISHABLE|SITE|CONFIG|LOCK|ID|NAME|PASSWORD|TOKEN)_KEY$/;
const REFERENCE =
  /secret(Name|Ref|KeyRef|StoreRef)$|existing[_.-]?secret(.*(key|name))?$|pullSecrets?$|^(remoteRef|dataFrom)$/i;
/** How charts call a field that takes a Secret's name. */
const NAME_OF_SECRET =
  /(^(tls|ssl|ca|cert|env|config|password)|[a-z](Tls|TLS|Ca|CA|Cert|From|Config|Password)|[cC](ertificate|redentials?|reds)|^(existing|external|registry)\w*)Secret$/;
/** How charts call a field that takes the name of a key in a Secret. */
const KEY_IN_SECRET = /(^(password|user|username)|[a-z](Password|User|Username|Url|File|KeyId|AccessKey))SecretKey$/;
/** A switch, or an OAuth scope. */
const ABOUT_CREDENTIAL = /^(use|enable|disable|skip|automount)[_-]|^(admin|user|read|write):token$/i;
const MANY = new RegExp(
  `^(secrets|secretEnv|envSecrets?|secretContents|secureJsonData)$|(${separated(['passwords', '(?<!max_|min_)tokens', 'api_keys'])})$`,
  'i',
);

/** Occurs in every text that has an upper-case variable with a credential's name. */
export const CREDENTIAL_VARIABLE = new RegExp(`(${ENDINGS.toUpperCase()})\\b`);

/** Whether a field says where a secret is kept, as `secretName` and `existingSecret` do. Its value is no secret. */
export function namesSecretReference(name: string): boolean {
  return REFERENCE.test(name) || NAME_OF_SECRET.test(name) || KEY_IN_SECRET.test(name);
}

/** Whether the name alone says that its value is a credential, as `DB_PASSWORD` and `apiKey` do. */
export function namesCredential(name: string): boolean {
  return CREDENTIAL.test(wordsOf(name)) && !isOnlyAbout(name);
}

/**
 * Also true for a name such as `TLS_SECRET`, which may hold a secret or a Secret's name: withheld, but not reported. Under
 * an annotation with such a name stands a reference or a checksum.
 */
function mayNameCredential(name: string): boolean {
  const words = wordsOf(name);
  const isDoubtful = (): boolean => (DOUBTFUL.test(words) || KEY_VARIABLE.test(name)) && !name.includes('/');
  return (CREDENTIAL.test(words) || isDoubtful()) && !isOnlyAbout(name);
}

/** Which names count: all that may be a credential's, or only those that leave no doubt. */
export type Certainty = 'possible' | 'certain';
export const NAME_TESTS: Readonly<Record<Certainty, (name: string) => boolean>> = {
  possible: mayNameCredential,
  certain: namesCredential,
};

/** Whether a map under this name of a credential describes a Secret, an account, a file or a product, as a volume's `secret` does. */
export function groupsSettings(name: string): boolean {
  return /(secret|credentials?)$/i.test(name)
    ? !namesCredential(name)
    : /^\/|(^|[^a-z])(one|1)[_-]?password$/i.test(name);
}

function isOnlyAbout(name: string): boolean {
  return namesSecretReference(name) || ABOUT_CREDENTIAL.test(wordsOf(name));
}

/** Whether a map or a list with this name has credentials under names of any kind. */
export function namesCredentials(name: string): boolean {
  return MANY.test(name);
}

/** The name with a `_` wherever a capital starts a word. */
export function wordsOf(name: string): string {
  return /[A-Z]/.test(name) ? name.replace(/([a-z\d])([A-Z])(?!ord$)/g, '$1_$2') : name;
}

// Which values give a secret away, and which only look as if they did.
import { passwordsInUrls } from './credential-text.js';
import { namesCredential, wordsOf } from './credentials.js';
import { isEncrypted } from './encryption.js';
import { ADDRESS, SUBSTITUTED } from './stand-ins.js';

const PUBLIC = /^(-----BEGIN (CERTIFICATE|(PGP |RSA )?PUBLIC KEY)|(\S+ )?(ssh-(rsa|ed25519)|ecdsa-sha2-\w+) AAAA)/;
const IDENTIFIER =
  /(^|[_.-])((client|tenant|subscription|project|account|app|installation)[_.-]?id|(user|host|db|bucket)?name|user|email|role|host|port|end_?point|region|bucket|db|database|namespace)$/i;
/** A configuration file without any of these holds no credential. */
const HINT = /pass|pwd|secret|token|key|credential|auth|hook|dsn|connection|licen[cs]e|:\/\/|[\w+/-]{32}/i;

/** Whether one entry of a Secret is a leak. `isArgo` is for a Secret that Argo CD keeps its settings in. */
export function givesAway(key: string, value: string, isArgo = false): boolean {
  return isPlaintext(value) && !isSecretlessEntry(key, value) && !(isArgo && isArgoSetting(key, value));
}

/** Whether a value gives something away, and is not empty, encrypted, public or filled in later. */
function isPlaintext(value: string): boolean {
  const text = value.trim();
  if (text === '' || isEncrypted(text)) return false;
  if (/-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\s+[A-Za-z\d+/:]{10}/.test(text)) return true;
  return !SUBSTITUTED.test(text) && !ADDRESS.test(text) && !PUBLIC.test(text);
}

/** Outside a Secret, a switch, a length, a path or an address under such a name is only a setting. */
function isSetting(value: string): boolean {
  return /^(true|false|yes|no|on|off|none|null|~|\d{1,4}[smhd]?|(\.{0,2}\/|file:|https?:\/\/)[^\s@]*)$/i.test(
    value.trim(),
  );
}

/** Whether a variable outside a Secret gives a credential away, by its name or as the password in an address. */
export function isCredentialVariable(name: string, value: string): boolean {
  if (!/^[A-Z\d_]+$/.test(name)) return false;
  const passwords = passwordsInUrls(value);
  if (passwords.length > 0 && /^[a-z][\w+:.-]*:\/\//i.test(value))
    return passwords.some((password) => isPlaintext(password) && !/^(%\w|\$\w+|\*+|\{\w+\})$/.test(password));
  return namesCredential(name) && isPlaintext(value) && !isSetting(value);
}

/** Programs that take all their settings from one Secret have these beside the credentials. */
function isSecretlessEntry(key: string, value: string): boolean {
  if (namesCredential(key) || /(pin|code|key|secret|pass|pwd)$/i.test(key)) return false;
  if (/^(true|false|\d{1,3}[smhd]?)$/i.test(value.trim())) return true;
  if (/\.ya?ml$/.test(key)) return value.trim().includes('\n') && !HINT.test(value.replace(/^[ \t]*#.*/gm, ''));
  return IDENTIFIER.test(wordsOf(key)) && /^(https?:\/\/)?[\w.-]+(:\d+|@[\w.-]+)?\/?$/.test(value.trim());
}

/** Argo CD keeps its repositories and clusters in Secrets, most of whose keys are plain settings. */
function isArgoSetting(key: string, value: string): boolean {
  if (key === 'config') return !/(bearerToken|password|keyData)"\s*:\s*"[^"]/.test(value);
  return !namesCredential(key) && !/(Key|KeyData)$/.test(key) && !/\/\/[^/\s:]*:[^/\s]*@/.test(value);
}

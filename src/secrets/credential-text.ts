// Credentials inside a text of any format: a configuration file, a command, an address, a template or an inline patch.
import type { Span } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { credentialNodes } from './credential-nodes.js';
import { type Certainty, groupsSettings, NAME_TESTS } from './credentials.js';
import { curlPasswords } from './curl.js';
import { isEncrypted } from './encryption.js';

const MARKS =
  /pass|pw|token|secret|key|credential|salt|psk|pat\b|hook|curl|:\/\/|basic |bearer |gh[pousr]_|glpat-|github_pat_|xox[a-z]-|@tcp\(|masterauth|erlang|docker.?config|secureJson/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+(?:@[^\s/@"',;?&]+)*)@/dg;
/** After a port or a variable, a `/` starts the path, and `@sha256:` starts a digest. */
const URL_PASSWORD_WITH_SLASH =
  /:\/\/[^\s/:@[]*:(?!\d{1,5}[/,;?]|[${%<])([^\s/@"',]*\/[^\s@"',]{0,200})@(?!sha\d+:)(?=[\w[${])/dg;
const URL_PASSWORDS = [URL_PASSWORD, URL_PASSWORD_WITH_SLASH];
export const GIT_HOST_TOKEN = /\b(?:gh[pousr]_|github_pat_|glpat-)([\w-]{8,})/dg;

/** What is a credential by its shape alone. The first group is the credential. */
const SHAPES = [
  GIT_HOST_TOKEN,
  /\b(?:xox[abeprs]-|AGE-SECRET-KEY-1)([\w-]{10,})/dg,
  /\b(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]+)/dg,
  // Sentry's DSN, by its host or by the form of its key
  /:\/\/(?=[\da-f]{32}[:@]|[\w:-]+@[\w.-]*sentry)([\w-]+)(?::\w*)?@[\w.:-]+(?:\/[\w.-]+)*\/\d+(?![\w/.-])/dg,
  // Connection strings of ODBC and of Go's MySQL driver, and Redis' configuration
  /;[ \t]*pwd=([^\s;"'$][^\s;"']*)/dgi,
  /(?<![\w.-])[\w.-]+:(?!\/\/)([^\s:]+)@tcp\(/dg,
  /^[ \t]*(?:requirepass|masterauth)[ \t]+(\S.*)/dgm,
  /PRIVATE KEY(?: BLOCK)?-----([^]*?)(?:-----END|$)/dg,
  /\b(?:Basic|Bearer) +(?![A-Z]?[a-z]+\b(?![+/=~]|[.-]\w))([\w+/=~.-]{8,})/dg,
];

/** What stands before a value. The first group is its name. */
const NAMINGS = [
  /(?<=- )value:[ \t]+(?=.*\r?\n[ \t]+name:[ \t]*["']?([\w.-]+))/g,
  /(?<![\w.-])([\w.-]+)\\?["']?(?:[ \t]*=(?![=>~])|:(?=[ \t"'\\]))[ \t]*/g,
  /(?<![\w.-])(--[\w-]+)(?:[ \t]+(?!-)|["'],[ \t]*(?!["']-)|["']?\r?\n[ \t]*- +(?!["']?-))/g,
  /\b(?:name|path)\\?["']?:[ \t]*\\?["']?(?:[^\s"']*\/)?([\w.-]+)\\?["']?[\s,]+\\?["']?value\\?["']?:[ \t]*/g,
];

const XML_ELEMENT = /<([\w.-]+)>([^<>]+)<\/\1>/g;

/** A cheap test. When it is false, the text has no credential, by name or by shape. */
export function mayHoldCredentials(text: string): boolean {
  return MARKS.test(text);
}

/** The password of each URL in `text` that has one. */
export function passwordsInUrls(text: string): string[] {
  return URL_PASSWORDS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, password = '']) => password));
}

/** Where `text` has a credential, or a variable in its place. The spans may overlap. */
export function credentialSpans(text: string, certainty: Certainty = 'possible'): Span[] {
  if (!mayHoldCredentials(text)) return [];
  const isCredentialName = NAME_TESTS[certainty];
  const groupsOf = (pattern: RegExp): Span[] =>
    [...text.matchAll(pattern)].map(({ indices }) => ({ start: indices?.[1]?.[0] ?? 0, end: indices?.[1]?.[1] ?? 0 }));
  const named = NAMINGS.flatMap((naming) =>
    [...text.matchAll(naming)].flatMap(({ 0: before, 1: name = '', index }) =>
      isCredentialName(name) ? valueAfter(text, index, index + before.length) : [],
    ),
  );
  const elements = [...text.matchAll(XML_ELEMENT)].flatMap(({ 1: name = '', 2: value = '', index }) => {
    const start = index + name.length + '<>'.length;
    return isCredentialName(name) ? { start, end: start + value.length } : [];
  });
  return [
    ...URL_PASSWORDS.flatMap(groupsOf).filter(({ start }) => text[start] !== '$'),
    ...SHAPES.flatMap(groupsOf),
    ...curlPasswords(text),
    ...[...named, ...elements, ...inBlocks(text, certainty)].filter(
      ({ start, end }) => !/^(true|false|)$/.test(text.slice(start, end)),
    ),
  ];
}

/** What stands below a line such as `password:`, in a text that is YAML. */
function inBlocks(text: string, certainty: Certainty): Span[] {
  const names = [...text.matchAll(/^[ \t-]*(\w[\w.-]*):[ \t]*\r?$/gm)].map(([, name = '']) => name);
  if (!names.some((name) => NAME_TESTS[certainty](name) && !groupsSettings(name))) return [];
  // A block scalar may come as it stands in its file, with its header.
  return parseDocuments(text.replace(/^\|.*/, (header) => ' '.repeat(header.length)))
    .flatMap(({ root }) => [...credentialNodes(root, certainty)])
    .map((node) => {
      const quote = node.type === 'scalar' && (node.style === 'single' || node.style === 'double') ? 1 : 0;
      return { start: node.start + quote, end: node.end - quote };
    });
}

/** Whether a text is like `DB_PASSWORD=…`, or has a URL with a password, a private key or an encrypted value. */
export function assignsCredential(text: string): boolean {
  return isEncrypted(text) || credentialSpans(text).length > 0;
}

/** Whether `next` has a credential or an encrypted line that `old` lacks. */
export function bringsCredential(old: string, next: string): boolean {
  const credentialsOf = (text: string): string[] => [
    ...credentialSpans(text).map(({ start, end }) => text.slice(text.lastIndexOf('\n', start) + 1, end)),
    ...text.split('\n').filter(isEncrypted),
  ];
  const known = new Set(credentialsOf(old));
  return credentialsOf(next).some((credential) => !known.has(credential));
}

const QUOTED = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\n]|'')*)'|\\"(.*?)\\"/dy;
const TO_LINE_END = /(.*\S)/dy;
const WORD = /((?:\{\{.*?\}\}|\$\{[^{}\s]*\}|[^\s"'&;,}])+)/dy;

/** The value at `start`, whose name is at `name`. Where the name leads its line, the value may hold spaces. */
function valueAfter(text: string, name: number, start: number): Span[] {
  const lead = text.slice(Math.max(0, name - 200), name).replace(/^[^]*\n/, '');
  const isLeading = /^[\s#-]*(export +)?["']?$/.test(lead);
  const block = isLeading ? new RegExp(`[|>][-+\\d]*[ \\t]*\\r?\\n((?: {${lead.length + 1}}.*\\s*?\\n?)+)`, 'dy') : [];
  for (const pattern of [QUOTED, block, isLeading ? TO_LINE_END : WORD].flat()) {
    pattern.lastIndex = start;
    const [from, to] = pattern.exec(text)?.indices?.slice(1).find(Boolean) ?? [];
    if (from !== undefined && to !== undefined) return [{ start: from, end: to }];
  }
  return [];
}

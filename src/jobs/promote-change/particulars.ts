// What belongs to one environment, and what is secret.
import { entriesOf } from '../../kubernetes/members.js';
import { secretNodes } from '../../secrets/nodes.js';
import type { FieldPath, Segment } from '../../yaml/field-path.js';
import { itemsOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { scalarType } from '../../yaml/scalar-value.js';
import { keyAt } from './images.js';

const SIZE = /^((min|max)?replica(s|Count))$/i;
const HOST = /^(hosts?|hostnames?|dnsNames|domains?|fqdn|commonName)$|[a-z](Host|Hostname|Domain)s?$/;
const NAMING = /namespace$|^name(Prefix|Suffix)$|^(full)?nameOverride$/i;
const REFERENCE = /secret(Name|Ref|KeyRef|StoreRef)$|^existingSecret|pullSecrets$|^(secret|remoteRef|dataFrom)$/i;
const CREDENTIAL = /(password|passwd|passphrase|token|(api|access|private|secret)[-_]?key|(?<!existing|pull)secret)$/i;

/** Where on `path` it turns particular to an environment. Undefined if it never does. */
export function particularFrom(path: FieldPath): number | undefined {
  const depth = path.findIndex((_, at) => [SIZE, HOST, NAMING, REFERENCE].some((kind) => kind.test(keyAt(path, at))));
  return depth === -1 ? undefined : depth;
}

/** A host that others reach, which two environments cannot share. A name inside the cluster is the same in each. */
export function isPublicHost(path: FieldPath, text: string): boolean {
  const isInternal = /\.(svc|local)(:\d+)?$/.test(text);
  return HOST.test(keyAt(path, -1) || keyAt(path, -2)) && isAddress(text.replace(/^\*\./, '')) && !isInternal;
}

export function isAddress(text: string): boolean {
  return /:\/\/|(^|=)[\w-]+(\.[\w-]+)*\.[a-z]{2,}(:\d+)?(\/\S*)?$/i.test(text) && !/\.(ya?ml|json|env)$/.test(text);
}

/** A chart's values and an environment variable have no kind that says so, only a name. */
export function isCredential(path: FieldPath, node: YamlNode): boolean {
  if (node.type !== 'scalar' || node.text === '' || /boolean|null/.test(scalarType(node))) return false;
  const named = (segment: Segment | undefined): string =>
    segment?.type === 'selector' ? (segment.fields.find(([key]) => key === 'name')?.[1] ?? '') : '';
  const name = keyAt(path, -1) === 'value' ? named(path.at(-2)) || keyAt(path, -2) : keyAt(path, -1);
  const inSecrets = path.some(
    (_, at) => at < path.length - 1 && /^(secrets|secretEnv|envSecrets?)$/.test(keyAt(path, at)),
  );
  return (
    CREDENTIAL.test(name) ||
    (inSecrets && !/name$/i.test(keyAt(path, -1))) ||
    node.text.split('\n').some(assignsCredential)
  );
}

/** A line such as `DB_PASSWORD=…`, a URL with a password, or what SOPS has encrypted. */
export function assignsCredential(line: string): boolean {
  const name = /^[\s-]*["']?([\w.-]+)["']?\s*(?:=|: )\s*(?!true\b|false\b)\S/.exec(line)?.[1] ?? '';
  return CREDENTIAL.test(name) || /\bENC\[AES|:\/\/[^\s/:@]+:[^\s/@$]+@|PRIVATE KEY-----/.test(line);
}

/** The values of Secrets, with those that are sealed or encrypted, which only their own cluster can open. */
export function secretsIn(root: YamlNode | undefined): Set<YamlNode> {
  const sealed = [valueAt(root, 'spec', 'encryptedData'), valueAt(root, 'sops'), valueAt(root, 'secretGenerator')];
  const secrets = new Set([...secretNodes(root), ...sealed.filter((node) => node !== undefined)]);
  for (const node of secrets) for (const child of [...itemsOf(node), ...entriesOf(node).values()]) secrets.add(child);
  return secrets;
}

// The fields whose value belongs to one environment: its size, its hosts, its names and where it keeps its secrets.
import { namesSecretReference } from '../../secrets/credentials.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { keyAt } from './images.js';

const SIZE = /^((min|max)?replica(s|Count))$/i;
const HOST = /^(hosts?|hostnames?|dnsNames|domains?|fqdn|commonName)$|[a-z](Host|Hostname|Domain)s?$/;
const NAMING = /namespace$|^name(Prefix|Suffix)$|^(full)?nameOverride$/i;

/** The position of the first key of `path` that is specific to an environment, if any is. */
export function specificFrom(path: FieldPath): number | undefined {
  const isSpecific = (key: string): boolean =>
    [SIZE, HOST, NAMING].some((kind) => kind.test(key)) || /^secret$/i.test(key) || namesSecretReference(key);
  const depth = path.findIndex((_, at) => isSpecific(keyAt(path, at)));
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

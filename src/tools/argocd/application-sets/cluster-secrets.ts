import { toData } from '../../../yaml/data.js';
import { at, textAt } from '../../../yaml/data-access.js';
import { readDocuments } from '../../../yaml/documents.js';
import { normalizeName } from './go-template/text.js';
import type { Generation, Parameters } from './parameters.js';
import { type Fields, isFields, isKnown, OF_STRINGS, openFields, unknown } from './unknown.js';

const SECRET_TYPE = 'argocd.argoproj.io/secret-type';
/** The values of a cluster's Secret that are no credentials. */
const TOLD = ['name', 'server', 'project'];
/** It holds the whole Secret. */
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

interface Cluster extends Parameters {
  readonly labels: Fields;
}

/** The clusters whose Secrets the repository deploys beside the set. */
export async function declaredClusters({ object, clusterOf, deployer, budget }: Generation): Promise<Cluster[]> {
  const query = { kind: 'Secret', namespace: object.namespace, label: SECRET_TYPE } as const;
  const { objects, files } = await clusterOf(object).find(query);
  const namesByFile = await deployer.builder.sources.load(files, readNames);
  return objects
    .filter((secret) => textAt(secret, 'metadata', 'labels', SECRET_TYPE) === 'cluster')
    .map((secret) => {
      budget.spend(files.length);
      const [name, server, project] = TOLD.map((key) => clusterField(secret, key));
      const [labels, annotations] = [stringsAt(secret, 'labels'), stringsAt(secret, 'annotations')];
      const metadata = Object.keys(annotations).length > 0 ? { labels, annotations } : { labels };
      const own = textAt(secret, 'metadata', 'name');
      const nameNormalized = isKnown(name) ? normalizeName(name ?? '') : unknown(`nameNormalized of ${own}`);
      const defining = files.filter((file) => namesByFile.get(file)?.includes(own));
      const fields = { name, nameNormalized, server, project, metadata };
      return { fields: budget.admit(fields), labels, inputs: defining.length > 0 ? defining : files };
    });
}

/** A Secret in which all values but a cluster's name, address and project are unknown. */
export function withoutCredentials(secret: Fields): Fields {
  const told = Object.fromEntries(TOLD.map((key) => [key, clusterField(secret, key)]));
  const metadata = isFields(secret.metadata) ? secret.metadata : {};
  return {
    ...secret,
    metadata: { ...metadata, annotations: stringsAt(secret, 'annotations') },
    data: openFields('data.'),
    stringData: openFields('stringData.', told),
  };
}

/** Unknown if it is encrypted or a placeholder, or is a URL with a password. */
function clusterField(secret: unknown, key: string): string {
  const stored = textAt(secret, 'data', key) ?? '';
  const decoded = /^[\w+/=\s]*$/.test(stored) ? Buffer.from(stored, 'base64').toString() : undefined;
  const text = textAt(secret, 'stringData', key) ?? decoded;
  const isHidden = text === undefined || /^ENC\[|^<.*>$|:\/\/[^/]*@/.test(text);
  return isHidden ? unknown(`${key} of ${textAt(secret, 'metadata', 'name')}`) : text;
}

function stringsAt(secret: unknown, key: string): Fields {
  const entries = Object.entries(at(secret, 'metadata', key) ?? {})
    .filter(([name, value]) => name !== LAST_APPLIED && typeof value !== 'object')
    .map(([name, value]) => [name, String(value).startsWith('ENC[') ? unknown(name) : String(value)] as const);
  return { ...Object.fromEntries(entries), [OF_STRINGS]: true };
}

function readNames(bytes: Buffer): (string | undefined)[] {
  return readDocuments(bytes).roots.map((root) => textAt(toData(root), 'metadata', 'name'));
}

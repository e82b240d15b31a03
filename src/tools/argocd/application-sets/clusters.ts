import { toData } from '../../../yaml/data.js';
import { at, textAt } from '../../../yaml/data-access.js';
import { readDocuments } from '../../../yaml/documents.js';
import { normalizeName } from './go-template/text.js';
import { flatten, type Generation, type Parameters } from './parameters.js';
import { mayMatch, type Requirement, requirementsOf } from './selector.js';
import { type Fields, isKnown, OF_STRINGS, openFields, unknown } from './unknown.js';

const SECRET_TYPE = 'argocd.argoproj.io/secret-type';
const LOCAL = {
  name: 'in-cluster',
  nameNormalized: 'in-cluster',
  server: 'https://kubernetes.default.svc',
  project: '',
};
/** It holds the whole Secret. */
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const MOST_LABEL_SETS = 64;

interface Cluster extends Parameters {
  readonly labels: Fields;
}

/**
 * The clusters generator. A repository that has the Secret of some other cluster than Argo CD's own is taken to have
 * them all. Otherwise one more result stands for any cluster that the selector admits.
 */
export async function fromClusters(generator: unknown, generation: Generation): Promise<Parameters[]> {
  const { templates, note, budget } = generation;
  const requirements = requirementsOf(at(generator, 'selector'));
  const declared = await declaredClusters(generation);
  const isComplete = declared.some(({ fields }) => fields.server !== LOCAL.server);
  const clusters: Parameters[] = declared.filter(({ labels }) => mayMatch(requirements, labels));
  if (requirements.length === 0 && !declared.some(({ fields }) => fields.server === LOCAL.server))
    clusters.push({ fields: isComplete ? LOCAL : { ...LOCAL, metadata: unknownMetadata({}) }, inputs: [] });
  if (!isComplete) {
    note('The clusters of this ApplicationSet have no Secrets in the repository, so it counts as deploying to any.');
    const identity = Object.fromEntries(Object.keys(LOCAL).map((key) => [key, unknown(key)]));
    for (const labels of labelSetsOf(requirements))
      clusters.push({ fields: { ...identity, metadata: unknownMetadata(labels) }, inputs: [] });
  }
  const results = clusters.map(({ fields, inputs }) => ({
    fields: templates.withValues(templates.isGo ? fields : flatten(budget.admit(fields)), at(generator, 'values')),
    inputs,
  }));
  if (at(generator, 'flatList') !== true) return results;
  const all = isComplete ? results.map(({ fields }) => fields) : unknown('clusters');
  return [{ fields: { clusters: all }, inputs: results.flatMap(({ inputs }) => inputs) }];
}

function unknownMetadata(labels: Fields): Fields {
  return { labels: openFields('metadata.labels.', labels), annotations: openFields('metadata.annotations.') };
}

/** The labels that a selector fixes, in each combination. */
function labelSetsOf(requirements: readonly Requirement[]): Fields[] {
  let sets: Fields[] = [{}];
  for (const { key, operator, values } of requirements) {
    if (operator !== 'In' || sets.length * values.length > MOST_LABEL_SETS) continue;
    sets = sets.flatMap((labels) => values.map((value) => ({ ...labels, [key]: value })));
  }
  return sets;
}

async function declaredClusters({ object, clusterOf, deployer, budget }: Generation): Promise<Cluster[]> {
  const query = { kind: 'Secret', namespace: object.namespace, label: SECRET_TYPE } as const;
  const { objects, files } = await clusterOf(object).find(query);
  const namesByFile = await deployer.builder.sources.load(files, readNames);
  return objects
    .filter((secret) => textAt(secret, 'metadata', 'labels', SECRET_TYPE) === 'cluster')
    .map((secret) => {
      budget.spend(files.length);
      const [name, server, project] = ['name', 'server', 'project'].map((key) => clusterField(secret, key));
      const [labels, annotations] = [stringsAt(secret, 'labels'), stringsAt(secret, 'annotations')];
      const metadata = Object.keys(annotations).length > 0 ? { labels, annotations } : { labels };
      const own = textAt(secret, 'metadata', 'name');
      const nameNormalized = isKnown(name) ? normalizeName(name ?? '') : unknown(`nameNormalized of ${own}`);
      const defining = files.filter((file) => namesByFile.get(file)?.includes(own));
      const fields = { name, nameNormalized, server, project, metadata };
      return { fields: budget.admit(fields), labels, inputs: defining.length > 0 ? defining : files };
    });
}

/** One of the fields of a cluster's Secret that are no credentials. It is unknown if encrypted, or with a password. */
export function clusterField(secret: unknown, key: string): string {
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

import { at } from '../../../yaml/data-access.js';
import { declaredClusters } from './cluster-secrets.js';
import { flatten, type Generation, type Parameters } from './parameters.js';
import { mayMatch, type Requirement, requirementsOf } from './selector.js';
import { type Fields, openFields, unknown } from './unknown.js';

const LOCAL = {
  name: 'in-cluster',
  nameNormalized: 'in-cluster',
  server: 'https://kubernetes.default.svc',
  project: '',
};
const MOST_LABEL_SETS = 64;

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

import { type Condition, fieldsFor, isMet, parseCondition } from '../../kubernetes/conditions.js';
import { entriesOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { otherSide, SIDES } from '../three.js';
import type { Rule, Site } from './site.js';

/** The trails of the maps, and their settings from the strongest down. One that is set makes the weaker ones idle. */
const TABLE: readonly (readonly [where: RegExp, ranks: string])[] = [
  [/images\[]$/, 'digest > newTag tagSuffix'],
  [/images?(\.\w+|\[])?$/i, 'digest sha sha256 > tag version'],
  [/^/, 'imageDigest > imageTag'],
  [/^:$/, 'digest > tag'],
  [/^(Git|OCI)Repository:spec\.ref$/, 'commit digest > name > semver > tag > branch'],
  [/^Application(Set)?:.*\.helm$/, 'valuesObject > values'],
  [/spec$/, 'nodeName > nodeSelector affinity'],
  [/spec$/, 'serviceAccountName > serviceAccount'],
  // The conventions of Helm charts
  [/^/, 'autoscaling.enabled=true > replicaCount replicas'],
  [/^/, 'existingSecret > password adminPassword rootPassword postgresPassword'],
  [/^/, 'existingClaim > size storageClass'],
  [/service$/i, 'type=ClusterIP > nodePort'],
];

type Precedence = readonly [strong: Condition, weak: Condition];

const PRECEDENCES = TABLE.map(([where, text]) => {
  const ranks = text.split(' > ').map((rank) => rank.split(' ').map(parseCondition));
  const pairs = ranks.flatMap((rank, at) =>
    rank.flatMap((strong) => ranks.slice(at + 1).flatMap((weaker) => weaker.map((weak): Precedence => [strong, weak]))),
  );
  return { where, pairs };
});

/** One side changed a setting, and the other side set or changed one that wins over it. */
export const cancelled: Rule = (site) => {
  const { merged, trail, location } = site;
  if (merged.type !== 'map') return undefined;
  const read = (condition: Condition, map: YamlNode | undefined): string =>
    fieldsFor(condition, map)
      .map((field) => location.run.values.content(field))
      .join();
  const differs = (condition: Condition, map: YamlNode | undefined): boolean =>
    read(condition, map) !== read(condition, merged);
  const pairs = [...PRECEDENCES.flatMap((row) => (row.where.test(trail) ? row.pairs : [])), ...secretKeys(site)];
  const found = pairs.find(
    ([strong, weak]) =>
      isMet(strong, merged) &&
      isMet(weak, merged) &&
      SIDES.some((side) => differs(strong, site[side]) && differs(weak, site[otherSide(side)])),
  );
  return found && { reason: 'cancelled', keys: found.map(({ key }) => key) };
};

/** In a Secret, a key of `stringData` wins over the same one in `data`. */
function secretKeys({ merged, trail }: Site): Precedence[] {
  const within = (key: string, name: string): Condition => ({ key, steps: [key, name], values: undefined });
  const names = trail === 'Secret:' ? [...entriesOf(valueAt(merged, 'stringData')).keys()] : [];
  return names.map((name) => [within('stringData', name), within('data', name)]);
}

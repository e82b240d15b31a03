import type { Budget } from './budget.js';
import { show } from './go-template/values.js';
import { assuming, flatten, type Parameters } from './parameters.js';
import { fieldOf, type Fields, isKnown, mergeFields, nameOfUnknown } from './unknown.js';

/**
 * One step of the merge generator: each of `bases`, overridden by the result that has its merge keys. A result whose
 * keys only the cluster knows counts once as each that it may meet, and once as meeting none.
 */
export function mergeResults(
  bases: readonly Parameters[],
  overrides: readonly Parameters[],
  keys: readonly string[],
  budget: Budget,
): Parameters[] {
  const keysOf = ({ fields }: Parameters): unknown[] => keys.map((key) => fieldOf(fields, key));
  const idOf = (result: Parameters): string | undefined =>
    isKnown(keysOf(result)) ? JSON.stringify(keysOf(result).map(show)) : undefined;
  const byId = new Map(overrides.map((override) => [idOf(override), override]));
  const taken = new Set(bases.flatMap((base) => idOf(base) ?? []));
  const vague = overrides.filter((override) => idOf(override) === undefined);
  const unmet = overrides.filter((override) => !taken.has(idOf(override) ?? ''));

  const merged = (base: Parameters, override: Parameters): Parameters[] => {
    budget.admit([base.fields, override.fields]);
    const [known, ofBase, ofOverride] = [
      new Map<string, unknown>(),
      new Map<string, string>(),
      new Map<string, string>(),
    ];
    for (const key of keys) {
      const [own, other] = [fieldOf(base.fields, key), fieldOf(override.fields, key)];
      if (isKnown(own) && isKnown(other) && show(own) !== show(other)) return [];
      if ((own === undefined) !== (other === undefined)) return [];
      if (own === undefined || isKnown(own) === isKnown(other)) continue;
      const [value, name] = isKnown(own) ? [own, nameOfUnknown(other)] : [other, nameOfUnknown(own)];
      known.set(key, value);
      if (name !== undefined) (isKnown(own) ? ofOverride : ofBase).set(name, show(value));
    }
    if ((idOf(base) ?? idOf(override)) === undefined && haveOtherLabels(base, override)) return [];
    const both: Fields = mergeFields(assuming(base.fields, ofBase), assuming(override.fields, ofOverride));
    return [{ fields: { ...both, ...Object.fromEntries(known) }, inputs: [...base.inputs, ...override.inputs] }];
  };

  return bases.flatMap((base) => {
    const id = idOf(base);
    const certain = id === undefined ? undefined : byId.get(id);
    if (certain) return merged(base, certain);
    return [...(id === undefined ? unmet : vague).flatMap((override) => merged(base, override)), base];
  });
}

/** No cluster has two values for one label. */
function haveOtherLabels(base: Parameters, override: Parameters): boolean {
  const own = flatten(base.fields);
  return Object.entries(flatten(override.fields)).some(
    ([key, value]) => key.startsWith('metadata.labels.') && (own[key] ?? value) !== value && isKnown([own[key], value]),
  );
}

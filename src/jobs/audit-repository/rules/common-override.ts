import type { Unit } from '../../../deployment/model.js';
import { append } from '../../../text/multimap.js';
import { count, listSome } from '../../../text/phrases.js';
import { loadOverlays } from '../overlays.js';
import { type Override, overridesOf } from '../overrides.js';
import type { Violation, Rule } from './rule.js';

export const commonOverride: Rule = {
  meaning:
    'Every overlay of a base sets a field to the same value, which belongs in the base. Image tags and digests do not count: they are equal after each promotion.',

  async check(audited) {
    const { units, environments } = audited.graph;
    const includers = new Map<Unit, Unit[]>();
    for (const unit of units.filter(({ type }) => type === 'kustomize'))
      for (const base of basesOf(unit)) append(includers, base, unit);
    const isOverlay = ({ path }: Unit): boolean => environments.locate(path).environment !== undefined;
    const families = [...includers].filter(([, overlays]) => overlays.length > 1 && overlays.every(isOverlay));
    const loaded = await loadOverlays(audited, new Set(families.flatMap(([, overlays]) => overlays)));

    // Overlays that share several bases are judged once.
    const judged = new Set<string>();
    return families.flatMap(([base, overlays]): Violation[] => {
      if (judged.size === judged.add(overlays.map(({ path }) => path).join('\0')).size) return [];
      const [first = [], ...rest] = overlays.map((unit) => overridesOf(loaded.get(unit)));
      // One patch file that they all name is written once already.
      const isCommon = ([field, { value, file }]: [string, Override]): boolean =>
        rest.every((other) => other.get(field)?.value === value && other.get(field)?.file !== file);
      const common = [...first].filter(isCommon);
      const fields = listSome(
        common.map(([field]) => field),
        5,
      );
      const message = `All ${count(overlays.length, 'overlay')} of ${base.path} set the same ${fields}. Set that once, in the base.`;
      return common.map(([field, { file, line }]) => ({ message, file, line, subject: field, group: base.path }));
    });
  },
};

/** Among several that it includes, only one that is called a base can take the overlay's settings. */
function basesOf({ uses }: Unit): Unit[] {
  const included = [...new Set(uses)].filter(({ type, standalone }) => type === 'kustomize' && standalone);
  return included.filter(({ path }) => included.length === 1 || /(^|\/)(base|common)$/.test(path));
}

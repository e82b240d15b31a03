import type { Unit } from '../../../deployment/model.js';
import { append } from '../../../text/multimap.js';
import { nameOf, parentOf } from '../../../tree/paths.js';
import type { Rule } from './rule.js';

const OVERLAYS = /^(overlays|envs|environments)$/;

export const missingEnvironment: Rule = {
  meaning:
    'A directory has overlays for some environments and none for another, so a change cannot be promoted through all of them. Without `environments` in the configuration, only those that the repository uses somewhere are expected.',

  check({ graph: { units, environments }, layout, policy }) {
    const families = new Map<string, Unit[]>();
    for (const unit of units) {
      const { type, path, standalone } = unit;
      // A cluster need not host every environment.
      const isCluster = layout.inUse && layout.ofDirectory(path).directory !== '.';
      if (standalone && type !== 'helm' && !isCluster && environments.locate(path).environment === nameOf(path))
        append(families, parentOf(path), unit);
    }
    const serves = ({ path }: Unit, name: string): boolean => environments.standsFor(nameOf(path), name);
    const all = [...families.values()].flat();
    const expected =
      policy.config.environments ?? environments.names.filter((name) => all.some((unit) => serves(unit, name)));

    return [...families].flatMap(([parent, overlays]) => {
      const missing = expected.filter((name) => !overlays.some((unit) => serves(unit, name)));
      // Elsewhere, a lone directory such as namespaces/web-prod is no overlay.
      if (expected.length - missing.length < (OVERLAYS.test(nameOf(parent)) ? 1 : 2)) return [];
      const message = `${parent} has ${overlays.map(({ path }) => nameOf(path)).join(', ')}, but no ${missing.join(' or ')}. Add it, so that a change can be promoted in order.`;
      return missing.map((name) => ({ message, file: overlays[0]?.file, subject: name, group: parent }));
    });
  },
};

import { quote } from '../../../text/phrases.js';
import { isWithin } from '../../../tree/file-tree.js';
import { parentOf } from '../../../tree/paths.js';
import type { Violation, Rule } from './rule.js';

export const clusterLayout: Rule = {
  meaning:
    "A manifest lies above the directories of the cluster layout, or such a directory is named after no environment. Move it, or set `scope.cluster-layout` and `environments` to what you use. Common bases, and a cluster's kustomization that gathers its environments, may lie anywhere.",

  check({ layout, graph }) {
    const { environments, units, readers } = graph;
    const aggregators = new Set(
      units.filter(
        ({ type, path, uses }) =>
          type === 'kustomize' &&
          uses.some((used) => isWithin(used.path, path) && layout.ofDirectory(used.path).complete),
      ),
    );
    return layout.manifests.flatMap((file): Violation[] => {
      const { complete, aside, environment, directory } = layout.ofFile(file);
      if (complete) {
        if (environment === undefined || environments.isPlausible(environment)) return [];
        const message = `${directory} is where an environment belongs in ${layout.pattern}, but ${quote(environment)} is none of ${environments.names.join(', ')}. Rename it, or add it to "environments" in the configuration.`;
        return [{ message, file, subject: 'name', group: directory }];
      }
      if (aside || readers.of(file, false).some((reader) => aggregators.has(reader))) return [];
      const message = `${file} lies above the directories of ${layout.pattern}. Move it into one, or into a common base.`;
      return [{ message, file, subject: 'depth', group: parentOf(file) }];
    });
  },
};

import { TARGET_TYPES } from '../../deployment/model.js';
import type { Graph } from '../../graph/graph.js';
import type { Codeowners } from '../../owners/codeowners.js';
import type { Block } from '../../report/blocks.js';
import { sortedUnique } from '../../text/order.js';
import { listSome } from '../../text/phrases.js';

export interface Survey {
  readonly teams: readonly string[];
  readonly targets: readonly { readonly path: string; readonly type: string }[];
  /** The configured ones in their order, and then the others. */
  readonly environments: readonly string[];
}

export function survey({ targets, environments: { names } }: Graph, codeowners: Codeowners): Survey {
  const found = sortedUnique(targets.flatMap(({ entries }) => entries.flatMap(({ environment }) => environment ?? [])));
  return {
    teams: sortedUnique(codeowners.rules.flatMap(({ owners }) => owners)),
    targets: targets.map(({ path, type }) => ({ path, type })),
    environments: [...new Set([...names.filter((name) => found.includes(name)), ...found])],
  };
}

export function describeSurvey({ teams, targets, environments }: Survey, graph: Graph): Block {
  const types = TARGET_TYPES.flatMap((type) => {
    const amount = targets.filter((target) => target.type === type).length;
    return amount > 0 ? `${amount} ${type}` : [];
  });
  const production = environments.filter((name) => graph.environments.isProduction(name));
  const rows = Object.entries({ Teams: teams, Targets: types, Environments: environments, Production: production });
  return {
    type: 'table',
    columns: ['Found', 'Which'],
    rows: rows.map(([what, all]) => [what, listSome(all) || 'none']),
  };
}

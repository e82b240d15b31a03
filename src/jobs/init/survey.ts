import { TARGET_TYPES } from '../../deployment/model.js';
import type { Graph } from '../../graph/graph.js';
import type { Codeowners } from '../../owners/codeowners.js';
import type { Block } from '../../report/blocks.js';
import type { Context } from '../../runtime/context.js';
import { graphSettings } from '../../runtime/graphs.js';
import { sortedUnique } from '../../text/order.js';
import { count, listSome } from '../../text/phrases.js';
import { findBots } from './bots.js';
import { branchHistory } from './branch-history.js';
import { type BranchRule, fitBranchRule } from './branch-rule.js';
import { findEnvironments, type FoundEnvironments } from './environments.js';
import { type FetchFrom, fetchFrom } from './fetch-from.js';
import { remoteSources } from './remote-sources.js';

export interface Survey {
  readonly teams: readonly string[];
  readonly targets: readonly { readonly path: string; readonly type: string }[];
  readonly environments: FoundEnvironments;
  readonly controllers: readonly string[];
  readonly bots: readonly string[];
  readonly branchRule: BranchRule;
  readonly fetchFrom: FetchFrom;
  readonly inflatesCharts: boolean;
}

const CONTROLLERS = [
  ['Argo CD', /^argoproj\.io$/],
  ['Flux', /fluxcd\./],
] as const;

export async function survey(graph: Graph, codeowners: Codeowners, context: Context, isNew: boolean): Promise<Survey> {
  const history = await branchHistory(context.checkout.requireGit());
  const bots = await findBots(graph, history);
  const { sources, inflatesCharts } = await remoteSources(graph);
  return {
    teams: sortedUnique(codeowners.rules.flatMap(({ owners }) => owners)),
    targets: graph.targets.map(({ path, type }) => ({ path, type })),
    environments: findEnvironments(graph, isNew),
    controllers: CONTROLLERS.flatMap(([name, own]) => (graph.objects.some(({ group }) => own.test(group)) ? name : [])),
    bots: bots.names,
    branchRule: await fitBranchRule(history.branches, bots.branches, await context.refs.defaultBranch()),
    fetchFrom: fetchFrom(sources, (await graphSettings(context)).repositories ?? []),
    inflatesCharts,
  };
}

export function describeSurvey(found: Survey): Block {
  const { targets, environments, branchRule } = found;
  const types = TARGET_TYPES.flatMap((type) => {
    const amount = targets.filter((target) => target.type === type).length;
    return amount > 0 ? `${amount} ${type}` : [];
  });
  const rows = Object.entries({
    Teams: found.teams,
    Controllers: found.controllers,
    Targets: types,
    Environments: environments.names,
    Production: environments.production,
    Bots: found.bots,
    'Branch habit': [`${branchRule.pattern ?? 'none'}, in ${count(branchRule.judged, 'name')}`],
    'Public sources': found.fetchFrom.entries,
  });
  return {
    type: 'table',
    columns: ['Found', 'Which'],
    rows: rows.map(([what, all]) => [what, listSome(all) || 'none']),
  };
}

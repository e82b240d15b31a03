import { describeUnknown } from '../../graph/environments.js';
import type { Graph } from '../../graph/graph.js';
import type { Config } from '../../runtime/config/schema.js';
import { listSome } from '../../text/phrases.js';
import { approvalsStep, namesTeam } from './approvals.js';
import { RULESET_FILE } from './ruleset.js';
import type { Survey } from './survey.js';
import { CHECK_NAME } from './workflow.js';

export interface SetUp {
  readonly config: Config;
  readonly file: string;
  /** Whether this run wrote the configuration. */
  readonly isNew: boolean;
}

export function nextSteps(found: Survey, graph: Graph, setUp: SetUp): string[] {
  const fetch = setUp.config.render?.['fetch-from']?.length ? ' --fetch' : '';
  return [
    ...toReview(found, graph, setUp),
    `To see which of your latest commits would have been blocked, run "trunkguard replay${fetch}".`,
    'Commit the files, and merge them by a pull request.',
    `Once the check "${CHECK_NAME}" has run there, import ${RULESET_FILE} under Settings > Rules > Rulesets.`,
    approvalsStep(namesTeam(found.teams)),
  ];
}

/** What only the team can decide. */
function toReview({ environments, branchRule, fetchFrom }: Survey, graph: Graph, { file, isNew }: SetUp): string[] {
  const { unknown, presumed, settings } = environments;
  const unplaced = environments.names.filter((name) => !graph.environments.resembles(name) && !unknown.includes(name));
  const order = graph.environments.names.join(', ');
  const steps: [readonly string[], (names: string) => string][] = [
    [unknown, () => describeUnknown(unknown)],
    [
      presumed === undefined ? [] : [presumed],
      (name) =>
        `${name} is the only environment, so it counts as production. If it is not, move it from "scope.production" to "environments" in ${file}.`,
    ],
    [
      isNew && settings.environments ? settings.environments : [],
      () => `The order of promotion under "environments" in ${file} is guessed from the names. Check it.`,
    ],
    [
      isNew ? [] : unplaced,
      (names) =>
        `Promotions go ${order}, with no place for ${names}. List your stages under "environments" in ${file}.`,
    ],
    [isNew ? branchRule.misfits : [], (names) => `"branch.pattern" in ${file} would have refused ${names}.`],
    [
      isNew ? fetchFrom.leftOut : [],
      (names) =>
        `Sources that may be private are not fetched, at ${names}. Add the public ones to "render.fetch-from".`,
    ],
    [
      isNew ? graph.targets.filter(({ type }) => type === 'terraform').map(({ path }) => path) : [],
      () =>
        'A Terraform root that needs a provider or a remote module is validated only once "render.fetch-from" has their hosts. For the public registry, add registry.opentofu.org, github.com and release-assets.githubusercontent.com.',
    ],
  ];
  return steps.flatMap(([names, say]) => (names.length > 0 ? say(listSome(names)) : []));
}

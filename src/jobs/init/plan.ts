import type { Graph } from '../../graph/graph.js';
import type { Config } from '../../runtime/config/schema.js';
import { ANY_BRANCH } from './configuration.js';
import type { Survey } from './survey.js';
import type { WorkflowPlan } from './workflow.js';

const NOT_RENDERED = ['terraform', 'terragrunt', 'custom'];

/** The configuration that fits a repository which has none. */
export function planConfiguration({
  branchRule: { pattern, types, exempt },
  environments,
  fetchFrom,
  inflatesCharts,
}: Survey): Config {
  const render = {
    ...(inflatesCharts && { 'enable-helm': true }),
    ...(fetchFrom.entries.length > 0 && { 'fetch-from': [...fetchFrom.entries] }),
  };
  return {
    version: 1,
    'new-only': true,
    ...environments.settings,
    branch: { pattern, types: types && [...types], exempt: pattern ? [...exempt] : [...exempt, ANY_BRANCH] },
    ...(Object.keys(render).length > 0 && { render }),
  };
}

/** `proposed` is the configuration that goes with the workflow, and `applied` the one that the base has. */
export function planWorkflow({ targets, controllers }: Graph, proposed: Config, applied: Config): WorkflowPlan {
  const { branch, render } = proposed;
  const checksBranches = branch !== undefined && !branch.exempt?.includes(ANY_BRANCH);
  return {
    branch: !checksBranches ? undefined : applied.branch ? {} : branch,
    renders: controllers.remote.length > 0 || targets.some(({ type }) => !NOT_RENDERED.includes(type)),
    fetches: !!render?.['fetch-from']?.length,
    needsHelmfile: targets.some(({ type }) => type === 'helmfile'),
  };
}

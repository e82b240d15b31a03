import type { Checkout } from '../../host/checkout.js';
import { confinedPath, writeFiles } from '../../host/write-files.js';
import { CODEOWNERS_PATHS, loadCodeowners } from '../../owners/codeowners.js';
import type { Finding } from '../../report/finding.js';
import { defineCommand } from '../../runtime/command.js';
import { loadWrittenGraph } from '../../runtime/graphs.js';
import { DEFAULT_CONFIG_PATH } from '../../runtime/policy.js';
import { count } from '../../text/phrases.js';
import { namesTeam, REVIEWS_FILE, reviewsWorkflow } from './approvals.js';
import { starterConfiguration } from './configuration.js';
import { nextSteps } from './next-steps.js';
import { planConfiguration, planWorkflow } from './plan.js';
import { RULESET_FILE, starterRuleset } from './ruleset.js';
import { describeSurvey, survey } from './survey.js';
import { starterWorkflow, WORKFLOW_FILE } from './workflow.js';

const CODES = {
  'file-exists': 'A file that `init` would write is there already, and was left as it is. Delete it to get a new one.',
  'unowned-workflow':
    'The workflow that `init` writes has no code owner, so a change could switch it off without review. Give `/.github/` an owner in CODEOWNERS.',
};

export default defineCommand({
  name: 'init',
  description: 'Say what a repository holds, and write workflows, a configuration and a ruleset that fit it.',
  kind: 'tool',
  inputs: {},
  outputs: {
    teams: 'The owners that CODEOWNERS names.',
    targets: 'The targets, as a list of `{ path, type }`.',
    environments: 'The environments that the targets are for.',
    controllers: 'The controllers that deploy it: `Argo CD`, `Flux` or both.',
    bots: 'The bots that are configured in it, or that wrote one of its latest commits.',
    'branch-pattern': 'The pattern that its branches follow. Empty where they follow none.',
    files: 'The files that were written.',
  },
  codes: CODES,

  async run(_, context) {
    const { checkout, policy } = context;
    checkout.requireGit();
    const graph = await loadWrittenGraph(context, undefined);
    const codeowners = await loadCodeowners(graph.tree);
    const config = policy.configPath === DEFAULT_CONFIG_PATH ? undefined : policy.configPath;

    const wanted = [WORKFLOW_FILE, RULESET_FILE, config ?? DEFAULT_CONFIG_PATH, REVIEWS_FILE] as const;
    const existing = await Promise.all(wanted.map((file) => existingSpelling(checkout, file)));
    const [workflow, ruleset, configFile, reviews] = existing;
    // A new configuration would change what a workflow that is in use lets through.
    const isNew = workflow === undefined && configFile === undefined;
    const found = await survey(graph, codeowners, context, isNew);
    const settings = isNew ? planConfiguration(found) : await policy.proposedConfig();
    const isUnowned = wanted.some((file) => codeowners.ownersOf(file).length === 0);
    const needsApp = namesTeam(found.teams);
    const plan = { ...planWorkflow(graph, settings, await policy.config()), config, isUnowned, needsApp };
    const starters = new Map<string, string>();
    if (workflow === undefined) starters.set(WORKFLOW_FILE, starterWorkflow(plan));
    if (workflow === undefined && reviews === undefined) starters.set(REVIEWS_FILE, reviewsWorkflow(plan));
    if (ruleset === undefined) starters.set(RULESET_FILE, starterRuleset());
    if (isNew) starters.set(wanted[2], starterConfiguration(settings));
    writeFiles([...starters].map(([path, content]) => ({ file: confinedPath(checkout.root, path), content })));

    const findings = existing
      .filter((file) => file !== undefined)
      .map((file): Finding<keyof typeof CODES> => ({
        level: 'notice',
        code: 'file-exists',
        message: `${file} was left as it is.`,
        file,
      }));
    if (codeowners.ownersOf(WORKFLOW_FILE).length === 0) {
      const remedy = codeowners.file
        ? `Add "/.github/ @org/team" to ${codeowners.file}.`
        : `Create ${CODEOWNERS_PATHS[0]}, and start it with "* @org/team".`;
      findings.push({ level: 'warning', code: 'unowned-workflow', message: `Nobody owns the workflow. ${remedy}` });
    }

    const { teams, targets, controllers, bots, branchRule } = found;
    const environments = found.environments.names;
    const files = [...starters.keys()];
    const amounts = `${count(teams.length, 'team')}, ${count(targets.length, 'target')} and ${count(environments.length, 'environment')}`;
    const steps = nextSteps(found, graph, { config: settings, file: configFile ?? wanted[2], isNew });
    return {
      headline: `Found ${amounts}, and wrote ${files.join(', ') || 'nothing'}.`,
      findings,
      outputs: { teams, targets, environments, controllers, bots, 'branch-pattern': branchRule.pattern ?? '', files },
      details: [describeSurvey(found), { type: 'heading', text: 'Next' }, { type: 'list', items: steps }],
    };
  },
});

async function existingSpelling(checkout: Checkout, file: string): Promise<string | undefined> {
  for (const path of [file, file.replace(/\.yml$/, '.yaml')]) if (await checkout.hasEntry(undefined, path)) return path;
  return undefined;
}

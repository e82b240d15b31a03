import { confinedPath, writeFiles } from '../../host/write-files.js';
import { CODEOWNERS_PATHS, loadCodeowners } from '../../owners/codeowners.js';
import type { Finding } from '../../report/finding.js';
import { defineCommand } from '../../runtime/command.js';
import { loadWrittenGraph } from '../../runtime/graphs.js';
import { DEFAULT_CONFIG_PATH } from '../../runtime/policy.js';
import { count } from '../../text/phrases.js';
import { defaultsToReview } from './defaults.js';
import { RULESET_FILE, starterRuleset } from './ruleset.js';
import { describeSurvey, survey } from './survey.js';
import { CHECK_NAME, starterWorkflow, WORKFLOW_FILE } from './workflow.js';

const CODES = {
  'file-exists': 'A file that `init` would write is there already, and was left as it is. Delete it to get a new one.',
  'unowned-workflow':
    'The workflow that `init` writes has no code owner, so a change could switch it off without review. Give `/.github/` an owner in CODEOWNERS.',
};

export default defineCommand({
  name: 'init',
  description: 'Say what a repository holds, and write a report-only workflow and a ruleset for its default branch.',
  kind: 'tool',
  inputs: {},
  outputs: {
    teams: 'The owners that CODEOWNERS names.',
    targets: 'The targets, as a list of `{ path, type }`.',
    environments: 'The environments that the targets are for.',
    files: 'The files that were written.',
  },
  codes: CODES,

  async run(_, context) {
    const { checkout, policy } = context;
    checkout.requireGit();
    const graph = await loadWrittenGraph(context, undefined);
    const codeowners = await loadCodeowners(graph.tree);
    const config = policy.configPath === DEFAULT_CONFIG_PATH ? undefined : policy.configPath;
    const starters = { [WORKFLOW_FILE]: starterWorkflow(config), [RULESET_FILE]: starterRuleset() };

    const findings: Finding<keyof typeof CODES>[] = [];
    const files: (keyof typeof starters)[] = [];
    for (const file of [WORKFLOW_FILE, RULESET_FILE] as const) {
      const spellings = [file, file.replace(/\.yml$/, '.yaml')];
      const taken = await Promise.all(spellings.map((path) => checkout.hasEntry(undefined, path)));
      const existing = spellings[taken.indexOf(true)];
      if (existing === undefined) files.push(file);
      else
        findings.push({
          level: 'notice',
          code: 'file-exists',
          message: `${existing} was left as it is.`,
          file: existing,
        });
    }
    writeFiles(files.map((path) => ({ file: confinedPath(checkout.root, path), content: starters[path] })));
    if (codeowners.ownersOf(WORKFLOW_FILE).length === 0) {
      const remedy = codeowners.file
        ? `Add "/.github/ @org/team" to ${codeowners.file}.`
        : `Create ${CODEOWNERS_PATHS[0]}, and start it with "* @org/team".`;
      findings.push({ level: 'warning', code: 'unowned-workflow', message: `Nobody owns the workflow. ${remedy}` });
    }

    const found = survey(graph, codeowners);
    const amounts = `${count(found.teams.length, 'team')}, ${count(found.targets.length, 'target')} and ${count(found.environments.length, 'environment')}`;
    const steps = [
      ...defaultsToReview(found, graph, await policy.config(), config ?? DEFAULT_CONFIG_PATH),
      'Run "trunkguard audit-repository" to see what the audit will report.',
      'Commit the files, and merge them by a pull request.',
      `Once the check "${CHECK_NAME}" has run there, import ${RULESET_FILE} under Settings > Rules > Rulesets.`,
      'Remove each "report-only" line from the workflow when its step has nothing to report.',
    ];
    return {
      headline: `Found ${amounts}, and wrote ${files.join(' and ') || 'nothing'}.`,
      findings,
      outputs: { ...found, files },
      details: [describeSurvey(found, graph), { type: 'heading', text: 'Next' }, { type: 'list', items: steps }],
    };
  },
});

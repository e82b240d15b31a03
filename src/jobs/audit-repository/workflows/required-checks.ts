import { isWhollyKnown, safeguardsOf, safeguardsOfRules } from '../../../host/github/branch-rules.js';
import { sortedUnique } from '../../../text/order.js';
import { compileWildcard } from '../../../text/wildcard.js';
import { pathsUnder } from '../../../tree/file-tree.js';
import { toData } from '../../../yaml/data.js';
import { listAt, textAt, textsAt } from '../../../yaml/data-access.js';
import { readDocuments } from '../../../yaml/documents.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import type { AuditedTree } from '../audited-tree.js';
import { type Workflow, workflowsOf } from './workflows.js';

export interface RequiredCheck {
  readonly name: string;
  /** The workflows that have a job of that name and run for a pull request's commits. */
  readonly workflows: readonly Workflow[];
}

export const CHANGE_EVENTS = ['pull_request', 'pull_request_target', 'push'];

/** This job exists only to be required. */
const GATE = /\/actions\/require-checks(@|$)/;

/** What GitHub and the configuration require. Where GitHub does not tell, committed rulesets and require-checks do. */
export async function requiredChecks(audited: AuditedTree): Promise<RequiredCheck[]> {
  const { protection } = audited.policy;
  const workflows = await audited.view(workflowsOf);
  const jobs = workflows.flatMap((workflow) =>
    [...workflow.jobs].map(([id, job]) => ({ workflow, job, name: textOf(valueAt(job, 'name')) ?? id })),
  );
  const isGate = (job: YamlNode): boolean =>
    itemsOf(valueAt(job, 'steps')).some((step) => GATE.test(textOf(valueAt(step, 'uses')) ?? ''));
  const names = [
    ...(protection ? safeguardsOf(protection).flatMap(({ checks }) => checks) : []),
    ...(audited.settings['required-checks'] ?? []),
    ...(isWhollyKnown(protection) ? [] : await committedChecks(audited)),
    ...(isWhollyKnown(protection) ? [] : jobs.filter(({ job }) => isGate(job)).map(({ name }) => name)),
  ];
  return sortedUnique(names).map((check) => {
    const own = jobs.filter(({ name, job }) => reports(name, job, check)).map(({ workflow }) => workflow);
    const runsOnChanges = ({ triggers }: Workflow): boolean =>
      [...CHANGE_EVENTS, 'merge_group'].some((event) => triggers.has(event));
    return { name: check, workflows: [...new Set(own)].filter(runsOnChanges) };
  });
}

/** A matrix adds its values to a job's name, and a reusable workflow the names of its own jobs. */
function reports(name: string, job: YamlNode, check: string): boolean {
  const literals = name.split(/\$\{\{.*?\}\}/);
  // A name that is nothing but an expression would fit every check.
  if (name !== check && literals.join('').trim() === '') return false;
  const pattern = literals.map((literal) => literal.replace(/[*?\\]/g, '\\$&')).join('*');
  const forms = valueAt(job, 'strategy', 'matrix') ? [pattern, `${pattern} (*)`] : [pattern];
  return forms.some((form) => compileWildcard(valueAt(job, 'uses') ? `${form} / *` : form)(check));
}

async function committedChecks({ tree, sources, policy }: AuditedTree): Promise<string[]> {
  const paths = pathsUnder(tree, '.github/rulesets').filter((path) => path.endsWith('.json'));
  const branches = ['~DEFAULT_BRANCH', '~ALL', `refs/heads/${policy.defaultBranch ?? 'main'}`];
  return [...(await sources.load(paths, readDocuments)).values()]
    .map(({ roots }) => toData(roots[0]))
    .filter((ruleset) => textAt(ruleset, 'enforcement') === 'active')
    .filter((ruleset) => textsAt(ruleset, 'conditions', 'ref_name', 'include').some((ref) => branches.includes(ref)))
    .flatMap((ruleset) => safeguardsOfRules(listAt(ruleset, 'rules')).checks);
}

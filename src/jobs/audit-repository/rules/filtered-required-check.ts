import { compileGlobs } from '../../../text/glob.js';
import { quote } from '../../../text/phrases.js';
import { valueAt, type YamlNode } from '../../../yaml/node.js';
import { CHANGE_EVENTS, requiredChecks } from '../workflows/required-checks.js';
import { namesOf, type Workflow } from '../workflows/workflows.js';
import type { Rule } from './rule.js';

interface Filter {
  readonly workflow: Workflow;
  readonly event: string;
  readonly key: string;
  readonly node: YamlNode;
}

export const filteredRequiredCheck: Rule = {
  meaning:
    'The workflow of a required check has a `paths`, `paths-ignore` or `branches` filter. For a pull request that the filter leaves out it never starts, and the check stays pending for ever. Remove the filter, and skip jobs with `if:` instead.',

  async check(audited) {
    const branch = audited.policy.defaultBranch;
    return (await audited.view(requiredChecks)).flatMap(({ name, workflows }) => {
      const starts = workflows.flatMap((workflow) =>
        CHANGE_EVENTS.filter((event) => startsForPullRequests(workflow, event)).map((event) =>
          filterOf(workflow, event, branch),
        ),
      );
      const filters = starts.filter((filter) => filter !== undefined);
      if (filters.length < starts.length || filters.some((one) => filters.some((other) => complements(one, other))))
        return [];
      return filters.map(({ workflow: { file, lineOf }, event, key, node }) => ({
        message: `The required check ${quote(name)} stays pending for a pull request that on.${event}.${key} leaves out. Remove the filter, and skip jobs with "if:" instead.`,
        file,
        line: lineOf(node),
        subject: `${name} ${event} ${key}`,
        group: file,
      }));
    });
  },
};

/** A push counts where it is not kept to some branches or to tags. */
function startsForPullRequests({ triggers }: Workflow, event: string): boolean {
  const trigger = triggers.get(event);
  if (!trigger || event !== 'push') return trigger !== undefined;
  const branches = valueAt(trigger, 'branches');
  return branches
    ? namesOf(branches).includes('**')
    : !valueAt(trigger, 'tags') || !!valueAt(trigger, 'branches-ignore');
}

function filterOf(workflow: Workflow, event: string, branch: string | undefined): Filter | undefined {
  const trigger = workflow.triggers.get(event);
  const selects = (patterns: string[]): boolean =>
    patterns.findLast((pattern) => compileGlobs([pattern.replace(/^!/, '')])(branch ?? ''))?.startsWith('!') === false;
  const asksBranch = event !== 'push' && branch !== undefined;
  const leavesOut: Record<string, (patterns: string[]) => boolean> = {
    paths: (patterns) => !patterns.includes('**') || patterns.some((pattern) => pattern.startsWith('!')),
    'paths-ignore': (patterns) => patterns.length > 0,
    branches: (patterns) => asksBranch && !selects(patterns),
    'branches-ignore': (patterns) => asksBranch && selects(patterns),
  };
  for (const [key, test] of Object.entries(leavesOut)) {
    const node = valueAt(trigger, key);
    if (node && test(namesOf(node))) return { workflow, event, key, node };
  }
  return undefined;
}

/** A twin workflow that ignores only paths that the first one selects reports the check for all the rest. */
function complements(one: Filter, other: Filter): boolean {
  const selected = namesOf(one.node);
  return (
    one.key === 'paths' && other.key === 'paths-ignore' && namesOf(other.node).every((path) => selected.includes(path))
  );
}

import { compileGlobs } from '../../../text/glob.js';
import { entriesOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import { scalarsOf } from '../documents/yaml-scripts.js';
import type { RuleContext } from '../rules/rule.js';
import { mayHold } from './condition.js';

/** The events whose run is on the default branch, or is there unless a person picks another. */
const ON_DEFAULT_BRANCH =
  /^(schedule|workflow_dispatch|repository_dispatch|workflow_run|pull_request_target|issues|issue_comment|discussion|discussion_comment|label|milestone|gollum|watch|fork)$/;

/** A run of a workflow on the default branch. */
export interface Run {
  readonly event: string;
  readonly branch: string;
  /** What a caller gives a local action or a reusable workflow, by name in lower case, as far as it is known. */
  readonly inputs?: ReadonlyMap<string, string>;
}

export function runsOnDefaultBranch(workflow: YamlNode, { defaultBranch }: RuleContext): Run[] {
  const on = valueAt(workflow, 'on');
  const names = [...new Set([defaultBranch ?? 'main', 'main', 'master'])];
  return [...scalarsOf(on).map(({ text }) => text), ...entriesOf(on).keys()].flatMap((event) => {
    if (event !== 'push') return ON_DEFAULT_BRANCH.test(event) ? [{ event, branch: defaultBranch ?? 'main' }] : [];
    const branch = pushedBranch(valueAt(on, 'push'), names);
    return branch === undefined ? [] : [{ event, branch }];
  });
}

/** The first of `names` whose push starts the workflow. A filter that leaves out one of them means the default branch. */
function pushedBranch(filters: YamlNode | undefined, names: readonly string[]): string | undefined {
  const patterns = (key: string): string[] => scalarsOf(valueAt(filters, key)).map(({ text }) => text);
  const [wanted, ignored] = [patterns('branches'), patterns('branches-ignore')];
  const negated = wanted.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  if (names.some(compileGlobs([...ignored, ...negated]))) return undefined;
  if (wanted.length > 0) return names.find(compileGlobs(wanted.filter((pattern) => !pattern.startsWith('!'))));
  const onlyTags = ignored.length === 0 && (valueAt(filters, 'tags') ?? valueAt(filters, 'tags-ignore'));
  return onlyTags ? undefined : names[0];
}

/** Whether the `if` of a job or a step lets it take part in the run. */
export function takesPart(node: YamlNode, { event, branch, inputs = new Map() }: Run): boolean {
  const known = new Map<string, string | undefined>([
    ['github.event_name', event],
    ['github.ref', `refs/heads/${branch}`],
    ['github.event.ref', event === 'push' ? `refs/heads/${branch}` : undefined],
    ['github.ref_name', branch],
    ['github.ref_type', 'branch'],
    ['github.event.repository.default_branch', branch],
    ...[...inputs].map(([name, value]) => [`inputs.${name}`, value] as const),
  ]);
  const isAbsent = (name: string): boolean =>
    event !== 'pull_request_target' && /^github\.((head|base)_ref$|event\.(pull_request|release)\b)/.test(name);
  const condition = textOf(valueAt(node, 'if'))
    // `main` and `master` both stand for the default branch, as they do in every rule.
    ?.replace(/(?<='(refs\/heads\/)?)(main|master)(?=')/g, () => branch)
    // The repository's name is not known, but it is not empty, as that of an absent pull request is.
    .replace(/(?<=\.repo\.full_name *[=!]= *)github\.repository\b/g, "'own'");
  return (
    condition === undefined || mayHold(condition, (name) => (isAbsent(name) ? '' : known.get(name)?.toLowerCase()))
  );
}

/** The same for a job, which is also skipped when one that it needs is. */
export function jobTakesPart(job: YamlNode, workflow: YamlNode, run: Run): boolean {
  const needed = new Set([job]);
  for (const each of needed) {
    if (!takesPart(each, run)) return false;
    if (/\b(always|cancelled|failure)\(/.test(textOf(valueAt(each, 'if')) ?? '')) continue;
    for (const { text } of scalarsOf(valueAt(each, 'needs'))) needed.add(valueAt(workflow, 'jobs', text) ?? job);
  }
  return true;
}

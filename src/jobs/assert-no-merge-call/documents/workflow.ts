import { entriesOf, itemsOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import { textValue, type Value } from '../model/value.js';
import { interpreterLanguage, programOf } from '../operations/command-line.js';
import { mutationsIn } from '../operations/mutations.js';
import type { ActionUse, Language, Operation } from '../operations/operation.js';
import { pushOfAction } from '../operations/pushing-actions.js';
import { request } from '../operations/requests.js';
import type { RuleContext } from '../rules/rule.js';
import { jobTakesPart, type Run, runsOnDefaultBranch, takesPart } from '../workflow-run/triggers.js';
import type { ActionStep, Contents, Program, Step } from './document.js';
import { programOfScalars, variablesOf, withPlaceholders } from './yaml-scripts.js';

/** Reads a GitHub workflow or composite action. Returns false for any other document. `called` are a caller's runs. */
export function readWorkflow(
  source: string,
  root: YamlNode,
  context: RuleContext,
  contents: Contents,
  called?: readonly Run[],
): boolean {
  const composite = valueAt(root, 'runs');
  const jobs = [...entriesOf(valueAt(root, 'jobs')).values()];
  const isWorkflow =
    valueAt(root, 'on') !== undefined ||
    jobs.some(
      (job) =>
        valueAt(job, 'runs-on') ??
        [job, ...itemsOf(valueAt(job, 'steps'))].some((step) => valueAt(step, 'uses') ?? valueAt(step, 'shell')),
    );
  if (!valueAt(composite, 'using') && !(isWorkflow && jobs.length > 0)) return false;

  // A step that several jobs share by an alias is read once.
  const read = new Map<YamlNode, (ActionStep | Program)[]>();
  for (const job of composite ? [composite] : jobs) {
    const nodes = [job, ...itemsOf(valueAt(job, 'steps'))];
    for (const step of nodes) if (!read.has(step)) read.set(step, readStep(source, root, job, step, contents));
    if (!called && (composite || !nodes.some((step) => read.get(step)?.some(mayPush)))) continue;

    const jobRuns = (called ?? runsOnDefaultBranch(root, context)).filter((run) => jobTakesPart(job, root, run));
    const steps = nodes.flatMap((step) => {
      const runs = jobRuns.filter((run) => takesPart(step, run));
      const directory = withPlaceholders(runSetting(root, job, step, 'working-directory') ?? '.');
      return (read.get(step) ?? []).map((part): Step =>
        'action' in part ? { ...part, runs } : { program: part, directory, runs },
      );
    });
    contents.jobs.push(steps);
  }
  return true;
}

const MAY_RUN_A_FILE = /sh\b|\.ps1\b|\//;

const mayPush = (part: ActionStep | Program): boolean =>
  'action' in part
    ? part.local !== undefined || pushOfAction(part.action) !== undefined
    : (/git\b/.test(part.text) && /\bpush\b/.test(part.text)) || MAY_RUN_A_FILE.test(part.text);

const runSetting = (root: YamlNode, job: YamlNode, step: YamlNode, key: string): string | undefined =>
  textOf(valueAt(step, key) ?? valueAt(job, 'defaults', 'run', key) ?? valueAt(root, 'defaults', 'run', key));

/** Adds a step to `contents`, and returns its action and its scripts. */
function readStep(
  source: string,
  root: YamlNode,
  job: YamlNode,
  step: YamlNode,
  contents: Contents,
): (ActionStep | Program)[] {
  const environment = variablesOf(...[root, job, step].map((level) => valueAt(level, 'env')));
  const onWindows = /windows/i.test(textOf(valueAt(job, 'runs-on')) ?? '');
  const shell = runSetting(root, job, step, 'shell')?.split(' ')[0] ?? (onWindows ? 'pwsh' : 'sh');
  const programs: Program[] = [];
  const add = (node: YamlNode | undefined, language: Language): void => {
    if (node?.type === 'scalar') programs.push(programOfScalars(source, [node], language, environment));
  };
  add(valueAt(step, 'run'), interpreterLanguage(programOf(shell)) ?? 'shell');
  const use = readUse(step, environment, contents, add);
  contents.programs.push(...programs);
  return use ? [use, ...programs] : programs;
}

function readUse(
  step: YamlNode,
  environment: ReadonlyMap<string, string>,
  contents: Contents,
  add: (node: YamlNode | undefined, language: Language) => void,
): ActionStep | undefined {
  const uses = valueAt(step, 'uses');
  if (uses?.type !== 'scalar') return undefined;
  const name = uses.text.trim().replace(/@.*/s, '').toLowerCase();
  if (!name.startsWith('./')) contents.remotes.push({ kind: 'remote-action', name });

  const given = [...entriesOf(valueAt(step, 'with'))];
  const resolve = (text: string): string =>
    withPlaceholders(
      text.replace(/\$\{\{ *env\.(\w+) *\}\}/g, (whole, key: string) => environment.get(key) ?? whole),
    ).trim();
  const inputs = new Map(given.map(([key, value]) => [key.toLowerCase(), resolve(textOf(value) ?? '')]));
  const report = (operations: readonly Operation[], site: YamlNode): void => {
    for (const operation of operations) contents.operations.push({ operation, site });
  };
  const action: ActionUse = { kind: 'action', name, inputs };
  report([action], uses);

  const data: Value[] = [
    { kind: 'map', entries: new Map([...inputs].map(([key, text]) => [key, textValue(text)])) },
    ...['data', 'body', 'variables'].map((key) => textValue(inputs.get(key) ?? '')),
  ];
  for (const [key, node] of given) {
    const text = inputs.get(key.toLowerCase()) ?? '';
    if (key === 'route') report(request(text, 'GET', data), node);
    else if (key === 'url' && /request|http|curl|webhook/.test(name))
      report(request(text, inputs.get('method') ?? 'POST', data), node);
    else if (key === 'query' || key === 'data') report(mutationsIn(text, data), node);
    else if (key === 'script' && /github-script/.test(name)) add(node, 'javascript');
    else if (/^(script|command|run|cmd|inlineScript|runCmd)$/.test(key)) add(node, 'shell');
  }
  return { action, site: uses, local: name.startsWith('./') ? uses.text.trim() : undefined };
}

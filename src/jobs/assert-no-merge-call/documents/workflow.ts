import { entriesOf, itemsOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import { textValue, type Value } from '../model/value.js';
import { interpreterLanguage, programOf } from '../operations/command-line.js';
import { mutationsIn } from '../operations/mutations.js';
import type { Language, Operation } from '../operations/operation.js';
import { request } from '../operations/requests.js';
import type { Contents } from './document.js';
import { programOfScalars, variablesOf, withPlaceholders } from './yaml-scripts.js';

/** Reads a GitHub workflow or composite action. Returns false for any other document. */
export function readWorkflow(source: string, root: YamlNode, contents: Contents): boolean {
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

  const seen = new Set<YamlNode>();
  for (const job of composite ? [composite] : jobs) {
    const onWindows = /windows/i.test(textOf(valueAt(job, 'runs-on')) ?? '');
    for (const step of [job, ...itemsOf(valueAt(job, 'steps'))]) {
      if (seen.size === seen.add(step).size) continue;
      const environment = variablesOf(...[root, job, step].map((level) => valueAt(level, 'env')));
      const shell = textOf(
        valueAt(step, 'shell') ?? valueAt(job, 'defaults', 'run', 'shell') ?? valueAt(root, 'defaults', 'run', 'shell'),
      );
      const language = interpreterLanguage(programOf(shell?.split(' ')[0] ?? (onWindows ? 'pwsh' : 'sh'))) ?? 'shell';
      const add = (node: YamlNode | undefined, written: Language): void => {
        if (node?.type === 'scalar') contents.programs.push(programOfScalars(source, [node], written, environment));
      };
      add(valueAt(step, 'run'), language);
      readUse(step, environment, contents, add);
    }
  }
  return true;
}

function readUse(
  step: YamlNode,
  environment: ReadonlyMap<string, string>,
  contents: Contents,
  add: (node: YamlNode | undefined, language: Language) => void,
): void {
  const uses = valueAt(step, 'uses');
  if (uses?.type !== 'scalar') return;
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
  report([{ kind: 'action', name, inputs }], uses);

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
}

import { entriesOf, itemsOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import { EventText, type Taints } from './event-text.js';
import { type Statement, statementsOf, wordsIn } from './statements.js';
import type { Workflow } from './workflows.js';

/** Text from the event that ends up among a chart's values. */
export interface Flow {
  readonly job: string;
  readonly source: string;
  readonly sink: string;
  readonly line: number;
}

const SET_FLAG = /^["']?(--(?:state-values-)?set(?:-(?:string|json|file|literal))?)(=|["']?$)/;
const HELM = /(^|[\s(/|])(helm3?|helmfile)\s/;
const VALUES_FILE = /(^|[/._-])values[^/]*\.(ya?ml|json)$/i;
const VALUES_INPUT = /^(values|set|overrides?|set-values|helm[-_]?(args|values|set)|command|exec)$/i;
/** A pipeline that keeps only harmless characters, or a hash. */
const CLEANED = /\btr\s+-\w*c|\bsed\b[^|]*\[\^|\b(sha\d+|md5)sum\b/;
/** A test against a pattern that is anchored at both ends. */
const VALIDATED = /\$\{?(\w+)\}?"?\s+=~\s+\^\S*\$(\s|$)/;
const ASSIGNMENT = /^(?:(?:export|local|readonly|declare(?: -\w+)?|then|do|else)\s+)*(\w+)(\+?)=/;

export function helmFlows(workflow: Workflow): Flow[] {
  const declared = entriesOf(valueAt(workflow.triggers.get('workflow_dispatch'), 'inputs'));
  const isText = (input: YamlNode): boolean => (textOf(valueAt(input, 'type')) ?? 'string') === 'string';
  const events = new EventText(new Map([...declared].map(([name, input]) => [name.toLowerCase(), isText(input)])));
  const trace = (): Flow[] => [...workflow.jobs].flatMap(([id, job]) => new JobTrace(workflow, id, job, events).run());
  // A job may read the outputs of one that is written after it.
  for (let known = -1; ;) {
    const flows = trace();
    if (known === events.outputs.size) return flows;
    known = events.outputs.size;
  }
}

/** Follows event text through one job's variables, outputs and files. */
class JobTrace {
  private readonly flows: Flow[] = [];
  private readonly variables: Taints;
  /** The files that the job's Helm commands take values from. */
  private readonly valueFiles = new Set<string>();

  constructor(
    private readonly workflow: Workflow,
    private readonly id: string,
    private readonly job: YamlNode,
    private readonly events: EventText,
  ) {
    for (const name of [...events.outputs.keys()]) if (name.startsWith('steps.')) events.outputs.delete(name);
    this.variables = this.withEnv(this.withEnv(new Map(), workflow.node), job);
  }

  run(): Flow[] {
    const steps = itemsOf(valueAt(this.job, 'steps')).map(
      (step) => [step, statementsOf(textOf(valueAt(step, 'run')) ?? '')] as const,
    );
    for (const { command } of steps.flatMap(([, statements]) => statements))
      for (const file of valueFilesOf(command)) this.valueFiles.add(file);
    for (const [step, statements] of steps) {
      const variables = this.withEnv(this.variables, step);
      this.traceAction(step, variables);
      for (const statement of statements) this.traceStatement(step, statement, variables);
    }
    for (const [name, value] of entriesOf(valueAt(this.job, 'outputs'))) {
      const source = this.events.inExpressions(textOf(value) ?? '', this.variables);
      if (source) this.events.outputs.set(`needs.${this.id}.outputs.${name}`.toLowerCase(), source);
    }
    return this.flows;
  }

  private withEnv(outer: Taints, holder: YamlNode): Taints {
    const variables = new Map(outer);
    for (const [name, value] of entriesOf(valueAt(holder, 'env')))
      assign(variables, name, this.events.inExpressions(textOf(value) ?? '', outer));
    return variables;
  }

  private traceAction(step: YamlNode, variables: Taints): void {
    if (!/helm/i.test(textOf(valueAt(step, 'uses')) ?? '') && textOf(valueAt(step, 'with', 'renderEngine')) !== 'helm')
      return;
    for (const [name, value] of entriesOf(valueAt(step, 'with'))) {
      const source = VALUES_INPUT.test(name) && this.events.inShell(textOf(value) ?? '', variables);
      if (source)
        this.flows.push({
          job: this.id,
          source,
          sink: `the input ${name} of a Helm action`,
          line: this.workflow.lineOf(value),
        });
    }
  }

  private traceStatement(step: YamlNode, { text, command, line }: Statement, variables: Taints): void {
    variables.delete(VALIDATED.exec(command)?.[1] ?? '');
    const sourceOf = (part: string): string | undefined => this.events.inShell(part, variables);
    // An expression is pasted into the script before the shell runs, so no command can clean it.
    const source = CLEANED.test(command) ? this.events.inExpressions(text, variables) : sourceOf(text);
    const [, variable, appends] = ASSIGNMENT.exec(command) ?? [];
    const script = valueAt(step, 'run') ?? step;
    const start =
      this.workflow.lineOf(script) + Number(script.type === 'scalar' && /^(literal|folded)$/.test(script.style));
    const report = (from: string | undefined, sink: string): void => {
      if (from) this.flows.push({ job: this.id, source: from, sink, line: start + line });
    };

    // Flags are also gathered in a variable before Helm runs.
    const words = wordsIn(variable ? command.replace(/(?<==)[("]+|["')]+$|(?<=\s)["'](?=--)/g, ' ') : command);
    words.forEach((word, index) => {
      const [, flag, joined] = (HELM.test(command) || variable ? SET_FLAG.exec(word) : undefined) ?? [];
      const value = joined === '=' ? word : (words[index + 1] ?? '');
      if (flag && !(CLEANED.test(value) && !value.includes('${{'))) report(sourceOf(value), `helm ${flag}`);
    });
    const file = filesWrittenBy(command).find((name) => VALUES_FILE.test(name) || this.valueFiles.has(name));
    if (file) report(source, `the values file ${file}`);
    if (valueFilesOf(command).some((name) => /^(-|\/dev\/stdin|<\(.*)$/.test(name)))
      report(sourceOf(text.replace(/(?<=helm\s)[^<\n]*/, '')), 'the values that helm reads');

    if (variable && (source || !appends)) assign(variables, variable, source);
    const exported = /\$\{?GITHUB_(ENV|OUTPUT)\b/.exec(command)?.[1];
    for (const [, name = '', value = ''] of exported ? text.matchAll(/(?:^|["'\s])([A-Za-z_][\w-]*)=([^\n]*)/g) : []) {
      const from = source && (sourceOf(value) ?? (text.includes('\n') ? undefined : source));
      if (exported === 'ENV') assign(this.variables, name, from);
      else assign(this.events.outputs, `steps.${textOf(valueAt(step, 'id'))}.outputs.${name}`.toLowerCase(), from);
    }
  }
}

function assign(taints: Taints, name: string, source: string | undefined): void {
  if (source) taints.set(name, source);
  else taints.delete(name);
}

function valueFilesOf(command: string): string[] {
  const words = HELM.test(command) ? wordsIn(command.replace(/--values=/g, '--values ')) : [];
  return words.filter((_, index) => /^(-f|--values)$/.test(words[index - 1] ?? '')).map(fileNamed);
}

function filesWrittenBy(command: string): string[] {
  const words = wordsIn(command).flatMap((word) => /^(>>?)(.+)$/s.exec(word === '>>' ? '' : word)?.slice(1) ?? word);
  const inPlace = /\b(yq|sed)\b/.test(command) && words.some((word) => /^(-[a-zA-Z]*i|--in-?place)/.test(word));
  return words.filter((_, index) => inPlace || /^(>>?|tee|-a)$/.test(words[index - 1] ?? '')).map(fileNamed);
}

function fileNamed(word: string): string {
  return word.replace(/["']/g, '').replace(/^\.\//, '');
}

import { posix } from 'node:path';
import { type FileTree, isRegularFile } from '../../../tree/file-tree.js';
import { entriesOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import { parseDocuments } from '../../../yaml/parse.js';
import { type ActionStep, emptyContents, type Program, type Step } from '../documents/document.js';
import { readWorkflow } from '../documents/workflow.js';
import { withPlaceholders } from '../documents/yaml-scripts.js';
import { kindOfFile } from '../file-kinds.js';
import { hasPlaceholder } from '../model/value.js';
import type { RuleContext } from '../rules/rule.js';
import { textAt } from '../scan.js';

/** Files that call one another twice each would otherwise take time without end. */
const MAX_CALLS = 500;

/** The scripts, composite actions and reusable workflows of the repository that one job runs. */
export class CalledFiles {
  private calls = 0;

  /** Each path that is asked for is added to `followed`. */
  constructor(
    private readonly tree: FileTree,
    private readonly context: RuleContext,
    private readonly followed: Set<string>,
  ) {}

  /** Only a shell's script: in other languages, the directory that a command runs in is not known. */
  async script(
    path: string | undefined,
    callers: readonly string[],
  ): Promise<{ path: string; program: Program } | undefined> {
    if (path === undefined) return undefined;
    const text = await this.read(path, callers);
    if (text === undefined) return undefined;
    const language = kindOfFile(path, text);
    if (language !== 'shell' && language !== 'powershell') return undefined;
    return { path, program: { language, text, locate: (offset) => offset } };
  }

  /** The jobs of the workflow at `location`, or the steps of the composite action in it, as `caller` runs them. */
  async steps(
    location: string | undefined,
    caller: ActionStep & Step,
    callers: readonly string[],
  ): Promise<{ path: string; jobs: Step[][]; isComposite: boolean } | undefined> {
    if (location === undefined) return undefined;
    const isComposite = !/\.ya?ml$/.test(location);
    for (const path of isComposite
      ? ['action.yml', 'action.yaml'].map((name) => posix.join(location, name))
      : [location]) {
      const source = await this.read(path, callers);
      const root = source === undefined ? undefined : parseDocuments(source)[0]?.root;
      if (source === undefined || !root) continue;
      if (isComposite && !valueAt(root, 'runs', 'steps')) return undefined;
      const inputs = inputsOf(root, caller.action.inputs);
      const contents = emptyContents();
      readWorkflow(
        source,
        root,
        this.context,
        contents,
        caller.runs.map((run) => ({ ...run, inputs })),
      );
      return { path, jobs: contents.jobs, isComposite };
    }
    return undefined;
  }

  private async read(path: string, callers: readonly string[]): Promise<string | undefined> {
    this.followed.add(path);
    if (!isRegularFile(this.tree, path) || callers.includes(path) || ++this.calls > MAX_CALLS) return undefined;
    return textAt(this.tree, path);
  }
}

/** The declared inputs whose value is written out, by the caller or as a default. False is the empty text. */
function inputsOf(root: YamlNode, given: ReadonlyMap<string, string>): Map<string, string> {
  const inputs = new Map<string, string>();
  for (const [key, declared] of entriesOf(valueAt(root, 'inputs') ?? valueAt(root, 'on', 'workflow_call', 'inputs'))) {
    const name = key.toLowerCase();
    const value = given.get(name) ?? withPlaceholders(textOf(valueAt(declared, 'default')) ?? '');
    const isFalse = value === 'false' && textOf(valueAt(declared, 'type')) === 'boolean';
    if (!hasPlaceholder(value)) inputs.set(name, isFalse ? '' : value);
  }
  return inputs;
}

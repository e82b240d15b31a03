import { pathsUnder } from '../../../tree/file-tree.js';
import { type Documents, readDocuments } from '../../../yaml/documents.js';
import { entriesOf, itemsOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import type { AuditedTree } from '../audited-tree.js';
import type { SourceNode } from '../overlays.js';

export const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const ACTION_PATH = /^\.github\/.*\/action\.ya?ml$/;

export interface Workflow extends SourceNode {
  /** The settings of each trigger, by its event. */
  readonly triggers: ReadonlyMap<string, YamlNode>;
  /** By id. A composite action is one job. */
  readonly jobs: ReadonlyMap<string, YamlNode>;
}

const readWorkflow = (bytes: Buffer): Documents => readDocuments(bytes.toString().replace(/\r(?!\n)/g, '\n'));

async function workflowFiles({ tree, sources }: AuditedTree): Promise<Map<string, Documents>> {
  const paths = pathsUnder(tree, '.github').filter((path) => WORKFLOW_PATH.test(path) || ACTION_PATH.test(path));
  return sources.load(paths, readWorkflow);
}

/** The workflows that the rules can read only in part, or not at all. */
export async function unparsedWorkflows(audited: AuditedTree): Promise<string[]> {
  return [...(await audited.view(workflowFiles))].flatMap(([file, { failure }]) => (failure ? file : [])).sort();
}

/** The workflows, and the composite actions that lie beside them. */
export async function workflowsOf(audited: AuditedTree): Promise<Workflow[]> {
  const files = await audited.view(workflowFiles);
  return [...files.keys()].sort().flatMap((file) => {
    const { roots: [node] = [], lineOf } = files.get(file) ?? {};
    if (!node || !lineOf) return [];
    const [on, runs] = [valueAt(node, 'on'), valueAt(node, 'runs')];
    const named = (on?.type === 'scalar' ? [on] : itemsOf(on)).map((event) => [textOf(event) ?? '', event] as const);
    const jobs = runs ? new Map([['runs', runs]]) : entriesOf(valueAt(node, 'jobs'));
    return { node, file, lineOf, triggers: new Map([...named, ...entriesOf(on)]), jobs };
  });
}

/** A list of names, which may also be written as one. */
export function namesOf(node: YamlNode | undefined): string[] {
  return (node?.type === 'scalar' ? [node] : itemsOf(node)).flatMap((item) => textOf(item) || []);
}

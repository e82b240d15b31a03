import { pathsUnder } from '../../../tree/file-tree.js';
import { type Documents, readDocuments } from '../../../yaml/documents.js';
import { dealias, itemsOf, textOf, valueAt, type YamlNode } from '../../../yaml/node.js';
import type { Written } from '../overlays.js';
import type { Snapshot } from '../snapshot.js';

export const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const ACTION_PATH = /^\.github\/.*\/action\.ya?ml$/;

export interface Workflow extends Written {
  /** The settings of each trigger, by its event. */
  readonly triggers: ReadonlyMap<string, YamlNode>;
  /** By id. A composite action is one job. */
  readonly jobs: ReadonlyMap<string, YamlNode>;
}

const readWorkflow = (bytes: Buffer): Documents => readDocuments(bytes.toString().replace(/\r(?!\n)/g, '\n'));

async function workflowFiles({ tree, sources }: Snapshot): Promise<Map<string, Documents>> {
  const paths = pathsUnder(tree, '.github').filter((path) => WORKFLOW_PATH.test(path) || ACTION_PATH.test(path));
  return sources.load(paths, readWorkflow);
}

/** The workflows that the rules can read only in part, or not at all. */
export async function unparsedWorkflows(snapshot: Snapshot): Promise<string[]> {
  return [...(await snapshot.view(workflowFiles))].flatMap(([file, { failure }]) => (failure ? file : [])).sort();
}

/** The workflows, and the composite actions that lie beside them. */
export async function workflowsOf(snapshot: Snapshot): Promise<Workflow[]> {
  const files = await snapshot.view(workflowFiles);
  return [...files.keys()].sort().flatMap((file) => {
    const { roots: [node] = [], lineOf } = files.get(file) ?? {};
    if (!node || !lineOf) return [];
    const [on, runs] = [valueAt(node, 'on'), valueAt(node, 'runs')];
    const named = (on?.type === 'scalar' ? [on] : itemsOf(on)).map((event) => [textOf(event) ?? '', event] as const);
    const jobs = runs ? new Map([['runs', runs]]) : fieldsOf(valueAt(node, 'jobs'));
    return { node, file, lineOf, triggers: new Map([...named, ...fieldsOf(on)]), jobs };
  });
}

export function fieldsOf(map: YamlNode | undefined): Map<string, YamlNode> {
  const pairs = map?.type === 'map' ? map.pairs : [];
  return new Map(pairs.map(({ key, value }) => [textOf(key) ?? '', dealias(value) ?? value]));
}

/** A list of names, which may also be written as one. */
export function namesOf(node: YamlNode | undefined): string[] {
  return (node?.type === 'scalar' ? [node] : itemsOf(node)).flatMap((item) => textOf(item) || []);
}

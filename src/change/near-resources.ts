import { describeResource } from '../kubernetes/resource-id.js';
import { nearest } from '../text/nearest.js';
import { namingPart } from '../yaml/mentions.js';
import { splitDocuments } from '../yaml/split.js';
import type { ResourceQuery } from './change.js';
import type { Workspace } from './workspace.js';

export interface ListedResource extends ResourceQuery {
  /** Its file, from the working directory. */
  readonly where?: string;
}

export function describeQuery({ kind, name, namespace }: ResourceQuery): string {
  return describeResource({ kind: kind ?? '*', name: name ?? '*', namespace });
}

/** The resources that a query most likely meant, each as a message prints it. */
export function nearResources(query: ResourceQuery, resources: readonly ListedResource[]): string[] {
  const keyOf = ({ kind, name }: ResourceQuery): string => `${name ?? ''} ${kind ?? ''}`;
  return nearest(keyOf(query), resources.map(keyOf), 5).flatMap((key) =>
    resources
      .filter((resource) => keyOf(resource) === key)
      .map((resource) => describeQuery(resource) + (resource.where ? ` in ${resource.where}` : '')),
  );
}

/** The resources in `files`, found without parsing. That is inexact, and good enough for suggestions. */
export async function listResources(workspace: Workspace, files: readonly string[]): Promise<ListedResource[]> {
  const resources: ListedResource[] = [];
  await workspace.tree.readEach(files, (file, bytes) => {
    const [text, where] = [bytes.toString(), workspace.relative(file)];
    for (const { start, end } of splitDocuments(text)) {
      for (const part of text.slice(start, end).split(/^ {0,2}- (?=apiVersion:|kind:)/m)) {
        const [kind, metadata] = [valueOf('kind', part), namingPart(part)];
        if (kind)
          resources.push({ kind, name: valueOf('name', metadata), namespace: valueOf('namespace', metadata), where });
      }
    }
  });
  return resources;
}

const ENTRY = /(?:^|[{,])(\ufeff?[ \t]*)"?(kind|name|namespace)"?:[ \t]*["']?([^\s"',{}#]+)/gm;

/** The value of the least indented such key. */
function valueOf(key: string, text: string): string | undefined {
  const entries = [...text.matchAll(ENTRY)].filter((entry) => entry[2] === key);
  return entries.sort(([, a = ''], [, b = '']) => a.length - b.length)[0]?.[3];
}

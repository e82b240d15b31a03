import { describeResource } from '../kubernetes/resource-id.js';
import { nearest } from '../text/nearest.js';
import type { FileTree } from '../tree/file-tree.js';
import { namingPart } from '../yaml/mentions.js';
import { splitDocuments } from '../yaml/split.js';
import type { ResourceQuery } from './change.js';

export interface Sighting extends ResourceQuery {
  /** A file or an overlay. */
  readonly where?: string;
}

export function describeQuery({ kind, name, namespace }: ResourceQuery): string {
  return describeResource({ kind: kind ?? '*', name: name ?? '*', namespace });
}

/** The resources that a query most likely meant, each as a message prints it. */
export function nearResources(query: ResourceQuery, sightings: readonly Sighting[]): string[] {
  const keyOf = ({ kind, name }: ResourceQuery): string => `${name ?? ''} ${kind ?? ''}`;
  return nearest(keyOf(query), sightings.map(keyOf), 5).flatMap((key) =>
    sightings
      .filter((sighting) => keyOf(sighting) === key)
      .map((sighting) => describeQuery(sighting) + (sighting.where ? ` in ${sighting.where}` : '')),
  );
}

/** The resources in `files` at a glance. It is only for suggestions, and so does not pay for parsing. */
export async function sightResources(tree: FileTree, files: readonly string[]): Promise<Sighting[]> {
  const sightings: Sighting[] = [];
  await tree.readEach(files, (where, bytes) => {
    const text = bytes.toString();
    for (const { start, end } of splitDocuments(text)) {
      for (const part of text.slice(start, end).split(/^ {0,2}- (?=apiVersion:|kind:)/m)) {
        const [kind, metadata] = [valueOf('kind', part), namingPart(part)];
        if (kind)
          sightings.push({ kind, name: valueOf('name', metadata), namespace: valueOf('namespace', metadata), where });
      }
    }
  });
  return sightings;
}

const ENTRY = /(?:^|[{,])(\ufeff?[ \t]*)"?(kind|name|namespace)"?:[ \t]*["']?([^\s"',{}#]+)/gm;

/** The value of the least indented such key. */
function valueOf(key: string, text: string): string | undefined {
  const entries = [...text.matchAll(ENTRY)].filter((entry) => entry[2] === key);
  return entries.sort((a, b) => a[1]!.length - b[1]!.length)[0]?.[3];
}

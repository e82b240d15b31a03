import { posix } from 'node:path';
import { readRoots } from '../../kubernetes/members.js';
import { describeResource, resourceId, type ResourceId, resourcesIn } from '../../kubernetes/resource-id.js';
import type { PathChange } from '../../merge/file-pairs.js';
import type { Finding } from '../../report/finding.js';
import { listSome } from '../../text/phrases.js';
import { type FileTree, isRegularFile } from '../../tree/file-tree.js';
import { sameValue } from '../../yaml/equality.js';
import { isManifestPath } from '../../yaml/files.js';
import type { YamlNode } from '../../yaml/node.js';
import type { RevertCode } from './codes.js';
import type { RevertOptions } from './plan.js';
import type { Undo } from './undos.js';

type Trees = RevertOptions['trees'];
type Resources = ReadonlyMap<string, { readonly id: ResourceId; readonly node: YamlNode }>;

/**
 * A conflict for each resource that the commit changed in a file, and that another file has gained in its place. A merge
 * of the one file would take it as already removed, or restore it a second time.
 */
export function movedResources(
  later: readonly PathChange[],
  trees: Trees,
): (undo: Undo) => Promise<Finding<RevertCode>[]> {
  let arrivals: Promise<{ file: string; id: ResourceId }[]> | undefined;
  return async ({ inParent, inCommit, now }) => {
    const [before, after, current] = await Promise.all([
      resourcesOf(trees.parent, inParent),
      resourcesOf(trees.commit, inCommit),
      resourcesOf(trees.now, now),
    ]);
    const findings: Finding<RevertCode>[] = [];
    for (const [key, { id }] of new Map([...before, ...after])) {
      if (current.has(key) || sameValue(before.get(key)?.node, after.get(key)?.node)) continue;
      const files = (await (arrivals ??= arrivalsOf(later, trees)))
        .filter((arrival) => arrival.file !== now && mayBeSame(arrival.id, id))
        .map(({ file }) => file)
        // Every environment has resources of the same names, so a deleted one is back only in its own directory.
        .filter((file) => after.has(key) || posix.dirname(file) === posix.dirname(now));
      if (files.length === 0) continue;
      const [did, since] = after.has(key)
        ? [before.has(key) ? 'changed' : 'added', 'moved to']
        : ['deleted', 'come back in'];
      const message = `${describeResource(id)}, which the commit ${did} in ${inCommit ?? now}, has since ${since} ${listSome(files)}.\nRevert that first, leave the file out with paths, or change it by hand.`;
      findings.push({ level: 'error', code: 'conflict', message, file: files[0] });
    }
    return findings;
  };
}

/** The resources that files have now, and had neither before nor just after the commit. */
async function arrivalsOf(later: readonly PathChange[], trees: Trees): Promise<{ file: string; id: ResourceId }[]> {
  const arrivals: { file: string; id: ResourceId }[] = [];
  for (const { from, to } of later) {
    if (to === undefined) continue;
    const [current, ...earlier] = await Promise.all([
      resourcesOf(trees.now, to),
      resourcesOf(trees.commit, from),
      resourcesOf(trees.parent, to),
    ]);
    for (const [key, { id }] of current) if (!earlier.some((had) => had.has(key))) arrivals.push({ file: to, id });
  }
  return arrivals;
}

async function resourcesOf(tree: FileTree, path: string | undefined): Promise<Resources> {
  if (path === undefined || !isManifestPath(path) || !isRegularFile(tree, path)) return new Map();
  const nodes = readRoots(String(await tree.read(path)))?.flatMap(resourcesIn) ?? [];
  return new Map(
    nodes.flatMap((node) => {
      const id = resourceId(node);
      return id?.name === undefined ? [] : [[`${id.group} ${describeResource(id)}`, { id, node }] as const];
    }),
  );
}

/** A move may leave the namespace to a kustomization. */
function mayBeSame(a: ResourceId, b: ResourceId): boolean {
  return a.kind === b.kind && a.name === b.name && (!a.namespace || !b.namespace || a.namespace === b.namespace);
}

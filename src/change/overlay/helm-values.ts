// A values file among the others that Helm merges it with.
import type { Deployment } from '../../deployment/model.js';
import type { Release } from '../../deployment/source.js';
import type { Graph } from '../../graph/graph.js';
import { readRoots } from '../../kubernetes/members.js';
import type { Finding } from '../../report/finding.js';
import type { FileTree } from '../../tree/file-tree.js';
import { childOf, parentOf } from '../../tree/paths.js';
import { type FieldPath, formatFieldPath } from '../../yaml/field-path.js';
import { textOf, valueAt, type YamlNode, type YamlScalar } from '../../yaml/node.js';
import type { DeployedCode } from '../codes.js';
import { imageMarkersIn, shadowRefusal } from '../image-markers.js';
import { SourceFile, type Subject, subjectsIn } from '../source.js';
import { judgeOverriders } from './deployed-check.js';
import { overriderOf } from './overrider.js';

interface ValueChange {
  readonly path: FieldPath;
  readonly before: YamlNode | undefined;
  readonly after: YamlNode | undefined;
}

interface Use {
  readonly deployment: Deployment;
  readonly release: Release;
  /** In the order in which they apply. */
  readonly files: readonly string[];
  readonly at: number;
}

function usesOf(file: string, graph: Graph): Use[] {
  return [...graph.deployments, ...graph.controllers.remote].flatMap((deployment) => {
    const release = deployment.source?.release;
    if (!release) return [];
    const { path, remote, defaultValueFiles, valueFiles = [] } = release;
    const files = [...(remote ? [] : (defaultValueFiles ?? [childOf(path, 'values.yaml')])), ...valueFiles];
    return files.includes(file) ? { deployment, release, files, at: files.lastIndexOf(file) } : [];
  });
}

/** For each release that takes `file`, the files that apply before it. A file beside a chart is taken to be for that. */
function earlierFiles(file: string, graph: Graph): (readonly string[])[] {
  const chains = usesOf(file, graph).map(({ files, at }) => files.slice(0, at));
  const isBesideChart = chains.length === 0 && graph.tree.kind(childOf(parentOf(file), 'Chart.yaml'));
  return isBesideChart ? [[childOf(parentOf(file), 'values.yaml')]] : chains;
}

function keysOf(path: FieldPath): string[] {
  return path.map((segment) => (segment.type === 'key' ? segment.key : ''));
}

/** What each release has at `path` before `file` applies. Those without a scalar there are left out. */
export async function inheritedValues(
  file: string,
  path: FieldPath,
  tree: FileTree,
  graph: Graph,
): Promise<{ subject: Subject; scalar: YamlScalar }[]> {
  const found = [];
  for (const files of earlierFiles(file, graph)) {
    const sources = await Promise.all(files.map(async (at) => new SourceFile(at, String((await tree.read(at)) ?? ''))));
    const subject = sources
      .flatMap((source) => subjectsIn(source))
      .findLast(({ node }) => valueAt(node, ...keysOf(path)));
    const scalar = valueAt(subject?.node, ...keysOf(path));
    if (subject && scalar?.type === 'scalar') found.push({ subject, scalar });
  }
  return found;
}

/** Warns where some releases override a field of `file`. Throws `Refusal` where all do, or it would hide a marked line. */
export async function checkValues(
  file: string,
  fields: readonly ValueChange[],
  graph: Graph,
): Promise<Finding<DeployedCode>[]> {
  const releases = usesOf(file, graph);
  const earlier = new Set(earlierFiles(file, graph).flat());
  const read = async (path: string): Promise<string> => String((await graph.tree.read(path)) ?? '');
  const findings: Finding<DeployedCode>[] = [];
  for (const { path, before, after } of fields) {
    const keys = keysOf(path);
    const nodeIn = (text: string): YamlNode | undefined => valueAt(readRoots(text)?.[0], ...keys);
    for (const other of before ? [] : earlier) {
      const text = await read(other);
      const node = nodeIn(text);
      const marker = node && imageMarkersIn(other, text).find(({ end }) => node.start <= end && end <= node.end);
      if (marker) throw shadowRefusal(marker, file);
    }
    const overriders = [];
    for (const { deployment, release, files, at } of releases) {
      const later = [...(await Promise.all(files.slice(at + 1).map(read))), release.values ?? ''];
      const value =
        release.parameters?.findLast(({ name }) => name === keys.join('.'))?.value ??
        textOf(later.map(nodeIn).findLast(Boolean));
      if (value !== undefined && value !== textOf(after))
        overriders.push(await overriderOf(deployment, { path, value }, graph));
    }
    const label = formatFieldPath(path);
    findings.push(...judgeOverriders(label, label, overriders, releases.length));
  }
  return findings;
}

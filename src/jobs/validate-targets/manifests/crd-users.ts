// A changed CRD decides about resources in targets that the change does not reach.
import { impactOf } from '../../../graph/impact.js';
import { CRD } from '../../../kubernetes/crds.js';
import { canonical } from '../../../kubernetes/values.js';
import { planRenders } from '../../../render/plan.js';
import { graphSettings } from '../../../runtime/graphs.js';
import { escapeRegExp } from '../../../text/regexp.js';
import { type FileTree, isRegularFile } from '../../../tree/file-tree.js';
import { at, textAt } from '../../../yaml/data-access.js';
import { isManifestPath } from '../../../yaml/files.js';
import type { Run } from '../run.js';
import { type Placed, type Renders, renderSelected } from './rendered.js';

export interface CrdUsers {
  readonly head: readonly Placed[];
  readonly base: readonly Placed[];
  /** Those that are rendered with them, which come before the changed ones. */
  readonly crds: readonly Placed[];
}

/** The resources, outside what is rendered already, of each CRD that the change alters or removes. */
export async function usersOfChangedCrds(run: Run, { head, base, resourcesIn }: Renders): Promise<CrdUsers> {
  const isCrd = ({ manifest }: Placed): boolean => manifest.id.kind === CRD;
  const stateOf = ({ render, manifest }: Placed): string =>
    `${render.job.name} ${canonical(at(manifest.value, 'spec') ?? null)}`;
  const kept = new Set(resourcesIn(head).filter(isCrd).map(stateOf));
  const changed = resourcesIn(base)
    .filter((each) => isCrd(each) && !kept.has(stateOf(each)))
    .map(({ manifest: { value } }) => ({
      group: textAt(value, 'spec', 'group'),
      kind: textAt(value, 'spec', 'names', 'kind') ?? '',
    }));
  if (changed.length === 0) return { head: [], base: [], crds: [] };

  const { context, selected } = run;
  const files = await filesWithKinds(selected.head.tree, [...new Set(changed.map(({ kind }) => kind))]);
  const { affected } = impactOf(undefined, selected.head, files, (await graphSettings(context)).scope);
  const paths = [...new Set(affected.map(({ target }) => target.path))];
  const all = planRenders(selected.base, selected.head, { paths, skip: (await context.policy.config()).render?.skip });
  const done = new Set(selected.plan.jobs.map(({ name }) => name));
  const plan = { ...all, jobs: all.jobs.filter(({ name }) => !done.has(name)) };
  const others = await renderSelected({ ...run, selected: { ...selected, paths, plan } });
  const isUser = ({ manifest: { id } }: Placed): boolean =>
    changed.some(({ group, kind }) => id.group === group && id.kind === kind);
  const [now, before] = [others.resourcesIn(others.head), others.resourcesIn(others.base)];
  return { head: now.filter(isUser), base: before.filter(isUser), crds: [...now, ...before].filter(isCrd) };
}

async function filesWithKinds(tree: FileTree, kinds: readonly string[]): Promise<string[]> {
  const pattern = new RegExp(`\\bkind["']?\\s*:\\s*["']?(${kinds.map(escapeRegExp).join('|')})\\b`);
  const files: string[] = [];
  const read = (path: string, bytes: Buffer): void => {
    if (pattern.test(bytes.toString())) files.push(path);
  };
  const manifests = tree.paths.filter((path) => isManifestPath(path) && isRegularFile(tree, path));
  await tree.readEach(manifests, read, true);
  return files;
}

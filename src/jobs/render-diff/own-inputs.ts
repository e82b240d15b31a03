import type { Variant } from '../../deployment/tool.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import type { ResourceId } from '../../kubernetes/resource-id.js';
import { canonical } from '../../kubernetes/values.js';
import { ancestorsOf } from '../../render/deployments.js';
import type { Change } from '../../render/diff.js';
import { fileChanges, inputsAmong } from '../../render/input-changes.js';
import type { Job } from '../../render/job.js';
import type { RenderSides } from '../../render/releases.js';
import { sortedUnique } from '../../text/order.js';
import { isWithin } from '../../tree/file-tree.js';
import type { JobResult } from './result.js';

/** For what is not rendered: the change to the files that it is made from, as far as no render shows it. */
export class OwnInputs {
  private readonly byJob: ReadonlyMap<Job, JobResult>;
  /** By the id of a deployment or of a root. */
  private readonly byId = new Map<string, JobResult>();

  constructor(
    results: readonly JobResult[],
    private readonly changed: readonly string[],
    private readonly sides: RenderSides,
    private readonly rules: ListRules,
  ) {
    this.byJob = new Map(results.map((result) => [result.job, result]));
    for (const result of results.filter(({ job }) => !job.holder))
      for (const { before, after, cluster } of result.job.placements)
        for (const side of [before, after]) if (side) this.byId.set(side.deployment?.id ?? cluster, result);
  }

  /** The results of the renders that yield a job's object, and of those above them. */
  above({ holder, placements }: Job): JobResult[] {
    if (holder) return [this.byJob.get(holder) ?? [], this.above(holder)].flat();
    const objects = placements.flatMap(({ before, after }) => (after ?? before)?.deployment?.object ?? []);
    return objects.flatMap(ancestorsOf).flatMap((id) => this.byId.get(id) ?? []);
  }

  async changesOf({ job, changes, copies = new Set(), changedSecrets = [] }: JobResult): Promise<Change[]> {
    const { deployment } = job.after ?? job.before ?? {};
    const [parentId = ''] = deployment ? ancestorsOf(deployment.object) : [];
    const parent = job.holder ? this.byJob.get(job.holder) : this.byId.get(parentId);
    // A holder that has manifests holds its releases' objects and values.
    if (job.holder && parent) return [];

    const shown = [...changes, ...(parent?.changes ?? [])];
    const values = new Set(shown.map(({ before, after }) => canonical([before, after])));
    const isShown = ({ kind, name }: ResourceId): boolean =>
      shown.some((change) => change.kind === kind && change.resource.endsWith(`/${name}`));
    const { base, head } = this.sides;
    const options = {
      base: base.tree,
      head: head.tree,
      rules: this.rules,
      copies: new Set([...copies, ...changedSecrets]),
    };
    const inputs = this.inputsOf(job);
    const found = await Promise.all(
      inputs.map((file) => fileChanges(file, { ...options, includes: (id) => !isShown(id) })),
    );
    if (deployment && !parent && this.changed.includes(deployment.file) && !inputs.includes(deployment.file)) {
      const includes = ({ kind, name }: ResourceId): boolean => kind === deployment.kind && name === deployment.name;
      found.push(await fileChanges(deployment.file, { ...options, includes }));
    }
    // These name the release, where the template's field may have an action.
    const versions = job.holder && job.file.endsWith('.gotmpl') ? versionChanges(job) : [];
    const isVersion = ({ path, before, after }: Change): boolean =>
      path.endsWith('.version') && versions.some((change) => change.before === before && change.after === after);
    return [...found.flat().filter((change) => !isVersion(change)), ...versions].filter(
      ({ before, after }) => !values.has(canonical([before, after])),
    );
  }

  private inputsOf(job: Job): string[] {
    const { before, after, holder } = job;
    if (holder) {
      const reads = (file: string) => (variant: Variant | undefined) =>
        variant && (variant.source.inputs?.some((input) => isWithin(file, input)) ?? true);
      return this.inputsOf(holder).filter((file) => [before, after].some(reads(file)));
    }
    const of = (side: keyof RenderSides, variant: Variant | undefined): string[] =>
      variant ? inputsAmong(this.changed, this.sides[side].graph, variant) : [];
    return sortedUnique([...of('base', before), ...of('head', after)]);
  }
}

/** A template may have no fields to compare, so the version of a release that it declares is taken from the release. */
function versionChanges(job: Job): Change[] {
  const [old, now] = [job.before, job.after].map((variant) => variant?.source.release);
  if (!old?.remote || !now?.remote || !('name' in old.remote) || !('name' in now.remote)) return [];
  const [before = null, after = null] = [old.remote.version, now.remote.version];
  const generic = { resource: job.file, path: `$.releases[name=${now.releaseName}].version`, before, after };
  return before === after ? [] : [{ ...generic, generic, kind: '', hazard: undefined, isInput: true }];
}

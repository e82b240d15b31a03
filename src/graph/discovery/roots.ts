import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Deployment, Unit } from '../../deployment/model.js';
import { targetKindOf } from '../../tools/index.js';
import { ancestorsOf, parentOf } from '../../tree/paths.js';
import { rootsOf } from '../targets.js';
import type { Contents, Holder, Holdings } from './holdings.js';

/** Where objects may come from that nothing in the repository deploys: a build, or a file that is applied by hand. */
interface Root {
  readonly id: string;
  readonly cluster: string;
  readonly files: ReadonlySet<string>;
  /** Undefined for a file. */
  readonly holder?: Holder;
  /** For a file, the nearest kustomization above it, which leaves it out. */
  readonly leftOutBy?: Unit;
}

/**
 * Decides which builds and files are roots. Whether one is deployed by another shows only once that other is rendered,
 * so they are taken up in waves, those first that no object seems to deploy.
 */
export class Roots {
  private readonly waiting = new Set<Root>();
  private readonly active = new Map<string, Root>();
  /** The files of the objects that, as they are written, deploy each root. */
  private readonly claims = new Map<Root, string[]>();

  /** `deploying` are the files of objects that deploy something, and `written` is what they deploy as they are written. */
  constructor(
    builder: GraphBuilder,
    private readonly holdings: Holdings,
    deploying: ReadonlySet<string>,
    written: readonly Deployment[],
  ) {
    const loose = new Set(deploying);
    for (const unit of rootsOf(builder)) {
      const kind = targetKindOf(unit.type);
      const files = kind?.yieldsObjects ? [...holdings.of(unit).files].filter((file) => deploying.has(file)) : [];
      if (files.length === 0) continue;
      for (const file of files) loose.delete(file);
      for (const { source, label } of kind?.variants?.(builder.tree, unit.path, []) ?? []) {
        const id = label === undefined ? unit.path : `${unit.path}@${label}`;
        this.waiting.add({
          id,
          cluster: id,
          files: new Set(files),
          holder: { id, root: id, cluster: id, unit, source },
        });
      }
    }
    const directories = new Set([...loose].map(parentOf));
    for (const file of loose) {
      const above = ancestorsOf(file);
      const cluster = above.findLast((path) => directories.has(path) && path !== '.') ?? '.';
      const leftOutBy = above.map((path) => builder.find('kustomize', path)).find(Boolean);
      this.waiting.add({ id: file, cluster, files: new Set([file]), leftOutBy });
    }
    const contents = written.map(({ file, unit }) => ({ file, contents: holdings.of(unit) }));
    for (const root of this.waiting) {
      const claiming = contents.filter((each) => covers(each.contents, root) && !root.files.has(each.file));
      this.claims.set(
        root,
        claiming.map(({ file }) => file),
      );
    }
  }

  /** The builds among the roots. */
  get holders(): Holder[] {
    return [...this.active.values()].flatMap(({ holder }) => holder ?? []);
  }

  /**
   * The deployments of the roots. Where a root deploys itself, its other objects wait for that render, which may patch
   * them and fill in their variables.
   */
  inForce(deployments: readonly Holder[]): Holder[] {
    const isOfRoot = ({ deployment }: Holder): boolean => !deployment?.object.lineage?.parent;
    const deploysItsRoot = (holder: Holder): boolean => {
      const root = this.active.get(holder.root);
      return root !== undefined && isOfRoot(holder) && covers(this.holdings.of(holder.unit), root);
    };
    const starting = new Set(deployments.filter(deploysItsRoot).map(({ root }) => root));
    return deployments.filter(
      (holder) =>
        this.active.has(holder.root) && (!starting.has(holder.root) || !isOfRoot(holder) || deploysItsRoot(holder)),
    );
  }

  /** The cluster of a file that is a root. */
  clusterOfFile(file: string): string | undefined {
    const root = this.active.get(file);
    return root?.holder ? undefined : root?.cluster;
  }

  /**
   * Drops what the `deployments` of other roots turn out to deploy, and the files that their kustomizations leave out.
   * True if that was a root which had been taken up.
   */
  dropDeployed(deployments: readonly Holder[]): boolean {
    const before = this.active.size;
    for (const root of [...this.waiting, ...[...this.active.values()].reverse()]) {
      const isDropped = deployments.some(({ root: other, unit }) => {
        const contents = this.holdings.of(unit);
        const isLeftOut = this.waiting.has(root) && root.leftOutBy !== undefined && contents.units.has(root.leftOutBy);
        return other !== root.id && this.active.has(other) && (isLeftOut || covers(contents, root));
      });
      if (isDropped && !this.waiting.delete(root)) this.active.delete(root.id);
    }
    return this.active.size < before;
  }

  /** Takes up the next wave. False when none is left. */
  advance(): boolean {
    const all = [...this.waiting];
    const files = new Set(all.flatMap((root) => [...root.files]));
    const unclaimed = all.filter((root) => !this.claims.get(root)?.some((file) => files.has(file)));
    const wave = [unclaimed.filter(({ leftOutBy }) => !leftOutBy), unclaimed, all].find((roots) => roots.length > 0);
    for (const root of wave ?? []) {
      this.waiting.delete(root);
      this.active.set(root.id, root);
    }
    return wave !== undefined;
  }
}

function covers({ units, files }: Contents, { id, holder }: Root): boolean {
  return holder ? units.has(holder.unit) : files.has(id);
}

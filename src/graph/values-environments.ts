import type { Deployment, Unit } from '../deployment/model.js';
import { type Environments, PARENTS, valuesFileName, valuesFileSuffix } from '../environments/environments.js';
import { targetKindOf } from '../tools/index.js';
import type { FileTree } from '../tree/file-tree.js';
import { nameOf } from '../tree/paths.js';

/** Tells which values files stand for an environment, be its name understood or not. */
export class ValuesEnvironments {
  /** The names that stand for an environment somewhere in the repository. */
  private readonly names: ReadonlySet<string | undefined>;

  constructor(
    private readonly tree: FileTree,
    builds: readonly Unit[],
    deployments: readonly Deployment[],
    private readonly environments: Environments,
  ) {
    const used = new Set(deployments.flatMap(({ valueFiles }) => valueFiles));
    this.names = new Set(builds.flatMap((unit) => this.shownBy(unit, used)));
  }

  /** The environments that a chart or a module has values for. */
  of(unit: Unit): string[] {
    const names = this.filesOf(unit).flatMap((file) => {
      const name = valuesFileName(file) ?? valuesFileSuffix(file);
      return this.environments.ofValuesFile(file) ?? (this.names.has(name) ? name : undefined) ?? [];
    });
    return [...new Set(names)];
  }

  /**
   * Beside `values-dev.yaml`, a `values-live.yaml` that no deployment accounts for is an environment too. In a chart
   * called `environments`, so is `values-base.yaml`.
   */
  private shownBy(unit: Unit, used: ReadonlySet<string>): string[] {
    const files = this.filesOf(unit);
    if (!files.some((file) => this.environments.ofValuesFile(file) !== undefined)) return [];
    if (PARENTS.has(nameOf(unit.path))) return files.flatMap((file) => valuesFileSuffix(file) ?? []);
    return files.filter((file) => !used.has(file)).flatMap((file) => valuesFileName(file) ?? []);
  }

  private filesOf(unit: Unit): readonly string[] {
    return targetKindOf(unit.type)?.valuesFiles?.(unit, this.tree) ?? [];
  }
}

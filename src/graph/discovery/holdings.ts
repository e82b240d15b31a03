import type { Deployment, Unit } from '../../deployment/model.js';
import { closureOf, filesIn } from '../../deployment/readers.js';
import type { Source } from '../../deployment/source.js';
import type { FileTree } from '../../tree/file-tree.js';

/** Something whose render may hold objects that matter: a deployment, or a build that nothing deploys. */
export interface Holder {
  readonly id: string;
  readonly root: string;
  readonly cluster: string;
  readonly unit: Unit;
  readonly source: Source | undefined;
  readonly deployment?: Deployment;
}

/** What is built into a render. The files that only shape a deployment, such as its values, are not. */
export interface Contents {
  readonly units: ReadonlySet<Unit>;
  readonly files: ReadonlySet<string>;
}

export function holderOf(deployment: Deployment): Holder[] {
  const { id, cluster, unit, source, object } = deployment;
  return object.lineage ? [{ id, root: object.lineage.root, cluster, unit, source, deployment }] : [];
}

/** Tells what each unit is built from. Ask it before the units that objects add are attached to their holders. */
export class Holdings {
  private readonly known = new WeakMap<Unit, Contents>();

  constructor(private readonly tree: FileTree) {}

  of(unit: Unit): Contents {
    const contents = this.known.get(unit) ?? (unit.type === 'object' ? this.ofDeployment(unit) : this.ofBuild(unit));
    this.known.set(unit, contents);
    return contents;
  }

  private ofBuild(unit: Unit): Contents {
    const units = closureOf([unit]);
    const files = [...units].flatMap((each) => [
      ...each.files,
      ...each.areas.flatMap((area) => (area.guess ? [] : filesIn(this.tree, area))),
    ]);
    return { units, files: new Set(files) };
  }

  private ofDeployment({ path, uses, areas }: Unit): Contents {
    const parts = uses.map((used) => this.of(used));
    const isPlain = uses.some(({ type }) => type === 'directory');
    const [only] = parts;
    if (only && parts.length === 1 && !isPlain) return only;
    const plain = areas.filter(({ directory, guess }) => isPlain && directory === path && !guess);
    return {
      units: new Set(parts.flatMap(({ units }) => [...units])),
      files: new Set([
        ...parts.flatMap(({ files }) => [...files]),
        ...plain.flatMap((area) => filesIn(this.tree, area)),
      ]),
    };
  }
}

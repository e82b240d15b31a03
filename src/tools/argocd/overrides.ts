import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Area } from '../../deployment/model.js';
import { compilePattern, markVariables, UNKNOWN } from '../../deployment/pattern.js';
import { groupBy } from '../../text/multimap.js';
import { parentOf } from '../../tree/paths.js';
import type { Application } from './application.js';
import { applicationOfOverride, isOverrideFile, type Override, overrideFiles, readOverride } from './options.js';
import { ifKnown } from './variables.js';

/** The `.argocd-source*.yaml` files of this repository, which override the options of a source in their directory. */
export class Overrides {
  private readonly byDirectory: ReadonlyMap<string, readonly string[]>;

  private constructor(private readonly files: ReadonlyMap<string, Override>) {
    this.byDirectory = groupBy([...files.keys()].sort(), parentOf);
  }

  static async load({ tree, sources }: GraphBuilder): Promise<Overrides> {
    const paths = tree.paths.filter((path) => path.includes('.argocd-source') && isOverrideFile(path));
    return new Overrides(await sources.load(paths, readOverride));
  }

  /** In the order in which they apply. */
  of(directory: string, { name, object }: Application): Map<string, Override> {
    const files = overrideFiles(directory, name, object.namespace);
    return new Map(files.flatMap((file) => [this.files.get(file) ?? []].flat().map((override) => [file, override])));
  }

  /** A name with unknown parts also stands for each Application that fits it and has a file. */
  namesAt(directory: string, name: string | undefined): (string | undefined)[] {
    if (ifKnown(name) !== undefined) return [name];
    const others = (this.byDirectory.get(directory) ?? []).flatMap((file) => applicationOfOverride(file) ?? []);
    return [name, ...new Set(others.filter(compilePattern(markVariables(name ?? UNKNOWN))))];
  }

  /** The files that apply to an Application, whether or not they exist. */
  areaOf(directory: string, { name, object }: Application): Area {
    const files = overrideFiles(directory, name, object.namespace);
    if (object.namespace !== undefined) return { directory, covers: (file) => files.includes(file) };
    const isOwn = (file: string): boolean => (applicationOfOverride(file) ?? name) === name;
    return { directory, covers: (file) => parentOf(file) === directory && isOverrideFile(file) && isOwn(file) };
  }
}

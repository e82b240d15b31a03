import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Area, Unit } from '../../deployment/model.js';
import { pathsUnder, resolvePath } from '../../tree/file-tree.js';
import { parentOf } from '../../tree/paths.js';

/** Comments and strings are matched too, so that an import inside one is passed over. An open one runs to the end. */
const TOKEN =
  /(?:#|\/\/)[^\n]*|\/\*[^]*?(?:\*\/|$)|\|\|\|[^]*?(?:\|\|\||$)|(\bimport(?:str|bin)?\s*)?(?:@?"((?:[^"\\]|\\[^])*)"?|@?'((?:[^'\\]|\\[^])*)'?)/g;

function readImports(bytes: Buffer): string[] {
  return [...bytes.toString().matchAll(TOKEN)].flatMap(([, keyword, double, single]) =>
    keyword ? (double ?? single ?? []) : [],
  );
}

/** The imports of the Jsonnet files that Argo CD evaluates. */
export class Jsonnet {
  private constructor(
    private readonly builder: GraphBuilder,
    private readonly imports: ReadonlyMap<string, readonly string[]>,
  ) {}

  static async load(builder: GraphBuilder): Promise<Jsonnet> {
    const paths = builder.tree.paths.filter((path) => /\.(j|lib)sonnet$/.test(path));
    return new Jsonnet(builder, await builder.sources.load(paths, readImports));
  }

  /** An import is looked for beside its file, in the application's directory and in the libraries. */
  link(
    unit: Unit,
    { directory, covers }: Required<Pick<Area, 'directory' | 'covers'>>,
    libraries: readonly string[],
  ): void {
    const { builder } = this;
    if (this.imports.size === 0) return;
    const files = new Set(
      pathsUnder(builder.tree, directory).filter((path) => path.endsWith('.jsonnet') && covers(path)),
    );
    for (const file of files) {
      for (const reference of this.imports.get(file) ?? []) {
        for (const start of new Set([parentOf(file), directory, ...libraries])) {
          const path = builder.follow(unit, resolvePath(start, reference));
          if (path === undefined) continue;
          unit.files.push(path);
          files.add(path);
        }
      }
    }
  }
}

import { type ParseCache, ParsedFiles } from '../../deployment/parsed-files.js';
import type { Graph } from '../../graph/graph.js';
import type { ScopeSettings } from '../../graph/settings.js';
import type { Protection } from '../../host/github/branch-rules.js';
import type { OwnerError } from '../../host/github/owner-errors.js';
import { CODEOWNERS_PATHS, Codeowners, loadCodeowners } from '../../owners/codeowners.js';
import type { AuditSettings } from '../../runtime/config/audit.js';
import { UnreadableFile } from '../../text/decode.js';
import type { FileTree } from '../../tree/file-tree.js';
import { Layout } from './clusters/layout.js';
import { Ownership } from './ownership.js';

/** What holds for the base and the head alike. */
export interface Standard {
  readonly config: {
    readonly environments?: readonly string[];
    readonly scope?: ScopeSettings;
    readonly audit?: AuditSettings;
  };
  /** Undefined when the configuration lies outside the repository. */
  readonly configPath: string | undefined;
  readonly defaultBranch: string | undefined;
  /** Undefined where GitHub was not asked. */
  readonly protection: Protection | undefined;
  readonly cache: ParseCache;
}

/** One tree, as the rules see it. */
export class Snapshot {
  private readonly views = new Map<unknown, unknown>();

  private constructor(
    readonly standard: Standard,
    readonly graph: Graph,
    readonly sources: ParsedFiles,
    readonly ownership: Ownership,
    readonly layout: Layout,
    readonly ownerErrors: readonly OwnerError[],
  ) {}

  /** A layout that `base` uses stays in force, so that a change cannot escape its rules by breaking it. */
  static async take(
    graph: Graph,
    standard: Standard,
    ownerErrors: readonly OwnerError[] = [],
    base?: Snapshot,
  ): Promise<Snapshot> {
    const declared = standard.config.scope?.['cluster-layout'] !== undefined || base?.layout.inUse === true;
    const [sources, ownership] = await Promise.all([
      ParsedFiles.open(graph.tree, standard.cache),
      ownershipOf(graph.tree),
    ]);
    return new Snapshot(standard, graph, sources, ownership, new Layout(graph, declared), ownerErrors);
  }

  get tree(): FileTree {
    return this.graph.tree;
  }

  get settings(): AuditSettings {
    return this.standard.config.audit ?? {};
  }

  /** What `derive` makes of this snapshot, worked out once for all the rules that need it. */
  view<View>(derive: (snapshot: Snapshot) => View): View {
    if (!this.views.has(derive)) this.views.set(derive, derive(this));
    return this.views.get(derive) as View;
  }
}

/** A CODEOWNERS that cannot be read is a finding, so that the change which repairs it can pass. */
async function ownershipOf(tree: FileTree): Promise<Ownership> {
  try {
    const codeowners = await loadCodeowners(tree);
    const bytes = codeowners.file === undefined ? undefined : await tree.read(codeowners.file);
    return new Ownership(tree, codeowners, bytes?.toString() ?? '');
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return new Ownership(tree, new Codeowners(error.file || CODEOWNERS_PATHS[0], ''), '', error.message);
  }
}

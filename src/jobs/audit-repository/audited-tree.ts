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

/** The settings that the base and the head are both checked against. */
export interface AuditPolicy {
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
export class AuditedTree {
  private readonly views = new Map<unknown, unknown>();

  private constructor(
    readonly policy: AuditPolicy,
    readonly graph: Graph,
    readonly sources: ParsedFiles,
    readonly ownership: Ownership,
    readonly layout: Layout,
    readonly ownerErrors: readonly OwnerError[],
  ) {}

  /** A layout that `base` uses stays in force, so that a change cannot escape its rules by breaking it. */
  static async of(
    graph: Graph,
    policy: AuditPolicy,
    ownerErrors: readonly OwnerError[] = [],
    base?: AuditedTree,
  ): Promise<AuditedTree> {
    const declared = policy.config.scope?.['cluster-layout'] !== undefined || base?.layout.inUse === true;
    const [sources, ownership] = await Promise.all([
      ParsedFiles.open(graph.tree, policy.cache),
      ownershipOf(graph.tree),
    ]);
    return new AuditedTree(policy, graph, sources, ownership, new Layout(graph, declared), ownerErrors);
  }

  get tree(): FileTree {
    return this.graph.tree;
  }

  get settings(): AuditSettings {
    return this.policy.config.audit ?? {};
  }

  /** What `derive` makes of this tree, worked out once for all the rules that need it. */
  view<View>(derive: (audited: AuditedTree) => View): View {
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

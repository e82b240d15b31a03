import type { FileTree } from '../tree/file-tree.js';
import type { Rendering } from './rendering.js';
import type { Sandbox } from './sandbox.js';

export interface RenderContext {
  readonly tree: FileTree;
  readonly sandbox: Sandbox;
}

/** One thing to render: a directory, with the options and values that a deployment gives it. */
export interface Source {
  /** From the repository's root. */
  readonly path: string;
  /** Equal for two sources that give the same output from the same files. It may hold a secret. */
  readonly key: string;
  /** Set for a Helm chart. */
  readonly release?: Release;
  /** The manifests hold the true values of Secrets. A failure holds none, and may be shown. */
  render(context: RenderContext): Promise<Rendering>;
  traits(tree: FileTree): Promise<SourceTraits>;
}

/** What a diff must know of how a source makes its resources. */
export interface SourceTraits {
  /** Takes from a resource's name what the source adds to all names. */
  readonly baseName: (name: string) => string;
  readonly releaseName?: string;
  /** Where a resource that names no namespace goes. */
  readonly namespace?: string;
  /** Whether two renders may differ, as with a chart that makes a random password. */
  readonly mayVary: boolean;
}

/** A chart, with what one release of it is given. */
export interface Release {
  readonly path: string;
  /** From the repository's root, in the order in which they apply. */
  readonly valueFiles?: readonly string[];
  /** YAML that applies after the files. */
  readonly values?: string;
  /** Each is a `--set`, or with `forceString` a `--set-string`. They apply last. */
  readonly parameters?: readonly { readonly name: string; readonly value: string; readonly forceString: boolean }[];
  /** Default: the name of the chart's directory. */
  readonly releaseName?: string;
  readonly targetNamespace?: string;
}

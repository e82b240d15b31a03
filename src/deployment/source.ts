import type { FileTree } from '../tree/file-tree.js';
import type { RemoteChart, RemoteRepository } from './remotes.js';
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
  /** Set when `key` alone decides the output, as for a remote chart with inline values. */
  readonly readsNoFiles?: boolean;
  /** Where it is one of several that a unit yields: the files and directories, among the unit's, that it is made from. */
  readonly inputs?: readonly string[];
  /** The variables and objects that it takes and only the cluster has. Undefined where they are not told. */
  readonly unknowns?: readonly string[];
  /** The ConfigMaps that its controller fails without, and that the repository lacks. */
  readonly missingConfigMaps?: readonly { readonly namespace: string | undefined; readonly name: string }[];
  /** What it takes from the repository, and renders only a placeholder for. `key` does not cover these. */
  readonly hidden?: readonly HiddenValue[];
  /** Set when its directory is only one of those that a variable may mean. */
  readonly isGuess?: boolean;
  /** Set where Helm itself installs it. When this changes, the release is uninstalled and then installed anew. */
  readonly installation?: string;
  /** Set where that does not happen when only the name of its chart changes. */
  readonly survivesNewChart?: boolean;
  /** Set where its chart is packaged anew only when the chart's name or version changes, or this text does. */
  readonly packaging?: string;
  /** Set for a Helm chart. */
  readonly release?: Release;
  /** The manifests hold the true values of Secrets. A failure holds none, and may be shown. */
  render(context: RenderContext): Promise<Rendering>;
  traits(tree: FileTree): Promise<SourceTraits>;
}

/** One key of a Secret, or an encrypted one of a ConfigMap. */
export interface HiddenValue {
  readonly kind: string;
  readonly name: string;
  readonly key: string;
  /** Never shown. */
  readonly value: string;
  /** Set where it stands in the output as `${key}`, if it is used. */
  readonly isVariable: boolean;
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
  /** The chart's directory or archive. For a chart in a chart repository, the directory that names it. */
  readonly path: string;
  /** Where the chart is, if not here. In a git repository, `path` starts at that repository's root. */
  readonly remote?: RemoteChart | RemoteRepository;
  /** Files that are merged in order and replace the chart's `values.yaml`. They start where `path` does, or in the archive. */
  readonly defaultValueFiles?: readonly string[];
  /** From the repository's root, or made with `besideChart`, in the order in which they apply. */
  readonly valueFiles?: readonly string[];
  /** Passes over those of `valueFiles` and `defaultValueFiles` that are not there. */
  readonly ignoreMissingValueFiles?: boolean;
  /** YAML that applies after the files. */
  readonly values?: string;
  /** Each is a `--set`, or with `forceString` a `--set-string`. They apply last. */
  readonly parameters?: readonly { readonly name: string; readonly value: string; readonly forceString: boolean }[];
  /** Each is a `--set-file`, with a path as in `valueFiles`. */
  readonly fileParameters?: readonly { readonly name: string; readonly path: string }[];
  /** These replace the configuration's, and the repository's own CRDs. */
  readonly kubeVersion?: string;
  readonly apiVersions?: readonly string[];
  readonly skipCrds?: boolean;
  readonly skipSchemaValidation?: boolean;
  readonly includeTests?: boolean;
  /** Text in `values` or `parameters` that came from a Secret, which no message may show. Each is YAML or one value. */
  readonly secrets?: readonly string[];
  /** Default: the name of the chart's directory, or of a remote chart. */
  readonly releaseName?: string;
  readonly targetNamespace?: string;
}

/** A chart, with what one release of it is given. */
export interface Release {
  readonly type: 'helm';
  readonly path: string;
  /** From the repository's root, in the order in which they apply. */
  readonly valueFiles?: readonly string[];
  /** YAML that applies after the files. */
  readonly values?: string;
  /** Argo CD's `helm.parameters`, which apply last. */
  readonly parameters?: readonly { readonly name: string; readonly value: string; readonly forceString: boolean }[];
  /** Default: the name of the chart's directory. */
  readonly releaseName?: string;
  readonly targetNamespace?: string;
}

/** Plain manifests. */
export interface Directory {
  readonly type: 'directory';
  readonly path: string;
  /** The files to read and the kustomizations to build. Default: all below `path`, as Flux takes them. */
  readonly parts?: readonly string[];
}

/** One thing to render. `path` is a directory, from the repository's root. */
export type Source = { readonly type: 'kustomize'; readonly path: string } | Release | Directory;

export function releaseNameOf({ releaseName, path }: Release): string {
  const directory = path.slice(path.lastIndexOf('/') + 1);
  return releaseName ?? (/^[a-z\d]([a-z\d-]{0,51}[a-z\d])?$/.test(directory) ? directory : 'release-name');
}

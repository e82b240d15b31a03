import type { Variant } from './tool.js';

export interface Rendered {
  readonly manifests: string;
  /** For a release that Helm itself installs, the name in its chart's `Chart.yaml`. */
  readonly chartName?: string;
  /** Further things to render that only this render reveals, such as the releases of a helmfile. Each has a label. */
  readonly releases?: readonly Variant[];
  /** Files that did not load, so that `releases` may lack some which have one of them as their file or as an input. */
  readonly unloaded?: readonly string[];
}

export interface Failure {
  readonly failure: string;
  readonly file?: string;
  readonly line?: number;
  /**
   * Set when no file is at fault, but the render needs what the repository lacks: something that is not fetched, a value
   * that only the cluster has, or a command that must not run.
   */
  readonly notRendered?: true;
  /** With `notRendered`: the renderer's own message, masked, for where the failure counts after all. */
  readonly said?: string;
  /** With `notRendered`: the render without what is lacking. It is a failure only where that cannot be the cause. */
  readonly partial?: Rendering;
}

/** What came of one render. */
export type Rendering = Rendered | Failure;

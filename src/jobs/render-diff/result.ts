import type { Failure } from '../../deployment/rendering.js';
import type { Change } from '../../render/diff.js';
import type { WithObjects } from '../../render/missing-objects.js';
import type { UnpackagedEdit } from '../../render/packaging.js';

/** What came of one deployment. Nothing in it is secret. */
export interface TargetResult {
  readonly name: string;
  readonly file: string;
  readonly changes: readonly Change[];
  readonly unstable: readonly string[];
  /** Why it does not render at the head. */
  readonly failure?: Failure;
  /** Why `changes` may not be all. */
  readonly notRendered?: string;
  readonly brokenAtBase: boolean;
  /** Why Helm uninstalls it and installs it anew, if it does. */
  readonly reinstalled?: string;
  /** Set when some of `changes` wait for a new version of the chart. */
  readonly unpackaged?: UnpackagedEdit;
  /** Set when its object names another cluster than it did. */
  readonly isRelocated?: boolean;
}

/** A result with what is needed to judge it among the others. That part holds secrets. */
export interface JobResult extends TargetResult, WithObjects {
  /** For one that is not rendered whole, the values of the Secrets in what was rendered. */
  readonly copies?: ReadonlySet<string>;
  /** The head's whole render. */
  readonly manifests?: string;
  /** The values that its Secrets gain or lose. */
  readonly changedSecrets?: readonly string[];
}

import type { Failure } from '../../deployment/rendering.js';
import type { Change } from '../../render/diff.js';

/** What came of one deployment. Nothing that is shown of it is secret. */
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
}

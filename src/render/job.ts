import type { Metadata } from '../deployment/pruning.js';
import type { Variant } from '../deployment/tool.js';
import type { Pair } from '../text/pairing.js';

/** One thing to render on both sides. A side that lacks it has no variant. */
export interface Job extends Pair<Variant> {
  /** The path or, where that is rendered in several ways, `path@label`. */
  readonly name: string;
  /** Where findings about it are placed. */
  readonly file: string;
  /** One for each deployment that renders in this way. */
  readonly placements: readonly Placement[];
  /** Set when its object is known only as it is written, so that a failure may be none in the cluster. */
  readonly isAsWritten?: boolean;
  /** Set when a variable may mean its directory, and the base has that too, so that a failure may be nobody's. */
  readonly isGuess?: boolean;
  /** For a release, the job whose render revealed it. */
  readonly holder?: Job;
}

/** Where a job's resources go, and what the controller there does with them. */
export interface Placement extends Pair<Variant> {
  readonly cluster: string;
  /** Why a resource that leaves the output stays in the cluster. Undefined where it is deleted. */
  readonly keeps: (resource: Metadata) => string | undefined;
  /** Whether a resource whose immutable field changes is deleted and made again. */
  readonly recreates: boolean;
  /** For a release, that of its holder. */
  readonly outer?: Placement;
}

/** What is not rendered at all. */
export interface Omission {
  readonly name: string;
  readonly file: string;
  readonly reason: string;
  /** Set where nothing is missing, as for a Terraform root or a chart that nothing deploys. */
  readonly isExpected: boolean;
}

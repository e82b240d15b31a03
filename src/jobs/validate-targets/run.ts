import type { Remotes } from '../../deployment/remotes.js';
import type { Block } from '../../report/blocks.js';
import type { Context } from '../../runtime/context.js';
import type { SelectedTargets } from '../../runtime/selected-targets.js';
import type { Check, ValidateFinding } from './codes.js';
import type { Policies } from './policies.js';

/** What every check is given. */
export interface Run {
  readonly context: Context;
  readonly selected: SelectedTargets;
  readonly checks: ReadonlySet<Check>;
  readonly newOnly: boolean;
  readonly remotes: Remotes;
  /** Undefined where `policy` is off, or the base has no Rego. */
  readonly policies: Policies | undefined;
}

/** What the checks of one family of targets found. The command applies `fail-on`. */
export interface Part {
  /** What was examined, such as `3 resources`. Empty where nothing was. */
  readonly examined: readonly string[];
  readonly findings: readonly ValidateFinding[];
  /** With `new-only`, the findings that the base has too. */
  readonly existing?: readonly ValidateFinding[];
  readonly details?: readonly Block[];
}

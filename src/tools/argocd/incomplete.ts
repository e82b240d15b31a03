import type { Failure, Rendering } from '../../deployment/rendering.js';

export const NEEDS_PARAMETER = 'it needs a parameter that only the cluster has';

/** The outcome of a render that lacked something. `rendering` was made without it, so its failure proves nothing. */
export function incomplete(reason: string, rendering?: Rendering): Failure {
  const rest = rendering && 'failure' in rendering ? rendering.partial : rendering;
  return { failure: reason, notRendered: true, ...(rest && !('failure' in rest) && { partial: rest }) };
}

/** For a render with a placeholder in it, which may be why it fails. */
export function excused(rendering: Rendering): Rendering {
  if (!('failure' in rendering)) return rendering;
  return incomplete(rendering.notRendered ? rendering.failure : NEEDS_PARAMETER, rendering);
}

/** The scope and render-diff both give this. */
export const REACHES_NOTHING =
  'A changed manifest or Helm values file is read by no target, so the change deploys nothing. List it where it belongs, declare its reader under `scope.edges`, or list it under `scope.ignore`.';

/** The scope and the audit both give this. */
export const UNKNOWN_ENVIRONMENT =
  'A target goes to an [environment or cluster](graph.md#environments) whose name does not say whether it is production, so it counts as not production. List the name under `scope.production` if it is, and under `environments` if it is not.';

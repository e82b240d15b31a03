/** The scope and render-diff both give this. */
export const REACHES_NOTHING =
  'A changed manifest or Helm values file is read by no target, so the change deploys nothing. List it where it belongs, declare its reader under `scope.edges`, or list it under `scope.ignore`.';

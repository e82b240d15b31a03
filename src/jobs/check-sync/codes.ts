import { CHART_VERSION_UNCHANGED, RENDER_FAILED } from '../../render/codes.js';

export const SYNC_CODES = {
  'sync-not-applied':
    'The cluster still runs what it did before the commit, so there is nothing to roll back. Mend what stops the controller, or revert the commit so that later ones can be applied.',
  'sync-partial':
    'Some of the resources that the commit changes are new and others are old. Revert the commit with the command in the message, or mend it.',
  'sync-drifted':
    'A live object is neither as the commit has it nor as its parent does. The message names the fields. Someone may have edited it in the cluster, or another commit is live.',
  'change-not-visible':
    'A live object matches both the commit and its parent, and no Flux or Argo CD object names the commit or an earlier one as applied, so it cannot be told whether the change has arrived. That is so for an encrypted or substituted value, for autoscaled replicas, and for a default that is spelt out.',
  'unresolved-name':
    "A Flux variable in a resource's name or namespace hides which live object it is. The check cannot run if the commit changes that resource. Otherwise the resource is passed over, with a warning.",
  'controller-error': "The error that the target's Flux or Argo CD object reports, in the controller's own words.",
  ...CHART_VERSION_UNCHANGED,
  ...RENDER_FAILED,
} as const;

export type SyncCode = keyof typeof SYNC_CODES;

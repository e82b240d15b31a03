import { RENDER_CODES } from '../../render/codes.js';
import type { Finding } from '../../report/finding.js';

export const CHECKS = ['schema', 'policy', 'lint', 'plan'] as const;
export type Check = (typeof CHECKS)[number];

/** The warnings that `fail-on` makes errors. */
export const FAIL_ON = ['schema-unknown', 'not-rendered', 'not-linted', 'plan-destroys'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export const VALIDATE_CODES = {
  'invalid-resource': "The Kubernetes API server refuses a rendered resource. The message has the server's own words.",
  'schema-unknown': 'A resource was not validated: neither the server nor a CRD of the repository has its kind.',
  'policy-violation': 'A Rego rule of the base objects. `deny` and `violation` are errors, and `warn` is a warning.',
  'invalid-policy': 'The Rego of the base does not compile or cannot be evaluated, so nothing was judged by it.',
  'server-failed': 'The throwaway `kube-apiserver` or its `etcd` did not start, or stopped answering.',
  'invalid-terraform': 'A Terraform root does not validate.',
  'not-linted':
    'A Terraform root was not validated, for lack of a module, a provider or the version of Terraform that it asks for.',
  'plan-failed': 'A Terraform root or a Terragrunt unit cannot be planned.',
  'plan-destroys': 'A plan would destroy or replace a resource.',
  'render-failed': RENDER_CODES['render-failed'],
  'already-broken': RENDER_CODES['already-broken'],
  'not-rendered': RENDER_CODES['not-rendered'],
  'nothing-to-compare': RENDER_CODES['nothing-to-compare'],
} as const;

export type ValidateCode = keyof typeof VALIDATE_CODES;
export type ValidateFinding = Finding<ValidateCode>;

import type { RuleCode } from '../../../runtime/config/audit-codes.js';
import { brokenReference } from './broken-reference.js';
import { bypassActor } from './bypass-actor.js';
import { clusterLayout } from './cluster-layout.js';
import { commonOverride } from './common-override.js';
import { crossClusterReference } from './cross-cluster-reference.js';
import { deadRule } from './dead-rule.js';
import { filteredRequiredCheck } from './filtered-required-check.js';
import { foreignSecretPath } from './foreign-secret-path.js';
import { invalidRule } from './invalid-rule.js';
import { missingEnvironment } from './missing-environment.js';
import { missingMergeGroup } from './missing-merge-group.js';
import { orphanManifest } from './orphan-manifest.js';
import { plaintextSecret } from './plaintext-secret.js';
import type { Rule } from './rule.js';
import { shadowedRule } from './shadowed-rule.js';
import { ungatedProduction } from './ungated-production.js';
import { unknownEnvironment } from './unknown-environment.js';
import { unknownOwner } from './unknown-owner.js';
import { unownedTarget } from './unowned-target.js';
import { unprotectedPolicy } from './unprotected-policy.js';
import { unscopedController } from './unscoped-controller.js';
import { untrustedHelmValue } from './untrusted-helm-value.js';
import { weakProtection } from './weak-protection.js';

export const RULES: Readonly<Record<RuleCode, Rule>> = {
  'invalid-rule': invalidRule,
  'dead-rule': deadRule,
  'shadowed-rule': shadowedRule,
  'unowned-target': unownedTarget,
  'unprotected-policy': unprotectedPolicy,
  'unknown-owner': unknownOwner,
  'ungated-production': ungatedProduction,
  'unknown-environment': unknownEnvironment,
  'weak-protection': weakProtection,
  'bypass-actor': bypassActor,
  'cluster-layout': clusterLayout,
  'cross-cluster-reference': crossClusterReference,
  'unscoped-controller': unscopedController,
  'plaintext-secret': plaintextSecret,
  'foreign-secret-path': foreignSecretPath,
  'broken-reference': brokenReference,
  'orphan-manifest': orphanManifest,
  'common-override': commonOverride,
  'missing-environment': missingEnvironment,
  'filtered-required-check': filteredRequiredCheck,
  'missing-merge-group': missingMergeGroup,
  'untrusted-helm-value': untrustedHelmValue,
};

import { CannotRun } from '../../report/cannot-run.js';
import { hasErrors } from '../../report/finding.js';
import { defineCommand } from '../../runtime/command.js';
import { REF_INPUTS } from '../../runtime/common-inputs.js';
import { choices, list } from '../../runtime/inputs.js';
import { isNewOnly, NEW_ONLY_INPUT } from '../../runtime/new-only.js';
import { FETCH_INPUTS, withRemotes } from '../../runtime/remotes.js';
import { keepingRenders } from '../../runtime/render-cache.js';
import { selectTargets } from '../../runtime/selected-targets.js';
import { SHARD_INPUT, targetList } from '../../runtime/targets-input.js';
import { type Check, CHECKS, FAIL_ON, VALIDATE_CODES, type ValidateFinding } from './codes.js';
import { validateManifests } from './manifests/validate.js';
import { loadPolicies } from './policies.js';
import type { Part, Run } from './run.js';
import { validateTerraform } from './terraform/index.js';

const DEFAULT_CHECKS: readonly Check[] = ['schema', 'policy', 'lint'];

/** One for each family of targets. Each does nothing where none of its checks applies. */
const VALIDATORS: readonly ((run: Run) => Promise<Part>)[] = [validateManifests, validateTerraform];

export default defineCommand({
  name: 'validate-targets',
  description: 'Validate each target that a change reaches: by a real API server, by Rego, and by Terraform.',
  kind: 'check',
  inputs: {
    checks: choices(
      'What to run: `schema`, `policy`, `lint` and `plan`. Each runs only where it applies. Default: all but `plan`.',
      CHECKS,
    ),
    targets: targetList(
      "The directories to validate: paths, the `targets` output of codeowners-path-filter, or a matrix entry's `paths` as JSON. Default: every target that the change reaches.",
    ),
    ...SHARD_INPUT,
    policies: list('The directories of Rego, from the root. They are read from the base. Default: `policy`.'),
    'fail-on': choices(
      'The warnings that are errors: `schema-unknown`, `not-rendered`, `not-linted` and `plan-destroys`. Default: none.',
      FAIL_ON,
    ),
    ...NEW_ONLY_INPUT,
    ...FETCH_INPUTS,
    ...REF_INPUTS,
  },
  outputs: {},
  codes: VALIDATE_CODES,

  async run(inputs, given) {
    const checks = new Set(inputs.checks ?? DEFAULT_CHECKS);
    if (checks.size === 0) throw new CannotRun('invalid-input', `The input checks takes some of ${CHECKS.join(', ')}.`);
    const context = await keepingRenders(given, inputs['cache-dir']);
    const policies = checks.has('policy') ? await loadPolicies(context, inputs.policies, !!inputs.checks) : undefined;
    const [selected, newOnly] = [await selectTargets(context, inputs), await isNewOnly(inputs, context)];
    const parts: Part[] = [];
    await withRemotes(inputs, context, async (remotes) => {
      for (const validate of VALIDATORS)
        parts.push(await validate({ context, selected, checks, newOnly, remotes, policies }));
    });

    const failOn = new Set<string>(inputs['fail-on']);
    const findings = parts
      .flatMap((part) => part.findings)
      .map((each): ValidateFinding =>
        each.level === 'warning' && failOn.has(each.code) ? { ...each, level: 'error' } : each,
      );
    if (selected.doubt)
      findings.push({
        level: 'warning',
        code: 'nothing-to-compare',
        message: `${selected.doubt} No target is left out.`,
      });
    const examined = parts.flatMap((part) => part.examined).join(', ') || 'nothing';
    return {
      headline: `${hasErrors(findings) ? 'Validation failed. ' : ''}Examined ${examined}.`,
      findings,
      existing: parts.flatMap((part) => part.existing ?? []),
      details: parts.flatMap((part) => part.details ?? []),
      outputs: {},
    };
  },
});

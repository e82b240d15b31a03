import type { BranchSettings } from '../../branch/settings.js';
import { approvalsJob, type ApprovalsPlan } from './approvals.js';
import { CHECKOUT_STEP, installSteps, stepInputs } from './steps.js';

export const WORKFLOW_FILE = '.github/workflows/trunkguard.yml';

/** The last job's name, and so that of the check which the ruleset requires. */
export const CHECK_NAME = 'trunkguard';

export interface WorkflowPlan extends ApprovalsPlan {
  /** Undefined turns the branch check off. It holds only what the base's configuration does not say yet. */
  readonly branch?: BranchSettings;
  readonly renders?: boolean;
  readonly fetches?: boolean;
  readonly needsHelmfile?: boolean;
  /** Set where a file of the set-up has no code owner, for which the audit would fail the change that adds it. */
  readonly isUnowned?: boolean;
}

const HELMFILE = 'helmfile=1.5.2';
const VALIDATORS = ['kubernetes-server=1.34.3', 'etcd=3.4.16', 'conftest=0.68.0', 'opentofu=1.11.5'];

const CACHE_STEP = `
      - name: Keep the fetched charts and bases
        if: \${{ !cancelled() && github.event_name != 'schedule' }}
        uses: actions/cache@0057852bfaa89a56745cba8c7296529d2fc39830 # v4.3.0
        with:
          path: \${{ runner.temp }}/remotes
          key: trunkguard-remotes-\${{ github.sha }}
          restore-keys: trunkguard-remotes-`;

const WEEKLY_REPORTS =
  "report-only: ${{ github.event_name == 'schedule' }} # The weekly run lists the old problems too.";
const ALWAYS_REPORTS = 'report-only: true # Remove this once CODEOWNERS gives /.github/ an owner.';

/** It passes by its inputs alone, since the base of the pull request that adds it has no configuration. */
export function starterWorkflow(plan: WorkflowPlan): string {
  const { config, branch, renders, fetches, needsHelmfile, isUnowned } = plan;
  const inputs = (lines: readonly string[]): string => stepInputs(config, ['new-only: true', ...lines]);
  const fetching = fetches ? ['fetch: true', 'cache-dir: ${{ runner.temp }}/remotes'] : [];
  const helmfile = needsHelmfile ? [HELMFILE] : [];
  const renderStep = `${fetches ? CACHE_STEP : ''}
      - name: Render what the change reaches
        if: \${{ !cancelled() && github.event_name != 'schedule' }}
        uses: trunkguard/trunkguard/actions/render-diff@v1
        with:${inputs(fetching)}`;
  return `# Add no paths: filter, because a required workflow that does not start stays pending for ever.
name: trunkguard

on:
  pull_request:
  merge_group:
  schedule:
    - cron: '17 6 * * 1'

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest${renders ? ' # It has kustomize and helm.' : ''}
    steps:${CHECKOUT_STEP}${needsHelmfile ? installSteps(helmfile) : ''}
      - name: Check the change
        if: github.event_name != 'schedule'
        uses: trunkguard/trunkguard@v1
        with:${inputs(branchInputs(branch))}${renders ? renderStep : ''}
      - name: Audit the repository
        if: \${{ !cancelled() }}
        uses: trunkguard/trunkguard/actions/audit-repository@v1
        with:${inputs([isUnowned ? ALWAYS_REPORTS : WEEKLY_REPORTS])}

  validate:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-latest
    steps:${CHECKOUT_STEP}${installSteps([...VALIDATORS, ...helmfile])}${fetches ? CACHE_STEP : ''}
      - name: Validate what the change reaches
        uses: trunkguard/trunkguard/actions/validate-targets@v1
        with:${inputs(fetches ? fetching : ['fetch: true # It fetches only what render.fetch-from allows.'])}

${approvalsJob(plan)}

  # The one job to require.
  ${CHECK_NAME}:
    needs: [check, validate, approvals]
    if: always() && github.event_name != 'schedule'
    runs-on: ubuntu-latest
    permissions: {}
    steps:
      - uses: trunkguard/trunkguard/actions/require-checks@v1
        with:
          needs: \${{ toJSON(needs) }}
          allow-skipped: approvals
`;
}

function branchInputs(branch: BranchSettings | undefined): string[] {
  if (!branch) return ['checks: scope, merge, no-merge'];
  const { pattern, teams, types, exempt } = branch;
  const lines = Object.entries({ pattern, teams, types, exempt }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${JSON.stringify([value].flat().join(', '))}`,
  );
  const note = '# The lines below override "branch" in the configuration. Remove them once that is merged.';
  return lines.length > 0 ? [note, ...lines] : [];
}

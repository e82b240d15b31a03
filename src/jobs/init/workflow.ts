import type { BranchSettings } from '../../branch/settings.js';

export const WORKFLOW_FILE = '.github/workflows/trunkguard.yml';

/** The job's name, and so that of the check which the ruleset requires. */
export const CHECK_NAME = 'trunkguard';

export interface WorkflowPlan {
  /** The configuration's path in the repository, where it is not the default. */
  readonly config?: string;
  /** Undefined turns the branch check off. It holds only what the base's configuration does not say yet. */
  readonly branch?: BranchSettings;
  readonly renders?: boolean;
  readonly fetches?: boolean;
  readonly needsHelmfile?: boolean;
  /** Set where a file of the set-up has no code owner, for which the audit would fail the change that adds it. */
  readonly isUnowned?: boolean;
}

const HELMFILE_STEPS = `
      - name: Install helmfile
        id: helmfile
        uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          environment-name: helmfile
          create-args: conda-forge::helmfile=1.5.2
          init-shell: none
      - name: Put helmfile on the path
        env:
          PREFIX: \${{ steps.helmfile.outputs.environment-path }}
        run: echo "$PREFIX/bin" >> "$GITHUB_PATH"`;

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
  const inputs = (lines: readonly string[]): string =>
    ['new-only: true', ...(config === undefined ? [] : [`config: ${JSON.stringify(config)}`]), ...lines]
      .map((line) => `\n          ${line}`)
      .join('');
  const renderStep = `${fetches ? CACHE_STEP : ''}
      - name: Render what the change reaches
        if: \${{ !cancelled() && github.event_name != 'schedule' }}
        uses: trunkguard/trunkguard/actions/render-diff@v1
        with:${inputs(fetches ? ['fetch: true', 'cache-dir: ${{ runner.temp }}/remotes'] : [])}`;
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
  ${CHECK_NAME}:
    runs-on: ubuntu-latest${renders ? ' # It has kustomize and helm.' : ''}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false${needsHelmfile ? HELMFILE_STEPS : ''}
      - name: Check the change
        if: github.event_name != 'schedule'
        uses: trunkguard/trunkguard@v1
        with:${inputs(branchInputs(branch))}${renders ? renderStep : ''}
      - name: Audit the repository
        if: \${{ !cancelled() }}
        uses: trunkguard/trunkguard/actions/audit-repository@v1
        with:${inputs([isUnowned ? ALWAYS_REPORTS : WEEKLY_REPORTS])}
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

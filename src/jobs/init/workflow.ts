export const WORKFLOW_FILE = '.github/workflows/trunkguard.yml';

/** The job's name, and so that of the check which the ruleset requires. */
export const CHECK_NAME = 'trunkguard';

/** `config` is the configuration's path in the repository, where it is not the default. */
export function starterWorkflow(config?: string): string {
  const settings = `report-only: true${config === undefined ? '' : `\n          config: ${JSON.stringify(config)}`}`;
  return `# Remove each "report-only" line once its step has nothing to report.
# Add no paths: filter, because a required workflow that does not start stays pending for ever.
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
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Check the change
        if: github.event_name != 'schedule'
        uses: trunkguard/trunkguard@v1
        with:
          ${settings}
      - name: Audit the repository
        if: \${{ !cancelled() }}
        uses: trunkguard/trunkguard/actions/audit-repository@v1
        with:
          ${settings}
`;
}

# On main, require the job "required" and the status trunkguard/approvals. There is no paths: filter here,
# because a required workflow that does not start stays pending for ever.
name: checks

on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  scope:
    runs-on: ubuntu-latest
    outputs:
      shards: ${{ steps.check.outputs.shards }} # a matrix that lists no paths, so it fits any fleet
      has-targets: ${{ steps.check.outputs.has-targets }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: check
        uses: trunkguard/trunkguard@v1
      # The matrix has no entry for a target that the change deletes.
      - if: steps.check.outputs.removed-targets != '[]'
        uses: trunkguard/trunkguard/actions/render-diff@v1
        with:
          shard: removed

  validate:
    name: validate ${{ matrix.name }}
    needs: scope
    if: needs.scope.outputs.has-targets == 'true'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.scope.outputs.shards) }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      - if: matrix.type != 'terraform'
        uses: trunkguard/trunkguard/actions/render-diff@v1
        with:
          shard: ${{ matrix.shard }}

      - id: programs
        uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          environment-name: programs
          create-args: >-
            conda-forge::kubernetes-server=1.34.3
            conda-forge::etcd=3.4.16
            conda-forge::conftest=0.68.0
            conda-forge::opentofu=1.11.5
          init-shell: none
      - name: Put the programs on the path
        env:
          PREFIX: ${{ steps.programs.outputs.environment-path }}
        run: echo "$PREFIX/bin" >> "$GITHUB_PATH"
      - uses: trunkguard/trunkguard/actions/validate-targets@v1
        with:
          shard: ${{ matrix.shard }}
          checks: schema, policy, lint

  # A plan runs the change's code with credentials, so a person reads the change first.
  plan:
    needs: [scope, validate]
    if: >-
      contains(fromJSON(needs.scope.outputs.shards).include.*.type, 'terraform') ||
      contains(fromJSON(needs.scope.outputs.shards).include.*.type, 'mixed')
    runs-on: ubuntu-latest
    environment: plans # holds credentials that only read; give it required reviewers
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: programs
        uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          environment-name: programs
          create-args: >-
            conda-forge::conftest=0.68.0
            conda-forge::opentofu=1.11.5
          init-shell: none
      - name: Put the programs on the path
        env:
          PREFIX: ${{ steps.programs.outputs.environment-path }}
        run: echo "$PREFIX/bin" >> "$GITHUB_PATH"
      - uses: trunkguard/trunkguard/actions/validate-targets@v1
        with:
          checks: plan, policy

  # This job fails only if it cannot judge. Its verdict is the status, which reviews.yml replaces after each review.
  approvals:
    runs-on: ubuntu-latest
    environment: approvals # holds the app's key; require no reviewer
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # The workflow's own token cannot read a team's members. A run for a fork or for Dependabot gets no key.
      - id: app
        if: ${{ !github.event.pull_request.head.repo.fork && github.event.pull_request.user.login != 'dependabot[bot]' }}
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.APPROVALS_CLIENT_ID }}
          private-key: ${{ secrets.APPROVALS_PRIVATE_KEY }}
          permission-contents: read
          permission-members: read
          permission-pull-requests: read
          permission-statuses: write
      - if: steps.app.outcome == 'success'
        uses: trunkguard/trunkguard/actions/require-approvals@v1
        with:
          token: ${{ steps.app.outputs.token }}
          status: true

  required:
    needs: [scope, validate, plan, approvals] # list each under results too
    if: always()
    runs-on: ubuntu-latest
    permissions: {}
    steps:
      - uses: trunkguard/trunkguard/actions/require-checks@v1
        with:
          results: |
            scope=${{ needs.scope.result }}
            validate=${{ needs.validate.result }}
            plan=${{ needs.plan.result }}
            approvals=${{ needs.approvals.result }}
          has-targets: ${{ needs.scope.outputs.has-targets }}
          allow-skipped: plan

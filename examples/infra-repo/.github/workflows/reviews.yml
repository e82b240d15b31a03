# Judges the approvals again after each review, without running the other checks again.
name: reviews

on: pull_request_review

permissions:
  contents: read

concurrency: approvals-${{ github.event.pull_request.number }}

jobs:
  approvals:
    # A run for a fork or for Dependabot gets no key.
    if: ${{ !github.event.pull_request.head.repo.fork && github.event.pull_request.user.login != 'dependabot[bot]' }}
    runs-on: ubuntu-latest
    environment: approvals # holds the app's key; require no reviewer
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # The workflow's own token cannot read a team's members.
      - id: app
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.APPROVALS_CLIENT_ID }}
          private-key: ${{ secrets.APPROVALS_PRIVATE_KEY }}
          permission-contents: read
          permission-members: read
          permission-pull-requests: read
          permission-statuses: write
      - uses: trunkguard/trunkguard/actions/require-approvals@v1
        with:
          token: ${{ steps.app.outputs.token }}
          status: true

name: ci

on:
  pull_request:
  merge_group:
  workflow_call:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
      - name: Let the tests make a network namespace
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  portable:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 20
      - run: npm ci && npm test
        shell: bash

  smoke:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Make a file with two other versions
        run: |
          mkdir smoke
          printf 'replicas: 1\r\nimage: a\r\n' | tee smoke/base.yaml > smoke/ours.yaml
          printf 'replicas: 1\r\nimage: b\r\n' > smoke/theirs.yaml
      - uses: ./actions/validate-branch-name
        with:
          branch: team/fix/smoke
      - id: scope
        uses: ./actions/codeowners-path-filter
        with:
          changed-files: examples/infra-repo/services/payments/overlays/prod/replicas.yaml
      - uses: ./actions/apply-field-change
        with:
          change: '{"file": "smoke/ours.yaml", "field_path": "replicas", "new_value": 2}'
          upload-artifact: false
      - uses: ./actions/yaml-three-way-merge
        with:
          base-file: smoke/base.yaml
          ours-file: smoke/ours.yaml
          theirs-file: smoke/theirs.yaml
          output-file: smoke/merged.yaml
      - uses: ./actions/assert-no-merge-call
      - name: Check the results
        env:
          TARGETS: ${{ steps.scope.outputs.targets }}
        run: |
          printf 'replicas: 2\r\nimage: b\r\n' | cmp - smoke/merged.yaml
          grep -q services/payments/overlays/prod <<< "$TARGETS"

  own-checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          pattern: <type>/<description>

  required:
    needs: [everything, portable, smoke, own-checks]
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./actions/require-checks
        with:
          needs: ${{ toJSON(needs) }}

// The steps that several jobs of the starter workflows have.

export const CHECKOUT_STEP = `
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false`;

/** Installs packages of conda-forge, each given as `name=version`. */
export function installSteps(packages: readonly string[]): string {
  return `
      - name: Install programs
        id: programs
        uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          environment-name: programs
          create-args: >-${packages.map((name) => `\n            conda-forge::${name}`).join('')}
          init-shell: none
      - name: Put them on the path
        env:
          PREFIX: \${{ steps.programs.outputs.environment-path }}
        run: echo "$PREFIX/bin" >> "$GITHUB_PATH"`;
}

/** What follows `with:`. `config` is the configuration's path, where it is not the default. */
export function stepInputs(config: string | undefined, lines: readonly string[]): string {
  return [...(config === undefined ? [] : [`config: ${JSON.stringify(config)}`]), ...lines]
    .map((line) => `\n          ${line}`)
    .join('');
}

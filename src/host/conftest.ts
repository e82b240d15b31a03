import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CannotRun } from '../report/cannot-run.js';
import type { FileTree } from '../tree/file-tree.js';
import { TreeExport } from './export-tree.js';
import { withScratchDirectory } from './files.js';
import { runProgram } from './process.js';
import { rendererEnvironment } from './renderer-environment.js';

export interface Rego {
  readonly tree: FileTree;
  readonly rules: readonly string[];
  readonly data: readonly string[];
  /** Whether it is a mistake that none of its rules is one that conftest applies. */
  readonly mustJudge: boolean;
}

export interface Violation {
  readonly level: 'error' | 'warning';
  readonly message: string;
}

interface Result {
  readonly filename: string;
  readonly successes: number;
  readonly failures?: readonly { readonly msg: string }[];
  readonly warnings?: readonly { readonly msg: string }[];
  readonly exceptions?: readonly unknown[];
}

const MOST_MINUTES = 10;

/** The violations of each input, by the rules of every package. conftest gets a renderer's bare environment. */
export async function runConftest(
  { tree, rules, data, mustJudge }: Rego,
  inputs: readonly unknown[],
): Promise<Violation[][]> {
  if (inputs.length === 0) return [];
  return withScratchDirectory(async (scratch) => {
    for (const directory of ['base', 'inputs']) mkdirSync(join(scratch, directory));
    await new TreeExport(join(scratch, 'base')).add(tree, [...rules, ...data]);
    inputs.forEach((input, index) => writeFileSync(join(scratch, 'inputs', `${index}.json`), JSON.stringify(input)));
    const args = ['test', '--all-namespaces', '--no-fail', '--output=json', '../inputs'];
    args.push(...rules.map((file) => `--policy=${file}`), ...data.map((file) => `--data=${file}`));
    const { status, stdout, stderr, exceeded } = await runProgram('conftest', args, {
      cwd: join(scratch, 'base'),
      env: rendererEnvironment(scratch),
      timeoutMs: MOST_MINUTES * 60_000,
    });
    if (status !== 0) {
      const said = exceeded ? `it was stopped after ${MOST_MINUTES} minutes` : stderr;
      throw new CannotRun<'invalid-policy'>('invalid-policy', `conftest cannot apply the Rego of the base: ${said}`);
    }
    const results = JSON.parse(stdout.toString()) as Result[];
    if (mustJudge && !results.some(hasVerdict))
      throw new CannotRun<'invalid-policy'>(
        'invalid-policy',
        'The Rego of the base has no rule named deny, violation or warn, so nothing was judged by it.',
      );
    const violations = inputs.map((): Violation[] => []);
    for (const { filename, failures = [], warnings = [] } of results)
      violations[parseInt(basename(filename))]?.push(
        ...failures.map(({ msg }): Violation => ({ level: 'error', message: msg })),
        ...warnings.map(({ msg }): Violation => ({ level: 'warning', message: msg })),
      );
    return violations;
  });
}

function hasVerdict({ successes, failures = [], warnings = [], exceptions = [] }: Result): boolean {
  return successes + failures.length + warnings.length + exceptions.length > 0;
}

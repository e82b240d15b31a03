import { constants, copyFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Target } from '../../deployment/model.js';
import { namesCredential } from '../../secrets/credentials.js';
import { runProgram, type RunResult } from '../process.js';
import type { Copy } from './copy.js';
import { type Diagnostic, errorsOf, recordsIn } from './program.js';

/** What `show -json` prints. It holds sensitive values in the clear. */
export interface PlanDocument {
  readonly format_version?: string;
  readonly resource_changes?: readonly {
    readonly address: string;
    readonly change: { readonly actions: readonly string[] };
  }[];
}

export interface Planned {
  /** A plan that failed may still have one, which is incomplete. */
  readonly document: PlanDocument | undefined;
  readonly errors: readonly Diagnostic[];
}

const MOST_MINUTES = 60;
/** The action's inputs, the files that speak to the runner, and what would log values or write outside the copy. */
const WITHHELD =
  /^(INPUT_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$|TF_LOG|TF_DATA_DIR$|GIT_(DIR|WORK_TREE|INDEX_FILE)$)/;
/** What a plan reads without being told, and git is often told to ignore. */
const UNTRACKED_INPUT = /^terraform\.tfstate$|^(terraform|.+\.auto)\.tfvars(\.json)?$/;

/** Plans with this process's credentials. It takes no lock on the state, which it never writes. */
export async function planTarget(program: string, { root, scratch }: Copy, { path, type }: Target): Promise<Planned> {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
  const env = { ...inherited, CHECKPOINT_DISABLE: '1', TF_IN_AUTOMATION: '1' };
  const options = { cwd: join(root, path), env, timeoutMs: MOST_MINUTES * 60_000 };
  const wrapper = ['run', '--non-interactive', '--no-color', '--log-level=error', '--tf-forward-stdout'];
  const run = (...args: string[]): Promise<RunResult> =>
    type === 'terragrunt'
      ? runProgram('terragrunt', [...wrapper, `--tf-path=${program}`, '--', ...args], options)
      : runProgram(program, args, options);

  // Terragrunt asks git for the repository's root.
  if (type === 'terragrunt') await runProgram('git', ['init', '--quiet'], { cwd: root, env });
  const flags = ['-json', '-no-color', '-input=false'];
  const failures = errorsOf(await run('init', ...flags));
  if (failures.length > 0) return { document: undefined, errors: failures };

  const file = join(scratch, 'plan');
  rmSync(file, { force: true });
  const errors = errorsOf(await run('plan', ...flags, '-lock=false', `-out=${file}`));
  const shown = existsSync(file) ? await run('show', '-json', '-no-color', file) : undefined;
  const document = shown && recordsIn<PlanDocument>(shown.stdout).find((record) => record.format_version);
  if (errors.length > 0 || document) return { document, errors };
  return { document, errors: shown && shown.status !== 0 ? errorsOf(shown) : [{ summary: 'It saved no plan' }] };
}

/** Adds the local state and the variable files that lie in `directory`, and that the copy of it lacks. */
export function addUntrackedInputs(directory: string, copy: string, isTracked: (name: string) => boolean): void {
  for (const entry of existsSync(directory) ? readdirSync(directory, { withFileTypes: true }) : [])
    if (entry.isFile() && UNTRACKED_INPUT.test(entry.name) && !isTracked(entry.name))
      copyFileSync(join(directory, entry.name), join(copy, entry.name), constants.COPYFILE_EXCL);
}

/** The credentials that a plan is given. With `variables`, also the value of every `TF_VAR_`. */
export function givenSecrets(variables: boolean): string[] {
  return Object.entries(process.env).flatMap(([name, value = '']) =>
    namesCredential(name) || name.startsWith('TF_TOKEN_') || (variables && name.startsWith('TF_VAR_')) ? value : [],
  );
}

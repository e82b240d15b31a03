import { CannotRun } from '../../report/cannot-run.js';
import { runProgram, type RunResult } from '../process.js';

/** One of the errors that `-json` reports. Its snippet, which quotes values, is never read. */
export interface Diagnostic {
  readonly summary: string;
  readonly detail?: string;
  /** The file's path starts at the directory in which the program ran. */
  readonly range?: { readonly filename: string; readonly start: { readonly line: number } };
}

/** `tofu`, or else `terraform`. */
export async function terraformProgram(cwd: string): Promise<string> {
  const env = { PATH: process.env.PATH, CHECKPOINT_DISABLE: '1' };
  for (const program of ['tofu', 'terraform'])
    if (await runProgram(program, ['version'], { cwd, env }).catch(() => false)) return program;
  const remedy =
    'Install one, as with "micromamba install conda-forge::opentofu", or leave lint and plan out of checks.';
  throw new CannotRun('missing-program', `Neither tofu nor terraform is on PATH. ${remedy}`);
}

/** The errors of a run with `-json`. A run that failed has at least one. */
export function errorsOf({ status, stdout, stderr, exceeded }: RunResult): Diagnostic[] {
  if (status === 0 && !exceeded) return [];
  if (exceeded) return [{ summary: `It was stopped at its limit of ${exceeded}` }];
  type Reported = Diagnostic & { readonly severity: string };
  const errors = recordsIn<{ diagnostic?: Reported; diagnostics?: Reported[] }>(stdout)
    .flatMap(({ diagnostic, diagnostics }) => diagnostics ?? diagnostic ?? [])
    .filter(({ severity }) => severity === 'error');
  // Errors in plain text quote numbered lines of source, and the values that those use.
  const said = stderr.replace(/^[│ ]*(\d+:|with \S+ (as|set to) |│ ).*$/gm, '').replace(/[╷│╵]/g, '');
  return errors.length > 0 ? errors : [{ summary: said.trim() || 'It failed without a message' }];
}

/** The JSON objects that start and end at the margin. A warning or a hook may print other lines around them. */
export function recordsIn<Record>(stdout: Buffer): Record[] {
  return (stdout.toString().match(/^\{(?:[^\n]*|\r?\n[^]*?\n)\}\r?$/gm) ?? []).flatMap((text) => {
    try {
      return [JSON.parse(text) as Record];
    } catch {
      return [];
    }
  });
}

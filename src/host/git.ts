import { CannotRun } from '../report/cannot-run.js';
import { once } from './once.js';
import { runProgram, type RunOptions, type RunResult } from './process.js';

export type GitOptions = Omit<RunOptions, 'cwd'>;

/** git never prompts, takes no lock that it can do without, and reads a path as a path and not as a pattern. */
export function gitEnvironment(extra?: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const fixed = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };
  return { ...process.env, ...fixed, NoDefaultCurrentDirectoryInExePath: '1', ...extra };
}

/** Runs git in one repository. Untrusted text goes after `--` or `--end-of-options`; `env` adds to the environment. */
export class Git {
  constructor(
    readonly root: string,
    private readonly env?: NodeJS.ProcessEnv,
  ) {}

  readonly originUrl = once(() => this.ask(['remote', 'get-url', 'origin']));

  /** This one's additions to the environment, with one more setting. It is on no command line and in no file. */
  withSetting(key: string, value: string): NodeJS.ProcessEnv {
    const index = Number(gitEnvironment(this.env).GIT_CONFIG_COUNT || 0);
    const setting = { [`GIT_CONFIG_KEY_${index}`]: key, [`GIT_CONFIG_VALUE_${index}`]: value };
    return { ...this.env, ...setting, GIT_CONFIG_COUNT: String(index + 1) };
  }

  attempt(args: readonly string[], options: GitOptions = {}): Promise<RunResult> {
    return runProgram('git', args, {
      ...options,
      cwd: this.root,
      env: gitEnvironment({ ...this.env, ...options.env }),
    });
  }

  /** Standard output. Throws `CannotRun` if git fails. */
  async run(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const { status, stdout, stderr } = await this.attempt(args, options);
    if (status !== 0) throw new CannotRun('git-failed', `git ${args[0]} failed: ${stderr}`);
    return stdout;
  }

  /** The records of a command that was given `-z`. */
  async records(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.run(args, options)).toString().split('\0').slice(0, -1);
  }

  /** The trimmed output, or undefined when git fails or prints nothing. */
  async ask(args: readonly string[], options?: GitOptions): Promise<string | undefined> {
    const { status, stdout } = await this.attempt(args, options);
    return (status === 0 && stdout.toString().trim()) || undefined;
  }

  /** Undefined when HEAD is detached. */
  async currentBranch(): Promise<string | undefined> {
    return (await this.ask(['symbolic-ref', '--quiet', 'HEAD']))?.replace(/^refs\/heads\//, '');
  }
}

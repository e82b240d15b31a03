import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { FETCH_OFF, type Remotes } from '../deployment/remotes.js';
import type { Rendering } from '../deployment/rendering.js';
import type { IgnoredFiles, ProgramRun, RenderOptions, Sandbox, SubmoduleReader } from '../deployment/sandbox.js';
import type { FileTree } from '../tree/file-tree.js';
import { TreeExport } from './export-tree.js';
import { runProgram } from './process.js';
import { rendererEnvironment } from './renderer-environment.js';

const DEFAULT_SECONDS = 120;
const MOST_MIB = 64;
/** One more than the cores keeps them busy while this process reads a result. */
export const MOST_AT_ONCE = Math.min(availableParallelism() + 1, 9);

/** Lines that are no part of the failure. */
const ASIDES = /^(# Warning: |Use --debug flag|.*found symbolic link in path).*\n?/gm;

/** Why a program does not start with what a file gave it. Node's own message would quote the value, secret or not. */
const UNFIT_ARGUMENTS: Readonly<Record<string, string>> = {
  ERR_INVALID_ARG_VALUE: 'holds a NUL character',
  E2BIG: 'is too long for a command line',
};

/** Keeps its copies in `scratch`, an empty directory that belongs to it. A tree must not change between runs. */
export class ScratchSandbox implements Sandbox {
  /** By tree, and then by program, so that the links of one program never show in another's copy. */
  private readonly shared = new Map<FileTree, Map<string, TreeExport>>();
  private readonly waiting: (() => void)[] = [];
  private running = 0;

  constructor(
    private readonly scratch: string,
    readonly options: RenderOptions = {},
    readonly remotes: Remotes = FETCH_OFF,
    readonly ignoredFiles?: IgnoredFiles,
    readonly submodule?: SubmoduleReader,
  ) {}

  async run(run: ProgramRun): Promise<Rendering> {
    if (this.running >= MOST_AT_ONCE) await new Promise<void>((start) => this.waiting.push(start));
    else this.running++;
    try {
      return await this.runOnCopy(run);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }

  private async runOnCopy(run: ProgramRun): Promise<Rendering> {
    const { tree, program, inputs, files = new Map<string, string>(), links = [] } = run;
    const copy = files.size > 0 ? this.newCopy() : this.sharedCopy(tree, program);
    try {
      await copy.add(
        tree,
        inputs.filter((path) => !files.has(path)),
      );
      for (const [path, content] of files) copy.write(path, content);
      for (const [path, target] of links) copy.link(path, target);
      return await this.runIn(copy.directory, run).catch((error: unknown) => {
        const fault = UNFIT_ARGUMENTS[(error as NodeJS.ErrnoException).code ?? ''];
        if (fault === undefined) throw error;
        return { failure: `A value for ${program} ${fault}.` };
      });
    } finally {
      if (files.size > 0) rmSync(dirname(copy.directory), { recursive: true, force: true });
    }
  }

  private sharedCopy(tree: FileTree, program: string): TreeExport {
    const copies = this.shared.get(tree) ?? new Map<string, TreeExport>();
    const copy = copies.get(program) ?? this.newCopy();
    this.shared.set(tree, copies.set(program, copy));
    return copy;
  }

  private newCopy(): TreeExport {
    const root = join(mkdtempSync(join(this.scratch, 'copy-')), 'tree');
    mkdirSync(root);
    return new TreeExport(root);
  }

  /** Paths in a failure's message start at `root`. */
  private async runIn(root: string, { program, args, stdin, env, startsOthers }: ProgramRun): Promise<Rendering> {
    const seconds = this.options.timeout ?? DEFAULT_SECONDS;
    const { status, stdout, stderr, exceeded } = await runProgram(program, args, {
      cwd: root,
      env: { ...env, ...rendererEnvironment(dirname(root)) },
      input: stdin,
      ownGroup: startsOthers,
      timeoutMs: seconds * 1000,
      maxBytes: MOST_MIB * 2 ** 20,
    });
    if (status === 0 && !exceeded) return { manifests: stdout.toString() };
    const limit = exceeded === 'time' ? `${seconds} seconds` : `${MOST_MIB} MiB`;
    if (exceeded) return { failure: `${program} was stopped at the limit of ${limit}.` };
    const said = stderr.replaceAll(root + sep, '').replaceAll(root, '.');
    return { failure: said.replace(ASIDES, '').trim() || `${program} failed without a message.` };
  }
}

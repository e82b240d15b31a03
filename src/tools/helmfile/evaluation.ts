import { showableMessage } from '../../deployment/failure.js';
import { globArea, isGlob } from '../../deployment/go-glob.js';
import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import { type FileTree, isRegularFile, pathsUnder, resolvePath } from '../../tree/file-tree.js';
import { followSymlinks } from '../../tree/symlinks.js';

/** Something that helmfile would run or look up, and that a render goes without. */
export interface Lack {
  readonly clause: string;
  /** Whether a render may fail with this message only for the lack of it. */
  readonly mayCause: (failure: string) => boolean;
}

const REMOTE = 'it needs a remote file, which is never fetched for a helmfile';

const always = (): boolean => true;
/** Values that are missing whole can cause anything but a template that does not parse. */
const byAbsence = (failure: string): boolean => !/unknown function|parse error|action that is not closed/.test(failure);
/** A placeholder starts with a dollar sign. */
const byValue = (failure: string): boolean =>
  byAbsence(failure) && !/no entry for key|^The file [^$:]* does not exist/.test(failure);

export const LACKS = {
  hook: {
    clause: 'it has a prepare hook, which is never run',
    mayCause: (failure) => /does not exist|has no Chart\.yaml|execution error|nil pointer|schema/.test(failure),
  },
  command: { clause: 'it needs the output of a command, which is never run', mayCause: byAbsence },
  variable: { clause: "it needs a variable of the pipeline's", mayCause: byValue },
  lookup: { clause: 'it needs a value from a secret store or the network', mayCause: byValue },
  secrets: { clause: 'it needs encrypted secrets', mayCause: byAbsence },
  releaseSecrets: { clause: 'it needs encrypted secrets', mayCause: byValue },
  base: { clause: REMOTE, mayCause: byAbsence },
  hcl: { clause: 'it has values in HCL, which are not read', mayCause: byAbsence },
  program: { clause: 'it names a program or arguments for Helm, which are never used', mayCause: byValue },
  patches: { clause: "it needs helmfile's patches or added dependencies, which are not applied", mayCause: byValue },
} as const satisfies Record<string, Lack>;

/** Ends an evaluation. */
export class Stop extends Error {
  constructor(readonly outcome: Failure) {
    super(outcome.failure);
  }
}

export function isRemote(reference: string): boolean {
  return /::|:\/\//.test(reference);
}

/** The only way from a helmfile to files. It keeps what was read and what had to be gone without. */
export class Evaluation {
  readonly tree: FileTree;
  readonly lacks: Set<Lack>;
  readonly files: Set<string>;
  /** The files named as `secrets`, which are never used. */
  readonly secrets: Set<string>;

  constructor(
    readonly context: RenderContext,
    before?: Pick<Evaluation, 'lacks' | 'files' | 'secrets'>,
  ) {
    this.tree = context.tree;
    this.lacks = new Set(before?.lacks);
    this.files = new Set(before?.files);
    this.secrets = new Set(before?.secrets);
  }

  /** The path of the tree that a reference leads to, whether or not something is there. */
  async locate(directory: string, reference: string): Promise<string> {
    if (isRemote(reference)) throw new Stop({ failure: REMOTE, notRendered: true });
    const written = resolvePath(directory, reference);
    const path = written && (await followSymlinks(this.tree, written)).path;
    if (path === undefined) throw new Stop({ failure: 'it needs a file outside the repository', notRendered: true });
    return path;
  }

  /** The files that a path or a glob names. None is an error, unless `handler` is a `missingFileHandler` that allows it. */
  async expand(directory: string, reference: string, handler = 'Error'): Promise<string[]> {
    const path = await this.locate(directory, reference);
    const files = isRegularFile(this.tree, path) ? [path] : isGlob(path) ? this.glob(path) : [];
    if (files.length === 0 && handler === 'Error') throw this.missing(path);
    return files;
  }

  glob(glob: string): string[] {
    const { directory, covers = always } = globArea(glob.replace(/\*+/g, '*'));
    return pathsUnder(this.tree, directory).filter(covers);
  }

  async read(path: string): Promise<Buffer> {
    const real = await this.locate('.', path);
    const bytes = await this.tree.read(real);
    if (!bytes) throw this.missing(path);
    this.files.add(real);
    return bytes;
  }

  missing(path: string): Stop {
    return new Stop({ failure: `The file ${path} does not exist.` });
  }

  async attempt<Result>(step: () => Promise<Result>): Promise<Result | Stop> {
    try {
      return await step();
    } catch (error) {
      if (error instanceof Stop) return error;
      throw error;
    }
  }

  /** Why the evaluation stopped, in words that may be shown. */
  async explain({ outcome }: Stop): Promise<Rendering> {
    if (outcome.notRendered) return outcome;
    const files = [...this.files];
    const texts = await Promise.all(files.map(async (file) => String(await this.tree.read(file))));
    // Any part of a file that is no template may hold values.
    const inline = texts.flatMap((text) => text.split(/^---$/m)).filter((part) => !part.includes('{{'));
    const failure = await showableMessage(this.tree, outcome.failure, { files, inline });
    return this.judge({ ...outcome, failure });
  }

  /** A render that went without something is only a part of the truth. */
  judge(rendering: Rendering): Rendering {
    const lacks = [...this.lacks];
    if (lacks.length === 0) return rendering;
    const failure = [...new Set(lacks.map(({ clause }) => clause))].join('; ');
    if (!('failure' in rendering)) return { failure, notRendered: true, partial: rendering };
    const mayBeLack = (cause: Failure): boolean => lacks.some(({ mayCause }) => mayCause(cause.failure));
    if (!rendering.notRendered) return mayBeLack(rendering) ? { failure, notRendered: true } : rendering;
    const { partial, ...rest } = rendering;
    return partial && 'failure' in partial && mayBeLack(partial) ? rest : rendering;
  }
}

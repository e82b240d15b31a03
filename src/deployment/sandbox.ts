import type { FileTree } from '../tree/file-tree.js';
import type { Remotes } from './remotes.js';
import type { Rendering } from './rendering.js';

/** The part of the base's `render` settings that tools read. */
export interface RenderOptions {
  readonly 'enable-helm'?: boolean;
  readonly 'load-restrictor'?: string;
  readonly timeout?: number;
  readonly 'kube-version'?: string;
  readonly 'api-versions'?: readonly string[];
}

/** One run of a renderer, in the root of a copy of `inputs`. */
export interface ProgramRun {
  readonly program: string;
  readonly args: readonly string[];
  readonly tree: FileTree;
  /** The files and directories that the program reads. */
  readonly inputs: readonly string[];
  /** Files to write over the copy. No other run sees them. */
  readonly files?: ReadonlyMap<string, string | Buffer>;
  /** Symlinks to add to the copy, each with the path of the tree that it leads to. */
  readonly links?: ReadonlyMap<string, string>;
  readonly stdin?: string;
  /** Variables to add to the sandbox's few. */
  readonly env?: Readonly<Record<string, string>>;
  /** Set when the program starts others, which a time limit must end too. */
  readonly startsOthers?: boolean;
}

/** The checkout's files below a directory that git ignores, by path. They belong to no side of a change. */
export type IgnoredFiles = (directory: string) => Promise<ReadonlyMap<string, Buffer>>;

/** The files of a submodule's commit. Undefined unless it is checked out, and its clone has that commit. */
export type SubmoduleReader = (path: string, commit: string) => Promise<FileTree | undefined>;

/** Runs renderers on a copy of the files, offline and with no token. Runs may overlap. */
export interface Sandbox {
  readonly options: RenderOptions;
  readonly remotes: Remotes;
  readonly ignoredFiles?: IgnoredFiles;
  readonly submodule?: SubmoduleReader;
  /** A failure has the program's own words, which may quote a secret. Throws `CannotRun` for a missing program. */
  run(run: ProgramRun): Promise<Rendering>;
}

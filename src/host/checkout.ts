import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CannotRun } from '../report/cannot-run.js';
import { quote, shellWord } from '../text/phrases.js';
import type { FileTree } from '../tree/file-tree.js';
import { followSymlinks } from '../tree/symlinks.js';
import { commitTree, commitTreeFrom } from './commit-tree.js';
import { credentialsFor } from './credentials.js';
import { directoryTree, workingTree } from './disk-tree.js';
import { readUserFile, realPath, relativeWithin } from './files.js';
import { Git } from './git.js';
import { ObjectReader } from './git-objects.js';
import { withSlashes } from './platform.js';

/** The directory that a command runs in, and the repository around it. Where a commit is undefined, the disk is meant. */
export class Checkout {
  readonly objects: ObjectReader;
  private first: { commit: string; tree: Promise<FileTree> } | undefined;
  private readonly trees = new Map<string, Promise<FileTree>>();
  private readonly submodules = new Map<string, Checkout>();

  private constructor(
    /** The working directory, absolute. */
    readonly directory: string,
    /** The repository's root or, outside git, the working directory. Every tree's paths start here. */
    readonly root: string,
    readonly git: Git | undefined,
    env?: NodeJS.ProcessEnv,
  ) {
    this.objects = new ObjectReader(root, env);
  }

  /** `token` is for a partial clone, such as a sparse checkout, where any git command may fetch what it reads. */
  static async open(workingDirectory: string, token?: string): Promise<Checkout> {
    if (!existsSync(workingDirectory) || !statSync(workingDirectory).isDirectory()) {
      throw new CannotRun('invalid-input', `The working directory ${quote(workingDirectory)} does not exist.`);
    }
    const directory = realpathSync.native(workingDirectory);
    const around = process.env.GIT_DIR ? directory : repositoryAround(directory);
    if (around === undefined) return new Checkout(directory, directory, undefined);
    // A repository that git refuses to open is an error: as a plain directory, it would escape the base's policy.
    const trust = trustIn(around);
    const git = new Git(directory, trust);
    const [top, partial] = await Promise.all([
      git.run(['rev-parse', '--show-toplevel']),
      token && git.ask(['config', 'remote.origin.promisor']),
    ]);
    const root = realpathSync.native(top.toString().replace(/\n$/, ''));
    const env = { ...trust, ...(partial && (await credentialsFor(git, token))) };
    return new Checkout(directory, root, new Git(root, env), env);
  }

  /** The working directory as a path of the tree: `.` at the root. */
  get prefix(): string {
    return relativeWithin(this.root, this.directory) ?? '.';
  }

  requireGit(): Git {
    if (this.git) return this.git;
    const remedy = 'In a workflow, run actions/checkout first.';
    throw new CannotRun('not-a-repository', `${this.directory} is not in a git repository. ${remedy}`);
  }

  /** A path from an input, made absolute. */
  resolve(input: string): string {
    return resolve(this.directory, input);
  }

  /** A path from an input, as a path of the tree. Undefined when it lies outside the root. */
  pathInTree(input: string): string | undefined {
    const file = this.resolve(input);
    return relativeWithin(this.root, file) ?? relativeWithin(this.root, realPath(file));
  }

  /** A commit's files or the working tree's, with those that are new and not ignored. */
  tree(commit: string | undefined): Promise<FileTree> {
    if (commit !== undefined) return this.cached(commit, () => this.listCommit(commit));
    return this.cached('working', async () =>
      this.git ? workingTree(this.git, this.objects, true) : directoryTree(this.root),
    );
  }

  /** The working tree without the files that git does not track. Outside git, every file. */
  trackedTree(): Promise<FileTree> {
    const { git } = this;
    return git ? this.cached('tracked', () => workingTree(git, this.objects, false)) : this.tree(undefined);
  }

  /** Undefined unless the submodule is checked out, and its clone has the commit. */
  async submoduleTree(path: string, commit: string): Promise<FileTree | undefined> {
    const root = join(this.root, path);
    if (!existsSync(join(root, '.git')) || realPath(root) !== root) return undefined;
    let inner = this.submodules.get(path);
    if (!inner) {
      const trust = trustIn(root);
      this.submodules.set(path, (inner = new Checkout(root, root, new Git(root, trust), trust)));
    }
    return (await inner.objects.read(commit))?.type === 'commit' ? inner.tree(commit) : undefined;
  }

  /** One file, without listing the tree. Symlinks are followed while they stay inside it. */
  async readAt(commit: string | undefined, path: string): Promise<Buffer | undefined> {
    if (commit !== undefined) {
      const object = await this.objects.read(`${commit}:${path}`);
      return object?.type === 'blob' ? object.bytes : undefined;
    }
    const file = join(this.root, path);
    if (!existsSync(file)) {
      if (!(await this.hasEntry(undefined, path))) return undefined;
      const tree = await this.tree(undefined);
      return tree.read((await followSymlinks(tree, path)).path ?? '');
    }
    const inside = relativeWithin(this.root, realPath(file)) !== undefined;
    return inside && statSync(file).isFile() ? readUserFile(file, path) : undefined;
  }

  /** Whether anything has that name, be it a directory or a symlink that `readAt` cannot follow. */
  async hasEntry(commit: string | undefined, path: string): Promise<boolean> {
    if (commit !== undefined) return (await this.objects.read(`${commit}:${path}`)) !== undefined;
    return this.isOnDisk(path) || ((await this.git?.ask(['ls-files', '-t', '--', path]))?.startsWith('S') ?? false);
  }

  /** Throws `CannotRun` for a file that a sparse checkout lacks, as git would not stage a change to it. */
  async requireCheckedOut(paths: readonly string[]): Promise<void> {
    const tree = await this.tree(undefined);
    const file = paths.find((path) => tree.kind(path) && !this.isOnDisk(path));
    if (file === undefined) return;
    const remedy = `Run: git sparse-checkout add ${shellWord(dirname(file))}`;
    throw new CannotRun('write-failed', `${file} is not checked out, so no file was changed. ${remedy}`, { file });
  }

  async tracks(commit: string | undefined, path: string): Promise<boolean> {
    if (commit !== undefined) return this.hasEntry(commit, path);
    return (await this.git?.ask(['ls-files', '--', path])) !== undefined;
  }

  close(): void {
    this.objects.close();
    for (const inner of this.submodules.values()) inner.close();
  }

  private isOnDisk(path: string): boolean {
    const file = join(this.root, path);
    const parent = statSync(dirname(file), { throwIfNoEntry: false });
    return parent?.isDirectory() === true && lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  }

  /** Only the first commit is listed in full. */
  private async listCommit(commit: string): Promise<FileTree> {
    const { first, objects } = this;
    const git = this.requireGit();
    // If listing the first commit failed, its own caller gets that error, and this one is listed in full.
    const known = first && (await first.tree.catch(() => undefined));
    if (first && known) return commitTreeFrom(git, objects, commit, first.commit, known);
    this.first = { commit, tree: commitTree(git, objects, commit) };
    return this.first.tree;
  }

  private cached(key: string, load: () => Promise<FileTree>): Promise<FileTree> {
    const tree = this.trees.get(key) ?? load();
    this.trees.set(key, tree);
    return tree;
  }
}

function repositoryAround(directory: string): string | undefined {
  if (existsSync(join(directory, '.git'))) return directory;
  return dirname(directory) === directory ? undefined : repositoryAround(dirname(directory));
}

/** In a `container:` job another user owns the workspace, and git refuses it. Only a checkout in there is trusted. */
function trustIn(root: string): NodeJS.ProcessEnv | undefined {
  const { GITHUB_ACTIONS: isWorkflow, GITHUB_WORKSPACE: workspace } = process.env;
  if (!isWorkflow || !workspace || relativeWithin(realPath(workspace), root) === undefined) return undefined;
  return new Git(root).withSetting('safe.directory', withSlashes(root));
}

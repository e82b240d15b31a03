import { blobId } from '../../change/diff/binary.js';
import type { FileChange } from '../../change/proposal.js';
import type { GitHub } from './client.js';

const WRITING_WORKFLOWS = {
  names: ['contents: write', 'workflows: write'],
  remedy: "No workflow's own token can have that. Give token that of a GitHub App, or a personal one.",
};

type Mode = '100644' | '100755';

interface GitTreeItem {
  readonly path?: string;
  readonly mode?: string;
  readonly type?: string;
  readonly sha?: string;
}

/** A file as it is to be committed. */
export interface CommitFile {
  readonly path: string;
  readonly mode: Mode;
  /** Undefined deletes it. */
  readonly content: Buffer | undefined;
}

/** Looks files up directory by directory, because GitHub truncates the recursive listing of a large tree. */
export class RemoteTrees {
  private readonly listings = new Map<string, readonly GitTreeItem[]>();

  constructor(private readonly github: GitHub) {}

  private async entry(tree: string, path: string): Promise<GitTreeItem | undefined> {
    let entry: GitTreeItem | undefined = { type: 'tree', sha: tree };
    for (const name of path.split('/')) {
      if (entry?.type !== 'tree' || !entry.sha) return undefined;
      entry = (await this.list(entry.sha)).find((child) => child.path === name);
    }
    return entry;
  }

  /** The change as it applies to `tree`. Undefined if the file there is not the one that was edited. */
  async rebase(tree: string, { path, before, after, executable }: FileChange): Promise<CommitFile | undefined> {
    const entry = await this.entry(tree, path);
    const mode = (entry ? entry.mode === '100755' : executable) ? '100755' : '100644';
    // A checkout may have turned LF into CRLF.
    const stored = [asBytes, withoutCarriageReturns].find((form) => idOf(form(before)) === entry?.sha);
    return stored && { path, mode, content: stored(after) };
  }

  async has(tree: string, files: readonly CommitFile[]): Promise<boolean> {
    for (const { path, content } of files) if ((await this.entry(tree, path))?.sha !== idOf(content)) return false;
    return true;
  }

  /** A new tree: `base` with `files`. */
  async write(base: string, files: readonly CommitFile[]): Promise<string> {
    const permission = files.some(({ path }) => path.startsWith('.github/workflows/'))
      ? WRITING_WORKFLOWS
      : 'contents: write';
    const tree: { path: string; mode: Mode; type: 'blob'; sha: string | null }[] = [];
    for (const { path, mode, content } of files) {
      const blob =
        content &&
        (await this.github.call('store a file', permission, (octokit, repository) =>
          octokit.rest.git.createBlob({ ...repository, content: content.toString('base64'), encoding: 'base64' }),
        ));
      tree.push({ path, mode, type: 'blob', sha: blob?.data.sha ?? null });
    }
    const { data } = await this.github.call('store a tree', permission, (octokit, repository) =>
      octokit.rest.git.createTree({ ...repository, base_tree: base, tree }),
    );
    return data.sha;
  }

  private async list(sha: string): Promise<readonly GitTreeItem[]> {
    const known = this.listings.get(sha);
    if (known) return known;
    const { data } = await this.github.call('list files', 'contents: write', (octokit, repository) =>
      octokit.rest.git.getTree({ ...repository, tree_sha: sha }),
    );
    this.listings.set(sha, data.tree);
    return data.tree;
  }
}

function idOf(content: Buffer | undefined): string | undefined {
  return content && blobId(content);
}

function asBytes(content: FileChange['before']): Buffer | undefined {
  return content === undefined ? undefined : Buffer.from(content);
}

function withoutCarriageReturns(content: FileChange['before']): Buffer | undefined {
  const bytes = asBytes(content);
  return bytes && Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
}

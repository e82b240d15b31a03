import { posix } from 'node:path';
import { hasPlaceholder, placeholderLabel } from '../model/value.js';
import { isTrunk } from '../rules/branches.js';
import type { RuleContext } from '../rules/rule.js';

/** What a checkout is on: the default branch by name, the ref that the workflow runs on, or anything else. */
export type Head = 'default' | 'run' | 'other';

export const WORKSPACE = '/workspace';

export function headOf(ref: string, context: RuleContext): Head {
  if (isTrunk(ref, context)) return 'default';
  const label = placeholderLabel(ref.replace(/^refs\/heads\//, '')) ?? '';
  return /^_*github_ref(_name)?_*$/i.test(label) ? 'run' : 'other';
}

/** Whether a name or an address is that of the workflow's own repository. */
export const isOwnRepository = (text: string): boolean => /github_repository_*\W(\.git)?$/i.test(text);

/** Where `path` leads from `directory`. A path that only the run knows leads out of the workspace. */
export function resolveDirectory(directory: string, path: string): string {
  const known = path.replace(/^\W_*github_workspace_*\W/i, WORKSPACE);
  return hasPlaceholder(known) || known.startsWith('~') ? '/unknown' : posix.resolve(directory, known);
}

/** The checkouts of a job's own repository, as its steps change them. */
export class Workspace {
  private readonly checkouts = new Map<string, Head | 'foreign'>();
  private hasNestedRepositories = false;

  add(directory: string, head: Head | 'foreign'): void {
    if (directory.startsWith(WORKSPACE)) this.checkouts.set(directory, head);
  }

  /** From now on, any subdirectory may belong to another repository. */
  noteNestedRepository(): void {
    this.hasNestedRepositories = true;
  }

  isOwn(directory: string): boolean {
    return (this.checkouts.get(this.rootOf(directory)) ?? 'foreign') !== 'foreign';
  }

  /** The path in the repository of a file of the runner. Undefined outside the repository's own checkouts. */
  pathOf(file: string): string | undefined {
    let root = file;
    while (!this.checkouts.has(root) && root !== '/') root = posix.dirname(root);
    return this.isOwn(root) ? posix.relative(root, file) : undefined;
  }

  headAt(directory: string): Head {
    const head = this.checkouts.get(this.rootOf(directory));
    return head === undefined || head === 'foreign' ? 'other' : head;
  }

  switchTo(directory: string, head: Head | 'foreign'): void {
    const root = this.rootOf(directory);
    if (this.isOwn(directory)) this.checkouts.set(root, head);
    // A directory that is not known may be that of any checkout.
    else if (head === 'other' && !this.checkouts.has(root) && !this.hasNestedRepositories) this.leaveAll();
  }

  leaveAll(): void {
    for (const [root, head] of this.checkouts) if (head !== 'foreign') this.checkouts.set(root, 'other');
  }

  private rootOf(directory: string): string {
    let root = directory;
    while (!this.hasNestedRepositories && !this.checkouts.has(root) && root !== '/') root = posix.dirname(root);
    return root;
  }
}

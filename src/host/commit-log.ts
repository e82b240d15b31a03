import { quote } from '../text/phrases.js';
import type { Git } from './git.js';

export interface LoggedCommit {
  readonly id: string;
  readonly subject: string;
}

const LOG = ['log', '-z', '--no-show-signature', '--format=%H %s'];

/** The commits that `git log` gives for `selection`, the newest first. It takes full ids, never untrusted text. */
export async function logOf(
  git: Git,
  selection: readonly string[],
  paths: readonly string[] = [],
): Promise<LoggedCommit[]> {
  return (await git.records([...LOG, ...selection, '--', ...paths])).map(parseRecord);
}

export async function loggedCommit(git: Git, id: string): Promise<LoggedCommit> {
  return parseRecord((await git.records([...LOG, '--max-count=1', id, '--'])).join(''));
}

function parseRecord(record: string): LoggedCommit {
  const space = record.indexOf(' ');
  return { id: record.slice(0, space), subject: record.slice(space + 1) };
}

/** The subjects that GitHub, git and GitLab, and Bitbucket give a merge. `Merge branch 'x' of URL` is a pull. */
const MERGE_SUBJECTS = [
  /^Merge pull request #\d+ from [^/\s]+\/(\S+)/,
  /^Merge branch '(\S+)'(?: into \S+)?$/,
  /^Merged in (\S+) \(pull request #\d+\)/,
];

/** The branch that a merge commit's subject names, if it names one. */
export function mergedBranch(subject: string): string | undefined {
  return MERGE_SUBJECTS.map((pattern) => pattern.exec(subject)?.[1]).find(Boolean);
}

export function shortId(id: string): string {
  return id.slice(0, 12);
}

export function describeCommit({ id, subject }: LoggedCommit): string {
  return `${shortId(id)} (${quote(subject, 80)})`;
}

// The commits that a promotion comes from.
import type { ChangedField } from '../../change/changed-fields.js';
import { type LoggedCommit, loggedCommit, logOf } from '../../host/commit-log.js';
import { CannotRun } from '../../report/cannot-run.js';
import { parentOf, requireCommit } from '../../runtime/commits.js';
import type { Context } from '../../runtime/context.js';
import { quote } from '../../text/phrases.js';
import { parseImage } from '../../tools/kustomize/images.js';
import { textOf } from '../../yaml/node.js';
import { filesOf } from './alignment.js';
import { isImageField, keyAt } from './images.js';

export interface Range {
  readonly old: string;
  readonly next: string;
}

/** How often a shallow checkout is deepened in search of the commit that set a value. */
const MOST_FETCHES = 8;

/** One commit against its first parent or, as git reads `a..b`, what `b` has and `a` lacks. */
export async function rangeOf(given: string, context: Context): Promise<Range> {
  const [start = '', end, extra] = given.split('..');
  if (!start || end?.startsWith('.') || extra !== undefined)
    throw new CannotRun('invalid-input', `commit takes one commit or a range such as a..b, not ${quote(given)}.`);
  const first = await requireCommit(start, context);
  if (end !== undefined) {
    const next = await requireCommit(end || 'HEAD', context);
    return { old: await context.refs.history().mergeBase(first, next), next };
  }
  const old = await parentOf(first, context);
  if (old) return { old, next: first };
  throw new CannotRun('invalid-input', `${quote(given)} is the first commit. Leave commit out to take its values.`);
}

export async function commitsIn({ old, next }: Range, from: string, context: Context): Promise<LoggedCommit[]> {
  await context.refs.history().completeRange(old, next);
  return logOf(context.checkout.requireGit(), [`${old}..${next}`], [from]);
}

/** The commits that last wrote the lines of `from` which hold the promoted values. */
export async function commitsSetting(
  fields: readonly ChangedField[],
  from: string,
  context: Context,
): Promise<LoggedCommit[]> {
  const { checkout, refs } = context;
  const { git } = checkout;
  if (!git) return [];
  const tree = await checkout.tree(undefined);
  const ids = new Set<string>();
  for (const file of filesOf(tree, from)) {
    const lines = String(await tree.read(file)).split('\n');
    const ranges = lines.flatMap((line, at) => (fields.some((field) => sets(line, field)) ? `-L${at + 1},+1` : []));
    for (let fetches = 0; ranges.length > 0 && fetches < MOST_FETCHES; fetches++) {
      const blamed = (await git.ask(['blame', '--porcelain', ...ranges, '--', file])) ?? '';
      const found = new Set(blamed.match(/^(?!0{40})[\da-f]{40,64}(?= \d)/gm));
      // Where a shallow checkout ends, its oldest commit seems to have written everything.
      let isCutOff = false;
      for (const id of found) {
        if ((await refs.history().parents(id)).length === 0 || (await git.ask(['rev-list', '--skip=1', '-1', id])))
          ids.add(id);
        else isCutOff = (await refs.history().find(`${id}~${2 ** fetches}`)) !== undefined || fetches > 0;
      }
      if (!isCutOff) break;
    }
  }
  return Promise.all([...ids].map((id) => loggedCommit(git, id)));
}

/** A short value, such as a count, is everywhere, so it needs its key beside it. */
function sets(line: string, { path, after }: ChangedField): boolean {
  const text = textOf(after);
  if (!text) return false;
  const { tag, digest } = parseImage(text);
  const value = isImageField(path, undefined) ? digest || tag || text : text;
  const words = line.replace(/\s#.*/, '').split(/[\s"',:=@{}[\]]+/);
  const isThere = /[\s:=@]/.test(value) ? line.includes(value) : words.includes(value);
  return isThere && (value.length > 3 || [keyAt(path, -1), 'newTag', 'count'].some((key) => words.includes(key)));
}

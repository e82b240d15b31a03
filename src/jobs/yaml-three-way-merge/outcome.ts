import type { MergeCode } from '../../merge/codes.js';
import { explainConflict, showValue } from '../../merge/explain.js';
import { type Block, code } from '../../report/blocks.js';
import type { Outcome } from '../../runtime/command.js';
import type { Context } from '../../runtime/context.js';
import { count } from '../../text/phrases.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import type { MergedFile } from './refs.js';

export const OUTPUTS = {
  conflicts:
    'A list of `{file, document, path, line, base, ours, theirs}`. The line is in ours. A value is left out where that version has none, and a secret is masked.',
  merged: 'The files that both sides changed and that merged without a conflict.',
};

export type MergeOutcome = Outcome<keyof typeof OUTPUTS, MergeCode>;
export type MergeFinding = MergeOutcome['findings'][number];

export function outcomeOf(files: readonly MergedFile[], { frontDoor }: Context): MergeOutcome {
  const conflicts = files.flatMap(({ file, conflicts: found }) =>
    found.map(({ document, path, line, base, ours, theirs }) => ({
      file,
      document,
      path: formatFieldPath(path),
      line,
      base,
      ours,
      theirs,
    })),
  );
  return {
    headline: headlineOf(files, conflicts.length),
    findings: files.flatMap(findingsOf),
    outputs: { conflicts, merged: files.filter(({ content }) => content).map(({ target }) => target) },

    // On a terminal, a table would only repeat the findings beside it.
    details: frontDoor === 'action' ? conflictTable(files) : [],
    incomplete: files.some(({ unreadable }) => unreadable),
  };
}

/** The conflicts as a table, if there are any. */
export function conflictTable(files: readonly MergedFile[]): Block[] {
  const rows = files.flatMap(({ file, conflicts }) =>
    conflicts.map((conflict) => {
      const { base, ours, theirs } = conflict.element ?? conflict;
      const values = [base, ours, theirs].map((value) => code(showValue(value, 60)));
      return [code(`${file}:${conflict.line}`), conflict.document, code(formatFieldPath(conflict.path)), ...values];
    }),
  );
  return rows.length === 0
    ? []
    : [{ type: 'table', columns: ['File', 'Document', 'Path', 'Base', 'Ours', 'Theirs'], rows }];
}

function headlineOf(files: readonly MergedFile[], conflicts: number): string {
  const unreadable = files.filter((file) => file.unreadable).length;
  const conflicting = files.filter((file) => file.conflicts.length > 0).length;
  if (unreadable > 0)
    return `${count(unreadable, 'file')} could not be read, and the others have ${count(conflicts, 'conflict')}.`;
  if (conflicts > 0) return `${count(conflicts, 'conflict')} in ${count(conflicting, 'file')}.`;
  return files.length === 0
    ? 'No YAML file was changed on both sides.'
    : `${count(files.length, 'file')} merged without a conflict.`;
}

function findingsOf({ file, conflicts, byLine, unreadable }: MergedFile): MergeFinding[] {
  if (unreadable) return [{ level: 'error', code: 'unreadable-file', message: unreadable.message, file }];
  const findings = conflicts.map((conflict): MergeFinding => {
    const { line, path } = conflict;
    return {
      level: 'error',
      code: 'conflict',
      message: explainConflict(conflict),
      file,
      line,
      path: formatFieldPath(path),
    };
  });
  if (byLine === undefined) return findings;
  return [
    { level: 'notice', code: 'merged-by-line', message: `git's line merge was used, as the file ${byLine}.`, file },
    ...findings,
  ];
}

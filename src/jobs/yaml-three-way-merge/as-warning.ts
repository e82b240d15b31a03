import { CannotRun } from '../../report/cannot-run.js';
import { UnreadableFile } from '../../text/decode.js';
import type { MergeFinding } from './outcome.js';

/** For work that only adds to the report: its failure is worth a warning, and must not hide the verdict. */
export async function asWarning(what: string, work: () => Promise<MergeFinding[]>): Promise<MergeFinding[]> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CannotRun || error instanceof UnreadableFile)) throw error;
    const code = error instanceof UnreadableFile ? 'unreadable-file' : (error as CannotRun).finding.code;
    return [{ level: 'warning', code, message: `${what} ${error.message}` }];
  }
}

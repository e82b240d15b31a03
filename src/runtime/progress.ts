import { printable } from '../report/blocks.js';
import { withoutWorkflowCommands } from '../report/terminal.js';
import type { Surroundings } from './context.js';

const QUIET_MS = 3000;

/** Writes to standard error, at most once every few seconds and never for a quick run, but for milestones. */
export function progressPrinter(): Surroundings['progress'] {
  let last = Date.now();
  return (message, kind) => {
    if (kind !== 'milestone' && Date.now() - last < QUIET_MS) return;
    last = Date.now();
    process.stderr.write(withoutWorkflowCommands(`${printable(message)}\n`));
  };
}

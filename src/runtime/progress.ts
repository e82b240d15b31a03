import { printable } from '../report/blocks.js';
import { withoutWorkflowCommands } from '../report/terminal.js';

const QUIET_MS = 3000;

/** Writes to standard error, at most once every few seconds and never for a quick run. */
export function progressPrinter(): (message: string) => void {
  let last = Date.now();
  return (message) => {
    if (Date.now() - last < QUIET_MS) return;
    last = Date.now();
    process.stderr.write(withoutWorkflowCommands(`${printable(message)}\n`));
  };
}

import type { Block } from '../report/blocks.js';
import type { CommonCode } from '../report/cannot-run.js';
import type { CodeTable, Finding } from '../report/finding.js';
import { EVERY_CHECK, EVERY_COMMAND } from './common-inputs.js';
import type { Context } from './context.js';
import type { Inputs, Values } from './inputs.js';

/** What a command found. Any error among the findings fails it; it throws `CannotRun` when it cannot look. */
export interface Outcome<Output extends string = string, Code extends string = string> {
  /** One sentence that says what came of the run. */
  readonly headline: string;
  readonly findings: readonly Finding<Code | CommonCode>[];
  /** The findings that the base has too, which fail nothing. */
  readonly existing?: readonly Finding<Code>[];
  readonly outputs: Readonly<Partial<Record<Output, unknown>>>;
  /** Shown in the step summary and on the terminal. */
  readonly details?: readonly Block[];
  /** Set when only a part could not run, and an error among the findings says which. It means exit 2. */
  readonly incomplete?: boolean;
  /** What carries the verdict in the exit code's place, such as `the commit status`. It acts as `report-only` does. */
  readonly carrier?: string;
}

/** The one declaration from which flags, help, `action.yml` and the reference docs are all made. */
export interface Command<I extends Inputs = Inputs, Output extends string = string, Code extends string = string> {
  readonly name: string;
  /** One sentence, of at most 125 characters. */
  readonly description: string;
  /** A `check` takes `report-only`. A `tool` is for the command line alone, and has no action. */
  readonly kind: 'check' | 'task' | 'tool';
  readonly inputs: I;
  /** What each output means, in Markdown. */
  readonly outputs: Readonly<Record<Output, string>>;
  readonly codes: CodeTable<Code>;
  run(inputs: Values<I>, context: Context): Promise<Outcome<NoInfer<Output>, NoInfer<Code>>>;
}

/** What help and docs are made from. */
export type Declaration = Omit<Command, 'run'>;

/** Adds the inputs that all commands of its kind take. */
export function defineCommand<I extends Inputs, Output extends string, Code extends string>(
  command: Command<I, Output, Code>,
): Command<I, Output, Code> {
  return { ...command, inputs: { ...command.inputs, ...(command.kind === 'check' && EVERY_CHECK), ...EVERY_COMMAND } };
}

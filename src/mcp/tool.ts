import type { Outcome } from '../runtime/command.js';
import type { Context } from '../runtime/context.js';
import type { Settings } from './settings.js';

/** What the agent sent. Only its keys have been checked. */
export type Arguments = Readonly<Record<string, unknown>>;

/** One thing that an agent can ask for. */
export interface Tool {
  readonly name: string;
  /** For the model, and for the help. */
  readonly description: string;
  /** The JSON Schema of each argument. */
  readonly arguments: Readonly<Record<string, object>>;
  readonly required: readonly string[];
  readonly outputs: readonly string[];
  readonly readOnly: boolean;
  /** May throw `Refusal`. */
  run(given: Arguments, settings: Settings, context: Context): Promise<Outcome>;
}

import type { Finding } from '../report/finding.js';
import type { EditCode } from './codes.js';

export type Place = Pick<Finding, 'file' | 'line' | 'path'>;

/** A change that will not be made: exit 1, and nothing is written. */
export class Refusal extends Error {
  readonly finding: Finding<EditCode>;

  constructor(code: EditCode, message: string, place: Place = {}) {
    super(message);
    this.finding = { level: 'error', code, message, ...place };
  }

  /** The same refusal, at `place` as far as that says. */
  at(place: Place): Refusal {
    const { code, file, line, path } = this.finding;
    return new Refusal(code, this.message, { file, line, path, ...place });
  }
}

/** For a `catch`: gives back a refusal, and throws anything else again. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

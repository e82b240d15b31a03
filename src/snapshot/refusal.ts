import type { Finding } from '../report/finding.js';
import type { BackupCode, RestoreCode } from './codes.js';

/** A snapshot will not be stored or restored: exit 1. */
export class Refusal extends Error {
  constructor(
    readonly code: BackupCode | RestoreCode,
    message: string,
  ) {
    super(message);
  }
}

export function corrupt(problem: string): Refusal {
  return new Refusal('snapshot-corrupt', `The snapshot cannot be trusted: ${problem}.`);
}

/** The finding of a refusal. Any other error is thrown on. */
export function findingOfRefusal<Code extends string>(error: unknown): Finding<Code> {
  if (!(error instanceof Refusal)) throw error;
  return { level: 'error', code: error.code as Code, message: error.message };
}

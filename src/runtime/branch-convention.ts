import { type Convention, conventionOf, usesCodeowners } from '../branch/convention.js';
import type { BranchSettings } from '../branch/settings.js';
import { TemplateError } from '../branch/template.js';
import { CannotRun } from '../report/cannot-run.js';
import type { Context } from './context.js';

/** The convention in force. Commands that make a branch name it by this too. */
export async function loadConvention(settings: BranchSettings, { policy }: Context): Promise<Convention> {
  const codeowners = usesCodeowners(settings) ? await policy.codeowners() : undefined;
  try {
    const convention = conventionOf(settings, codeowners);
    if (convention.teams?.length !== 0) return convention;
  } catch (error) {
    throw error instanceof TemplateError ? new CannotRun('invalid-input', error.message) : error;
  }
  const problem = codeowners?.file
    ? `${codeowners.file} names no team`
    : 'the base has no CODEOWNERS, or nothing is checked out';
  throw new CannotRun('invalid-input', `teams is "codeowners", but ${problem}. List the teams instead.`);
}

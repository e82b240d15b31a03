import { keepAlert } from '../../host/github/alert.js';
import type { Block } from '../../report/blocks.js';
import { CannotRun } from '../../report/cannot-run.js';
import { hasErrors } from '../../report/finding.js';
import type { Outcome } from '../../runtime/command.js';
import type { Context } from '../../runtime/context.js';

export interface Subject {
  /** The target and, where it has several, which of its clusters or releases. */
  readonly name: string;
  readonly file: string;
}

/** Keeps the target's issue in step with the outcome. If GitHub fails, the verdict is still reported. */
export async function withAlert<Output extends string, Code extends string>(
  outcome: Outcome<Output | 'issue-url', Code>,
  { name, file }: Subject,
  context: Context,
): Promise<Outcome<Output | 'issue-url', Code>> {
  const { headline, findings, details = [] } = outcome;
  const blocks: Block[] = [
    { type: 'paragraph', text: headline },
    ...findings.map(({ message }): Block => ({ type: 'listing', language: 'text', text: message })),
    ...details,
  ];
  try {
    const kept = await keepAlert(await context.github(), {
      topic: `check-sync:${name}`,
      title: `${name} is not synced`,
      blocks,
      failing: hasErrors(findings),
      owners: (await context.policy.codeowners()).ownersOf(file),
    });
    return { ...outcome, outputs: { ...outcome.outputs, 'issue-url': kept?.url ?? '' } };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    return { ...outcome, findings: [...findings, (error as CannotRun).finding], incomplete: true };
  }
}

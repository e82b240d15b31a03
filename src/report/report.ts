import type { Block } from './blocks.js';
import type { Finding } from './finding.js';

/** All that a run of one command has to say. */
export interface Report {
  readonly command: string;
  readonly status: 'passed' | 'failed' | 'could-not-run';
  readonly exitCode: 0 | 1 | 2;
  /** One sentence that says what came of the run. */
  readonly headline: string;
  readonly findings: readonly Finding[];
  /** The findings that the base has too. They are not among `findings`, and fail nothing. */
  readonly existing?: readonly Finding[];
  readonly outputs: Readonly<Record<string, unknown>>;
  readonly details: readonly Block[];
  /** What carries the verdict in the exit code's place. */
  readonly carrier?: string;
}

/** What `--json` prints and `report-file` holds. `ok` is the verdict, which `report-only` does not change. */
export function reportJson(report: Pick<Report, 'status' | 'findings' | 'existing' | 'outputs'>): string {
  const { status, findings, outputs } = report;
  const existing = report.existing?.length ? report.existing : undefined;
  return `${JSON.stringify({ ok: status === 'passed', findings, existing, outputs })}\n`;
}

/** The headline, with the reason where a failure gives exit 0. */
export function verdictOf({ status, exitCode, headline, carrier }: Report): string {
  const reason = carrier ? `${carrier} has the verdict` : 'report-only is set';
  return status === 'failed' && exitCode === 0 ? `${headline} Not failing, as ${reason}.` : headline;
}

import { randomBytes } from 'node:crypto';
import { dirname, join } from 'node:path';
import { uploadArtifact } from '../../host/artifact.js';
import { writeFile } from '../../host/write-files.js';
import { messageOf } from '../../report/cannot-run.js';
import { reportJson } from '../../report/report.js';
import type { DeliveryOutcome } from './interface.js';

export interface ArtifactRequest {
  readonly command: string;
  readonly name: string | undefined;
  /** Undefined for a diff that holds a secret. The report still has its masked form. */
  readonly diffFile: string | undefined;
}

/** Uploads the report and the diff. The change is already delivered, so a failure is only a warning. */
export async function withArtifact(
  outcome: DeliveryOutcome,
  { command, name, diffFile }: ArtifactRequest,
): Promise<DeliveryOutcome> {
  const directory = dirname(String(outcome.outputs['diff-file']));
  const suffixed = `${name ?? command}-${randomBytes(4).toString('hex')}`;
  try {
    const report = join(directory, 'report.json');
    writeFile(report, reportJson({ ...outcome, status: 'passed' }));
    const url = await uploadArtifact(
      name ? [name, suffixed] : [suffixed],
      directory,
      diffFile ? [diffFile, report] : [report],
    );
    return { ...outcome, outputs: { ...outcome.outputs, 'artifact-url': url } };
  } catch (error) {
    const message = `The diff was not uploaded: ${messageOf(error)}\nSet upload-artifact to false if this runner keeps no artifacts.`;
    return {
      ...outcome,
      findings: [...outcome.findings, { level: 'warning', code: 'artifact-not-uploaded', message }],
    };
  }
}

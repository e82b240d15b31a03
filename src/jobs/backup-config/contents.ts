import { chunksOf, collectSources, type Member } from '../../host/archive/sources.js';
import type { Finding } from '../../report/finding.js';
import type { BackupCode } from '../../snapshot/codes.js';
import type { Manifest } from '../../snapshot/manifest.js';
import { listSome } from '../../text/phrases.js';
import * as redact from './redact.js';

/** What goes into a snapshot, and what its manifest says about that. */
export interface Contents extends Pick<Manifest, 'target' | 'absent' | 'redacted'> {
  readonly members: readonly Member[];
  readonly findings: readonly Finding<BackupCode>[];
}

/** Longer than any text that `mentionsSecret` looks for. */
const OVERLAP = 256;

export function sourceContents(directory: string, sources: readonly string[], includeSecrets: boolean): Contents {
  const { members, skipped } = collectSources(directory, sources);
  const message = `Left out, as neither files nor symlinks to a file of their source: ${listSome(skipped)}. Name one as a source to follow it.`;
  return {
    ...screened(members, includeSecrets),
    findings: skipped.length > 0 ? [{ level: 'warning', code: 'left-out', message }] : [],
  };
}

export function screened(found: readonly Member[], includeSecrets: boolean): Pick<Contents, 'members' | 'redacted'> {
  const members = includeSecrets ? found : found.map(withoutSecrets);
  const redacted = members.filter((member, index) => member !== found[index]).map(({ path }) => path);
  return { members, ...(redacted.length > 0 && { redacted }) };
}

function withoutSecrets(member: Member): Member {
  if (!redact.isManifestPath(member.path) || !mayHoldSecret(member)) return member;
  if (member.size > redact.MAX_REDACTED_BYTES) throw redact.cannotRedact(member.path, 'is over 16 MiB');
  const masked = (): string | undefined => redact.redactSecrets(Buffer.concat([...chunksOf(member)]), member.path);
  const text = masked();
  if (text === undefined) return member;
  const content = (): Buffer => Buffer.from(masked() ?? '');
  return { ...member, path: member.path + redact.REDACTED_ENDING, content, size: Buffer.byteLength(text) };
}

function mayHoldSecret(member: Member): boolean {
  let text = '';
  for (const chunk of chunksOf(member)) {
    const isStart = text === '';
    // Without its zero bytes, UTF-16 reads as ASCII.
    text = text.slice(-OVERLAP) + chunk.toString('latin1').replaceAll('\0', '');
    if (isStart && redact.isTerraformState(text)) return false;
    if (redact.mentionsSecret(text)) return true;
  }
  return false;
}

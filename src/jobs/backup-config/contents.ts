import { chunksOf, collectSources, type Member } from '../../host/archive/sources.js';
import type { Finding } from '../../report/finding.js';
import { isEncrypted } from '../../secrets/encryption.js';
import { isSecretUse, KUSTOMIZATION, usesBy } from '../../secrets/file-uses.js';
import { asciiOf, declaresSecret, maskFile } from '../../secrets/mask-file.js';
import { MASK } from '../../secrets/nodes.js';
import type { BackupCode } from '../../snapshot/codes.js';
import type { Manifest } from '../../snapshot/manifest.js';
import { Refusal } from '../../snapshot/refusal.js';
import { groupBy } from '../../text/multimap.js';
import { listSome } from '../../text/phrases.js';
import { isManifestPath } from '../../yaml/files.js';

/** What goes into a snapshot, and what its manifest says about that. */
export interface Contents extends Pick<Manifest, 'target' | 'absent' | 'redacted'> {
  readonly members: readonly Member[];
  readonly findings: readonly Finding<BackupCode>[];
}

/** kubectl passes over a file with this ending. Applying a Secret without its values would erase the live ones. */
const REDACTED_ENDING = '.redacted';
const MAX_REDACTED_BYTES = 16 * 2 ** 20;
/** A Terraform state is of no use unless it is whole. */
const TERRAFORM_STATE = /^\s*\{\s*"version":\s*\d+,\s*"terraform_version":/;

export function sourceContents(directory: string, sources: readonly string[], includeSecrets: boolean): Contents {
  const { members, skipped } = collectSources(directory, sources);
  const message = `Left out, as neither files nor symlinks to a file of their source: ${listSome(skipped)}. Name one as a source to follow it.`;
  return {
    ...redactMembers(members, includeSecrets),
    findings: skipped.length > 0 ? [{ level: 'warning', code: 'left-out', message }] : [],
  };
}

export function redactMembers(
  found: readonly Member[],
  includeSecrets: boolean,
): Pick<Contents, 'members' | 'redacted'> {
  const members = includeSecrets ? found : withoutSecrets(found);
  const redacted = members.filter((member, index) => member !== found[index]).map(({ path }) => path);
  return { members, ...(redacted.length > 0 && { redacted }) };
}

const textOf = (member: Member): string => Buffer.concat([...chunksOf(member)]).toString();

/** A file that a kustomization among the members turns into a Secret's values is secret as a whole. */
function withoutSecrets(members: readonly Member[]): Member[] {
  const kustomizations = members.filter(({ path, size }) => KUSTOMIZATION.test(path) && size <= MAX_REDACTED_BYTES);
  const uses = groupBy(
    kustomizations.flatMap((member) => usesBy(member.path, textOf(member))),
    ([file]) => file,
  );
  return members.map((member) => {
    const own = uses.get(member.path) ?? [];
    const text = own.length > 0 && member.size <= MAX_REDACTED_BYTES ? textOf(member) : '';
    const isSecret = !isEncrypted(text) && own.some(([, use]) => isSecretUse(use, text));
    if (!isSecret) return withoutValues(member);
    return { ...member, path: member.path + REDACTED_ENDING, content: () => Buffer.from(MASK), size: MASK.length };
  });
}

function withoutValues(member: Member): Member {
  const text = isManifestPath(member.path) ? maskedText(member) : undefined;
  if (text === undefined) return member;
  // Masked again when it is packed, so that only one file is in memory at a time.
  const content = (): Buffer => Buffer.from(maskedText(member) ?? '');
  return { ...member, path: member.path + REDACTED_ENDING, content, size: Buffer.byteLength(text) };
}

/** Undefined for a file that is stored as it is. Throws `Refusal` where a Secret's values cannot be found. */
function maskedText(member: Member): string | undefined {
  const [start = Buffer.alloc(0)] = chunksOf(member);
  if (TERRAFORM_STATE.test(asciiOf(start.subarray(0, 256)))) return undefined;
  const masked = member.size > MAX_REDACTED_BYTES ? scanLarge(member) : maskFile(Buffer.concat([...chunksOf(member)]));
  if (typeof masked !== 'object') return masked;
  const remedy = 'so its values cannot be left out. Split or repair it, or set include-secrets.';
  throw new Refusal('secret-in-source', `${member.path} seems to hold a Secret but ${masked.problem}, ${remedy}`);
}

function scanLarge(member: Member): { problem: string } | undefined {
  let text = '';
  for (const chunk of chunksOf(member)) {
    text = text.slice(-256) + asciiOf(chunk);
    if (declaresSecret(text)) return { problem: 'is over 16 MiB' };
  }
  return undefined;
}

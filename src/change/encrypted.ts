import type { Finding } from '../report/finding.js';
import { isSopsValue } from '../secrets/encryption.js';
import { breaksMac } from '../secrets/sops.js';
import type { Literal } from '../yaml/literal.js';
import type { FileChange } from './proposal.js';
import { type Place, Refusal } from './refusal.js';

/** Throws `Refusal` for plain text over a value that SOPS encrypted, which would put a secret into the repository. */
export function checkStaysEncrypted(current: Literal, wanted: Literal, place: Place): void {
  if (!isSopsValue(current.text) || isSopsValue(wanted.text)) return;
  const message = `${place.path} is encrypted with SOPS, and the new value would stand there in plain text. Change it with sops instead.`;
  throw new Refusal('not-allowed', message, place);
}

/** A refusal for each SOPS file that could not be decrypted once it is changed. */
export function macRefusals(files: readonly FileChange[]): Finding<'not-allowed'>[] {
  return files
    .filter(({ before, after, origins = [] }) => breaksMac(after, [before, ...origins]))
    .map(({ path: file }) => ({
      level: 'error',
      code: 'not-allowed',
      message: `${file} is encrypted with SOPS, and this change would break its MAC, so that sops could not decrypt it. Make the change with "sops edit" or "sops set". Plain fields can be changed only in a file that was encrypted with mac_only_encrypted.`,
      file,
    }));
}

import { isSopsValue } from '../secrets/encryption.js';
import type { Literal } from '../yaml/literal.js';
import { type Place, Refusal } from './refusal.js';

/** Throws `Refusal` for plain text over a value that SOPS encrypted, which would put a secret into the repository. */
export function checkStaysEncrypted(current: Literal, wanted: Literal, place: Place): void {
  if (!isSopsValue(current.text) || isSopsValue(wanted.text)) return;
  const message = `${place.path} is encrypted with SOPS, and the new value would stand there in plain text. Change it with sops instead.`;
  throw new Refusal('not-allowed', message, place);
}

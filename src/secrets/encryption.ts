/** What SOPS, git-crypt, Ansible Vault, age and PGP leave. */
const ENCRYPTED =
  /ENC\[[A-Z\d_]+,|^\0GITCRYPT|^\$ANSIBLE_VAULT;|-----BEGIN (AGE ENCRYPTED FILE|PGP MESSAGE)-----|^age-encryption\.org/;

/** Whether a value or a file is encrypted, wholly or in part. */
export function isEncrypted(text: string): boolean {
  return ENCRYPTED.test(text);
}

/** Whether a whole value is one that SOPS encrypted. */
export function isSopsValue(text: string): boolean {
  return text.startsWith('ENC[AES256_GCM,data:');
}

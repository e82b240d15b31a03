// What backup-config and restore-config share.
import { type Address, isExposed } from '../host/s3/address.js';
import { CannotRun } from '../report/cannot-run.js';
import type { Finding } from '../report/finding.js';
import { COMMIT, NAME } from '../snapshot/keys.js';
import type { Manifest } from '../snapshot/manifest.js';
import { count, listSome, quote } from '../text/phrases.js';
import type { Context } from './context.js';
import { type Input, required, text } from './inputs.js';

/** Text that `parse` turns into a value. `expected` completes "The input takes …". */
export function parsed<Value>(
  description: string,
  expected: string,
  parse: (raw: string) => Value | undefined,
): Input<Value | undefined> {
  return {
    ...text(description),
    parse(raw, name) {
      const value = raw === undefined ? undefined : parse(raw.trim());
      if (raw === undefined || value !== undefined) return value;
      throw new CannotRun('invalid-input', `The input ${name} takes ${expected}, not ${quote(raw)}.`);
    },
  };
}

export const STORE_INPUTS = {
  name: required(
    parsed(
      'The system that the snapshot is of, such as `payments/prod`.',
      'up to 200 letters, digits, dots, hyphens and underscores, in parts split by / that each start with a letter or digit',
      (raw) => NAME.exec(raw)?.[0],
    ),
  ),
  bucket: required(text('The name of the bucket.')),
  endpoint: text(
    'The URL of a store that is compatible with S3. Default: `AWS_ENDPOINT_URL_S3`, `AWS_ENDPOINT_URL`, or else AWS.',
  ),
  region: text("The bucket's region. Default: `AWS_REGION`, `AWS_DEFAULT_REGION`, or `us-east-1` with an endpoint."),
};

export const SNAPSHOT_OUTPUTS = {
  key: "The snapshot's key in the bucket.",
  'version-id': 'Its version id, which names these bytes for good.',
  sha256: 'The SHA-256 of the archive.',
  'retain-until': 'When its lock runs out.',
};

/** An id is taken as it is where git does not know it, so that neither command needs a checkout. */
export async function resolveCommit(ref: string, { checkout, refs }: Context): Promise<string> {
  const id = ref.toLowerCase();
  if (COMMIT.test(id)) {
    const known = checkout.git && id.length < 40 ? await refs.history().local(id) : undefined;
    return known?.startsWith(id) ? known : id;
  }
  if (checkout.git) return refs.history().require(ref, 'commit');
  const expected = 'Outside a git repository, the input commit takes an id of 7 to 64 hexadecimal digits';
  throw new CannotRun('invalid-input', `${expected}, not ${quote(ref)}.`);
}

export function exposure(address: Address): Finding<'store-insecure'>[] {
  const message = `${address.url} is plain HTTP, so anyone on the way can read the snapshot. Use HTTPS.`;
  return isExposed(address) ? [{ level: 'warning', code: 'store-insecure', message }] : [];
}

/** What the manifest says is missing. It is told when the snapshot is taken, and again when it is needed. */
export function omissions({
  absent = [],
  redacted = [],
}: Pick<Manifest, 'absent' | 'redacted'>): Finding<'left-out'>[] {
  const messages = [
    absent.length > 0 &&
      `The cluster did not have ${count(absent.length, 'object')} of the target: ${listSome(absent)}.`,
    redacted.length > 0 &&
      `Secret values are left out of ${listSome(redacted)}, which kubectl will pass over. A backup with include-secrets keeps them.`,
  ];
  return messages.flatMap((message) => (message ? [{ level: 'notice', code: 'left-out', message }] : []));
}

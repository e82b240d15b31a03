const STORE_CODES = {
  'store-failed':
    "The store refused a request or stayed unavailable. The message has the store's own words, and names a missing permission.",
  'store-insecure':
    'The endpoint is plain HTTP to another machine, or the store did not encrypt the snapshot with a KMS key. Use HTTPS, and set `kms-key`.',
  'not-locked':
    'The bucket has no Object Lock, or the stored version has no lock in COMPLIANCE mode that the credential can see. A lock that has run out is only a warning.',
} as const;

export const BACKUP_CODES = {
  ...STORE_CODES,
  'empty-source':
    'A source holds nothing but white space, or none of the objects of a target is in the cluster. Check the step that makes the source, or the kubectl context. For a first deploy, set `allow-absent`.',
  'snapshot-too-large': 'The snapshot would hold over 1 GiB or over 100,000 files. Split it under several names.',
  'invalid-retention':
    "A tier's retention is below its `minimum-days` or above `backup.maximum-days`. Nothing was stored, since a lock cannot be undone.",
  'left-out':
    'Something is not in the snapshot: the values of a Secret, a symlink that leads out of its source, or an object that is not in the cluster.',
  'secret-in-source':
    'A source file seems to hold a Secret, but is too large or malformed for its values to be left out. Split or repair the file, or set `include-secrets`.',
} as const;

export const RESTORE_CODES = {
  ...STORE_CODES,
  'left-out': BACKUP_CODES['left-out'],
  'snapshot-not-found': 'No snapshot of that name matches. Run with `list` to see those that exist.',
  'several-snapshots':
    'One commit has several snapshots. A rerun or a schedule makes them, but so could a stolen write credential. Compare `version-id` with the output of the run that you trust.',
  'snapshot-scheduled':
    'The commit has only daily or monthly snapshots, which may show it already applied. Its deploy took none, or that one has expired. Search with `before`, or set `tier` if this is the one you want.',
  'snapshot-overwritten':
    'A key was written again, which backup-config never does. The original is taken. Find out who holds the write credential.',
  'snapshot-hidden':
    'A delete marker hides a snapshot from ordinary listings. The lifecycle adds one when the retention is over; before that, someone tried to delete it.',
  'snapshot-misdated':
    "The time in a snapshot's key is far from the time at which the store received it, so it was planted or copied. A search by time prefers any other snapshot, and never takes one that is dated ahead.",
  'snapshot-archived':
    'The snapshot is in an archive storage class. The message gives the command that brings it back, which can take hours.',
  'snapshot-corrupt':
    'The archive does not unpack, differs from its hashes or its key, or has an entry that is no plain file inside it. Nothing was written.',
  'snapshot-too-new': 'The snapshot has a newer format than this release reads. Restore it with a newer trunkguard.',
} as const;

export type BackupCode = keyof typeof BACKUP_CODES;
export type RestoreCode = keyof typeof RESTORE_CODES;

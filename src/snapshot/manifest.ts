import * as z from 'zod/mini';
import { needed, setting } from '../settings/fields.js';
import { quote } from '../text/phrases.js';
import { clashingPath, FORMAT_VERSION, isSafePath } from './format.js';
import { COMMIT, NAME, type SnapshotId } from './keys.js';
import { corrupt, Refusal } from './refusal.js';
import { TIERS } from './retention.js';

const fileSchema = z.object({
  path: needed(z.string(), 'Its path below `files/`, with forward slashes.'),
  size: needed(z.int().check(z.gte(0)), 'Its length in bytes.'),
  sha256: needed(z.string().check(z.regex(/^[\da-f]{64}$/)), 'The SHA-256 of its bytes.'),
  mode: needed(z.int().check(z.gte(0), z.lte(0o777)), 'Its permission bits, as a decimal number.'),
});

/** Unknown keys are ignored, so that a release may add one without a new format version. */
export const manifestSchema = z.object({
  'format-version': needed(z.literal(FORMAT_VERSION), 'The version of the snapshot format.'),
  name: needed(z.string().check(z.regex(NAME)), 'The system.'),
  tier: needed(z.enum(TIERS), 'The retention tier.'),
  commit: needed(z.string().check(z.regex(COMMIT)), 'The commit that was about to be applied.'),
  time: needed(z.iso.datetime({ precision: 3 }), 'When the snapshot was taken, in UTC.'),
  target: setting(z.string(), 'For live objects, the target that they belong to.'),
  absent: setting(z.array(z.string()), 'The objects of the target that were not in the cluster.'),
  redacted: setting(z.array(z.string()), 'The paths of the files whose secret values were left out.'),
  files: needed(z.array(fileSchema), 'Every file in the archive.'),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type ManifestFile = z.infer<typeof fileSchema>;

/** Throws `Refusal` for anything but a manifest of a known version. */
export function parseManifest(text: string): Manifest {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw corrupt('its manifest is not JSON');
  }
  const version = (data as Record<string, unknown> | null)?.['format-version'];
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    const problem = `The snapshot has format version ${version}, and this release reads up to version ${FORMAT_VERSION}.`;
    throw new Refusal('snapshot-too-new', `${problem} Restore it with a newer trunkguard.`);
  }
  const result = manifestSchema.safeParse(data);
  if (result.success) return result.data;
  throw corrupt(`its manifest has no valid ${result.error.issues[0]?.path.join('.') || 'content'}`);
}

/** Pairs the manifest's files with those `found`, by path. Throws `Refusal` unless it agrees with them and with the key. */
export function verifyManifest<Found extends Pick<ManifestFile, 'size' | 'sha256'>>(
  manifest: Manifest,
  id: SnapshotId,
  found: ReadonlyMap<string, Found>,
): (Found & ManifestFile)[] {
  for (const field of ['name', 'tier', 'commit', 'time'] as const) {
    if (manifest[field] === id[field]) continue;
    throw corrupt(`its key has the ${field} ${id[field]}, but its manifest has ${manifest[field]}`);
  }
  const listed = new Set<string>();
  const files = manifest.files.map(({ path, size, sha256, mode }) => {
    const file = found.get(path);
    if (!isSafePath(path)) throw corrupt(`the path ${quote(path)} is not a plain path inside it`);
    if (listed.has(path)) throw corrupt(`its manifest lists ${quote(path)} twice`);
    if (!file) throw corrupt(`${quote(path)} is in its manifest, but not in the archive`);
    if (file.size !== size || file.sha256 !== sha256) throw corrupt(`${quote(path)} does not match its SHA-256`);
    listed.add(path);
    return { ...file, path, mode };
  });
  for (const path of found.keys()) if (!listed.has(path)) throw corrupt(`${quote(path)} is not in its manifest`);
  const clash = clashingPath([...listed]);
  if (clash !== undefined) throw corrupt(`it holds ${quote(clash)} as both a file and a directory`);
  return files;
}

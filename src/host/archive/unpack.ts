import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { CannotRun, messageOf } from '../../report/cannot-run.js';
import * as format from '../../snapshot/format.js';
import type { SnapshotId } from '../../snapshot/keys.js';
import { type Manifest, type ManifestFile, parseManifest, verifyManifest } from '../../snapshot/manifest.js';
import { corrupt, Refusal } from '../../snapshot/refusal.js';
import { quote } from '../../text/phrases.js';
import { type Digest, saveStream } from './save.js';

export interface Unpacked {
  readonly manifest: Manifest;
  /** The manifest's files, each with the staged `file` that holds its bytes. */
  readonly staged: readonly (ManifestFile & { readonly file: string })[];
}

interface StagedFile extends Digest {
  readonly name: string;
  readonly isFile: boolean;
  readonly file: string;
}

/** Unpacks into numbered files in `staging`, so that no name from the archive reaches the disk before all is verified. */
export async function unpackSnapshot(archive: string, id: SnapshotId, staging: string): Promise<Unpacked> {
  const { entries, strayFolder } = await stageEntries(archive, staging).catch((error: unknown) => {
    if (error instanceof CannotRun || error instanceof Refusal) throw error;
    throw corrupt(`it is not a whole .tar.gz (${messageOf(error)})`);
  });
  // The manifest is read first, since a newer format may have entries that this one forbids.
  const own = entries.find(({ name }) => name === format.MANIFEST_ENTRY);
  if (!own) throw corrupt(`it has no ${format.MANIFEST_ENTRY}`);
  if (own.size > format.MAX_MANIFEST_BYTES) throw corrupt('its manifest is over the limit of 32 MiB');
  const manifest = parseManifest(readFileSync(own.file, 'utf8'));

  if (strayFolder !== undefined) throw notPlain(strayFolder);
  const staged = new Map<string, StagedFile>();
  for (const entry of entries.filter((other) => other !== own)) {
    const path = entry.name.slice(format.FILES_FOLDER.length);
    if (!entry.isFile || !isInsideFiles(entry.name)) throw notPlain(entry.name);
    if (staged.has(path)) throw corrupt(`it holds ${quote(path)} twice`);
    staged.set(path, entry);
  }
  return { manifest, staged: verifyManifest(manifest, id, staged) };
}

function isInsideFiles(name: string): boolean {
  return name.startsWith(format.FILES_FOLDER) && format.isSafePath(name);
}

function notPlain(name: string): Refusal {
  return corrupt(`its entry ${quote(name)} is not a plain file inside ${format.FILES_FOLDER}`);
}

/** `tar` gives each directory an entry. None is made from it, and `strayFolder` is the first that is out of place. */
async function stageEntries(
  archive: string,
  staging: string,
): Promise<{ entries: StagedFile[]; strayFolder?: string }> {
  const tar = extract();
  const reading = pipeline(createReadStream(archive), createGunzip({ chunkSize: 256 * 1024 }), bounded, tar);
  // The loop below meets the same fault, and must have closed its file before anyone cleans up.
  reading.catch(() => undefined);
  const entries: StagedFile[] = [];
  let strayFolder: string | undefined;
  for await (const entry of tar) {
    const { name, type } = entry.header;
    if (type === 'directory') {
      const folder = name.replace(/\/$/, '');
      if (`${folder}/` !== format.FILES_FOLDER && !isInsideFiles(folder)) strayFolder ??= name;
      entry.resume();
      continue;
    }
    if (entries.length > format.MAX_FILES) throw corrupt('it holds more files than any that backup-config makes');
    const file = join(staging, String(entries.length));
    const digest = await saveStream(entry as AsyncIterable<Buffer>, file);
    entries.push({ name, isFile: type === 'file', file, ...digest });
  }
  await reading;
  return { entries, strayFolder };
}

/** A small archive can unpack to terabytes. */
async function* bounded(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > format.MAX_ARCHIVE_BYTES) throw corrupt('it unpacks to over 1 GiB');
    yield chunk;
  }
}

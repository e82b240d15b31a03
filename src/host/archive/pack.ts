import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { pack as createTar, type Pack } from 'tar-stream';
import { checkSize, FILES_FOLDER, MANIFEST_ENTRY, MAX_MANIFEST_BYTES, tooLarge } from '../../snapshot/format.js';
import type { Manifest, ManifestFile } from '../../snapshot/manifest.js';
import { type Digest, saveStream } from './save.js';
import { checkPaths, chunksOf, type Member } from './sources.js';

type ManifestHeader = Omit<Manifest, 'files'>;

/** Streams the members into `file`. The manifest comes last, so its hashes are those of the very bytes that went in. */
export async function packSnapshot(header: ManifestHeader, members: readonly Member[], file: string): Promise<Digest> {
  const bytes = members.reduce((sum, { size }) => sum + size, 0);
  checkSize(members.length, bytes);
  checkPaths(members);
  const [tar, gzip] = [createTar(), createGzip({ chunkSize: 256 * 1024 })];
  // A fault on either side ends the gzip stream, and is reported by what reads it.
  pipeline(tar, gzip).catch(() => undefined);
  fill(tar, header, members).catch((error: Error) => gzip.destroy(error));
  return saveStream(gzip, file);
}

async function fill(tar: Pack, header: ManifestHeader, members: readonly Member[]): Promise<void> {
  const mtime = new Date(header.time);
  const files: ManifestFile[] = [];
  for (const member of members) {
    const { path, size, mode } = member;
    const hash = createHash('sha256');
    const entry = tar.entry({ name: FILES_FOLDER + path, type: 'file', size, mode, mtime });
    entry.on('error', () => undefined);
    for (const chunk of chunksOf(member)) {
      hash.update(chunk);
      if (!entry.write(chunk)) await new Promise<void>((resolve) => entry.once('drain', resolve));
    }
    await new Promise<void>((resolve) => entry.once('close', resolve).end(Buffer.alloc(0)));
    files.push({ path, size, sha256: hash.digest('hex'), mode });
  }
  const manifest = Buffer.from(`${JSON.stringify({ ...header, files } satisfies Manifest, undefined, 2)}\n`);
  if (manifest.length > MAX_MANIFEST_BYTES) throw tooLarge('32 MiB for its manifest');
  tar.entry({ name: MANIFEST_ENTRY, mtime }, manifest);
  tar.finalize();
}

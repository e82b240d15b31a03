// Archives that backup-config would not make.
import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Each entry is a header and its content. */
export async function tarball(entries) {
  const tar = pack();
  for (const [header, content = ''] of entries) tar.entry(header, content);
  tar.finalize();
  return gzipSync(await buffer(tar));
}

/** A whole archive of `files`, but for what `manifest` replaces and `extra` adds. */
export function archiveOf(id, files, { manifest = {}, extra = [] } = {}) {
  const listed = Object.entries(files).map(([path, text]) => ({
    path,
    size: text.length,
    sha256: sha256(text),
    mode: 0o644,
  }));
  return tarball([
    ...Object.entries(files).map(([path, text]) => [{ name: `files/${path}` }, text]),
    ...extra,
    [{ name: 'manifest.json' }, JSON.stringify({ 'format-version': 1, ...id, files: listed, ...manifest })],
  ]);
}

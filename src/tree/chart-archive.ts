import { gunzipSync } from 'node:zlib';
import { resolvePath } from './file-tree.js';
import { childOf } from './paths.js';

/** Helm's own limit. */
const MOST_BYTES = 100 * 2 ** 20;

/** The files of a packed chart, placed in `directory`. Undefined for anything that Helm would not load. */
export async function unpackChart(archive: Buffer, directory: string): Promise<Map<string, Buffer> | undefined> {
  const [{ extract }, { buffer }] = await Promise.all([import('tar-stream'), import('node:stream/consumers')]);
  const files = new Map<string, Buffer>();
  try {
    const tar = extract();
    tar.end(gunzipSync(archive, { maxOutputLength: MOST_BYTES }));
    for await (const entry of tar) {
      const bytes = await buffer(entry as AsyncIterable<Buffer>);
      if (entry.header.type !== 'file') continue;
      const path = resolvePath('.', entry.header.name.replaceAll('\\', '/').replace(/^[^/]*\//, ''));
      if (path === undefined || path === '.') return undefined;
      // Helm applies it to a directory, but not to an archive.
      if (path !== '.helmignore') files.set(childOf(directory, path), bytes);
    }
  } catch {
    return undefined;
  }
  return files.has(childOf(directory, 'Chart.yaml')) ? files : undefined;
}

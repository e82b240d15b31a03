// Renders a source with the real programs, from files and remotes that are all in memory.
import { realpathSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';
import { FETCH_OFF } from '../../src/deployment/remotes.js';
import { ScratchSandbox } from '../../src/host/sandbox.js';
import { tarball } from './archives.js';
import { memoryTree } from './memory-tree.js';
import { directory } from './repository.js';

export const packed = (files) => tarball(Object.entries(files).map(([name, text]) => [{ name }, text]));

/** Has charts by `repository/name@version`, git repositories by `url@ref`, and files by URL. `asked` lists requests. */
export function memoryRemotes(held) {
  const asked = [];
  const get = async (key, found) => (
    asked.push(key),
    key in held ? found(held[key]) : { failure: `${key}: not found` }
  );
  return {
    asked,
    chart: ({ repository, name, version }) =>
      get(`${repository}/${name}@${version}`, async (files) => ({ archive: await packed(files) })),
    repository: ({ url, ref = 'HEAD' }) => get(`${url}@${ref}`, (files) => ({ tree: memoryTree(files) })),
    file: (url) => get(url, (text) => ({ bytes: Buffer.from(text) })),
  };
}

export function contextOf(files, { options = {}, remotes = FETCH_OFF } = {}) {
  return { tree: memoryTree(files), sandbox: new ScratchSandbox(realpathSync(directory()), options, remotes) };
}

/** The objects of a render by name. A failure is thrown, so that a test shows its message. */
export function objectsOf(rendering) {
  if ('failure' in rendering) throw new Error(rendering.failure);
  const objects = parseAllDocuments(rendering.manifests).flatMap((document) => document.toJS() ?? []);
  return Object.fromEntries(objects.map((object) => [object.metadata.name, object]));
}

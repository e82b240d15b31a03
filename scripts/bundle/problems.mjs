// What would make dist/ harder to audit than it has to be.
import { pathOf } from './chunks.mjs';

/** Every source file in the bundle, with the chunk that holds it and, for a library's, its package and version. */
export function bundledFiles({ chunks, chunkGraph }) {
  return [...chunks].flatMap((chunk) =>
    chunkGraph
      .getChunkModules(chunk)
      .flatMap((module) => module.modules ?? module)
      .filter(pathOf)
      .map((module) => {
        const { descriptionFileData: { name, version } = {}, relativePath } = module.resourceResolveData;
        const path = pathOf(module);
        const file = path.startsWith('node_modules/') && version ? `${name}@${version}${relativePath.slice(1)}` : path;
        return { chunk: chunk.name, file: file + (module.resourceResolveData.query ?? '') };
      }),
  );
}

/** The chunks that nearly every run loads. */
const ALWAYS_LOADED = new Set(['start-up', 'configuration']);

/** A sentence for each chunk without a name, each file or package that is there twice, and all that slows start-up. */
export function problemsOf(files) {
  const chunks = new Map();
  const problems = [];
  for (const { chunk, file } of files) {
    if (!/[a-z]/i.test(chunk ?? '')) problems.push(`${file} is in a chunk without a name.`);
    if (chunks.has(file)) problems.push(`${file} is bundled twice: in ${chunks.get(file)} and in ${chunk}.`);
    if (ALWAYS_LOADED.has(chunk) && file.startsWith('src/tools/'))
      problems.push(`${file} is in ${chunk}, which commands that need no deploy tool load too.`);
    if (ALWAYS_LOADED.has(chunk) && /^(src\/mcp|@modelcontextprotocol)\//.test(file))
      problems.push(`${file} is in ${chunk}, but only the MCP server needs it.`);
    if (ALWAYS_LOADED.has(chunk) && file === 'src/yaml/parse-full.ts')
      problems.push(`${file} is in ${chunk}, so that even a simple configuration loads the yaml library.`);
    chunks.set(file, chunk);
  }
  const versions = new Map();
  for (const [, name, version] of files.map(({ file }) => /^(@?[^@]+)@(\d[^/]*)\//.exec(file)).filter(Boolean))
    versions.set(name, (versions.get(name) ?? new Set()).add(version));
  for (const [name, all] of versions)
    if (all.size > 1) problems.push(`${name} is bundled in several versions: ${[...all].join(', ')}.`);
  return problems;
}

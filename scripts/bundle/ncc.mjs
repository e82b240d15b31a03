// ncc, with the webpack inside it told how to split and name the chunks.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';
import { chunkNamer, pathOf } from './chunks.mjs';

/** npm may install one version of a package in several places. Each further copy becomes an alias of the first. */
function aliasesOfCopies() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const first = new Map();
  const aliases = {};
  for (const [path, { version }] of Object.entries(packages)) {
    const id = `${path.split('node_modules/').at(-1)}@${version}`;
    if (first.has(id)) aliases[resolve(path)] = first.get(id);
    else first.set(id, resolve(path));
  }
  return aliases;
}

/** Some libraries ask for an older version of a package that is bundled anyway, and use nothing that differs in it. */
const NEWER_VERSIONS = {
  minimatch$: fileURLToPath(import.meta.resolve('minimatch')),
  '@actions/http-client$': fileURLToPath(import.meta.resolve('@actions/http-client')),
  'readable-stream/passthrough$': resolve(import.meta.dirname, 'passthrough.cjs'),
};

function configure({ module, optimization, output, resolve: resolution }, compiler) {
  resolution.alias = { ...NEWER_VERSIONS, ...aliasesOfCopies() };
  let chunkOf;
  compiler.hooks.finishMake.tap('chunks', (compilation) => void (chunkOf = chunkNamer(compilation)));
  const everyModule = { test: (each) => Boolean(pathOf(each)), name: (each) => chunkOf(each), enforce: true };
  Object.assign(optimization, { chunkIds: 'named', moduleIds: 'named', mangleExports: false });
  optimization.splitChunks.cacheGroups = { everyModule };
  output.chunkFilename = '[name].js';

  // `npm run typecheck` checks the types. Without that pass, `nodenext` would make CommonJS of every file.
  const typescript = module.rules.flatMap(({ use }) => use).find(({ options }) => options?.compilerOptions);
  Object.assign(typescript.options.compilerOptions, { module: 'esnext', moduleResolution: 'bundler' });
}

/** Builds src/main.ts. ncc takes no webpack options, so they are set at the moment when its webpack applies them. */
export async function build() {
  const options = { cache: false, quiet: true };
  // Only the result of a build leads to ncc's copies of webpack and of its licence plugin. Any small file will do.
  const probe = await ncc(resolve(import.meta.dirname, 'chunks.mjs'), { ...options, license: 'licenses.txt' });
  const { webpack, options: defaults } = probe.stats.compilation.compiler;
  const LicensePlugin = defaults.plugins.at(-1).constructor;

  const { prototype } = webpack.WebpackOptionsApply;
  const applyOptions = prototype.process;
  prototype.process = function (config, compiler) {
    configure(config, compiler);
    // ncc's own `license` option would list the packages of only one named chunk.
    new LicensePlugin({ outputFilename: 'licenses.txt', perChunkOutput: false }).apply(compiler);
    return applyOptions.call(this, config, compiler);
  };
  return ncc(resolve('src/main.ts'), { ...options, transpileOnly: true });
}

// Which file of dist/ holds which module. All of it follows from the paths and the imports, so there is no list to keep.
import { posix, relative, resolve, sep } from 'node:path';
import { PURE_LAYERS } from '../layers.mjs';

const PROJECT = resolve(import.meta.dirname, '../..');

// Nearly every run loads these, and they take a little from many folders, so each gets one chunk with all it imports.
const FRONT_DOOR = /^src\/(action|cli)\/run\.ts$/;
const CONFIG_PARSER = /^src\/runtime\/config\/parse\.ts$/;
const COMMAND = /^src\/jobs\/[^/]+\/command\.ts$/;

/** A module up to this size is cheaper to load always than to make a command load `configuration` for it. */
const SMALL_MODULE_BYTES = 4000;

/** The module's path from the project's root. Node's own modules have none. */
export function pathOf(module) {
  const file = module.nameForCondition();
  return file ? relative(PROJECT, file).replaceAll(sep, '/') : undefined;
}

/** The installed package that a path lies in, if any: `yaml`, or `glob/minimatch` for one that is nested. */
function packageOf(path = '') {
  return /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0].replaceAll('node_modules/', '');
}

/** For each package, the packages that it imports. Under `undefined` are those that src/ imports. */
function packageImports({ modules, moduleGraph }) {
  const imports = new Map();
  for (const module of modules) {
    const importer = packageOf(pathOf(module));
    if (!imports.has(importer)) imports.set(importer, new Set());
    for (const imported of moduleGraph.getOutgoingConnectionsByModule(module)?.keys() ?? []) {
      const name = imported && packageOf(pathOf(imported));
      if (name) imports.get(importer).add(name);
    }
  }
  return imports;
}

/** For each package, the one after which its chunk is named: the library of ours that alone needs it, or else itself. */
function packageChunks(imports) {
  const libraries = imports.get(undefined);
  const chunks = new Map();
  for (const library of libraries) {
    const needed = new Set([library]);
    for (const name of needed) {
      chunks.set(name, chunks.has(name) ? name : library);
      for (const next of imports.get(name)) if (!libraries.has(next)) needed.add(next);
    }
  }
  return chunks;
}

/** A job, a tool, and each part of host/ and runtime/, is needed apart from its neighbours. Other layers are needed whole. */
function folderOf(path) {
  const [, layer, tool] = posix.dirname(path).split('/');
  if (layer === 'tools' && tool) return `src/tools/${tool}`;
  return PURE_LAYERS.includes(layer) ? `src/${layer}` : posix.dirname(path);
}

/** Names a module's chunk. It is asked while each `import()` still has a chunk with a copy of all that it needs. */
export function chunkNamer(compilation) {
  const packages = packageChunks(packageImports(compilation));
  const modules = [...compilation.modules];
  const matching = (pattern) => modules.filter((module) => pattern.test(pathOf(module)));
  const [frontDoors, commands, configParser] = [FRONT_DOOR, COMMAND, CONFIG_PARSER].map(matching);

  return (module) => {
    const chunks = compilation.chunkGraph.getModuleChunks(module);
    const loadsIt = (other) => chunks.some((chunk) => compilation.chunkGraph.isModuleInChunk(other, chunk));
    if (frontDoors.some(loadsIt) || commands.every(loadsIt)) return 'start-up';
    const path = pathOf(module);
    if (packageOf(path)) return `packages/${packages.get(packageOf(path))}`;
    if (!configParser.some(loadsIt)) return folderOf(path);
    return chunks.length > 1 && module.size() < SMALL_MODULE_BYTES ? 'start-up' : 'configuration';
  };
}

// The order of the folders in src/, and the eslint rule that makes every import point down it.
import { dirname, relative, resolve, sep } from 'node:path';

/** Plain functions over text and a read-only FileTree. */
export const PURE_LAYERS = [
  ...['change', 'snapshot', 'merge', 'render', 'graph', 'tools', 'deployment'],
  ...['branch', 'owners', 'environments', 'secrets', 'kubernetes', 'settings', 'yaml', 'report', 'tree', 'text'],
];
const LAYERS = ['main', 'action', 'cli', 'mcp', 'jobs', 'runtime', 'host', ...PURE_LAYERS];

/** A tool that others build on comes after them. One that is not listed may use all of these, and none may use it. */
const SHARED_TOOLS = ['controllers', 'kustomize', 'helm'];

const SOURCE = resolve(import.meta.dirname, '../src');

/** Why the file `from` may not import the file `to`, if it may not. */
export function forbiddenImport(from, to) {
  const [[layer, folder], [toLayer, toFolder]] = [from, to].map((file) =>
    relative(SOURCE, file)
      .replace(/\.[jt]s$/, '')
      .split(sep),
  );
  if (toLayer === '..') return undefined;
  const unknown = [layer, toLayer].find((name) => !LAYERS.includes(name));
  if (unknown) return `${unknown}/ has no place among the layers in scripts/layers.mjs.`;
  if (LAYERS.indexOf(toLayer) < LAYERS.indexOf(layer))
    return `${layer}/ lies below ${toLayer}/, and may not import it.`;
  if (layer !== toLayer || folder === toFolder || folder === 'index') return undefined;
  if (layer === 'jobs' && (folder !== 'check' || toFolder === 'index'))
    return 'Only check imports another job. Move what both need to a lower layer.';
  if (layer === 'tools' && SHARED_TOOLS.indexOf(toFolder) <= SHARED_TOOLS.indexOf(folder))
    return `tools/${folder} may not import tools/${toFolder}.`;
  return undefined;
}

export const layers = {
  create(context) {
    const check = ({ source }) => {
      if (!source?.value?.startsWith('.')) return;
      const message = forbiddenImport(context.filename, resolve(dirname(context.filename), source.value));
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};

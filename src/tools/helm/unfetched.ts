import type { Rendering } from '../../deployment/rendering.js';
import type { Release, RenderContext } from '../../deployment/source.js';
import { withFiles } from '../../tree/memory-tree.js';
import { readDocuments } from '../../yaml/documents.js';
import { helmSource } from './template.js';

const EMPTY_CHART = '.empty-chart';

/**
 * Adds to the outcome of a chart that was not fetched the failure of values that no chart could take. Helm has the last
 * word, since it reads some text that is not YAML.
 */
export async function withValuesChecked(
  rendering: Rendering,
  { valueFiles = [], values }: Pick<Release, 'valueFiles' | 'values'>,
  { tree, sandbox }: RenderContext,
): Promise<Rendering> {
  if (!('failure' in rendering) || !rendering.notRendered || rendering.partial) return rendering;
  const texts = [values, ...(await Promise.all(valueFiles.map((file) => tree.read(file))))];
  if (!texts.some((text) => text && readDocuments(text).failure)) return rendering;
  const chart = `${EMPTY_CHART}/Chart.yaml`;
  const context = {
    sandbox,
    tree: withFiles(tree, new Map([[chart, Buffer.from('{apiVersion: v2, name: empty, version: 1.0.0}')]])),
  };
  const tried = await helmSource({ path: EMPTY_CHART, valueFiles, values, ignoreMissingValueFiles: true }).render(
    context,
  );
  if (!('failure' in tried)) return rendering;
  return { ...rendering, partial: tried.file === chart ? { failure: tried.failure } : tried };
}

import type { Tool, Variant } from '../../deployment/tool.js';
import { valuesFileSuffix } from '../../environments/environments.js';
import { type FileTree, pathsUnder } from '../../tree/file-tree.js';
import { childOf, parentOf } from '../../tree/paths.js';
import { linkCharts } from './link.js';
import { helmSource } from './template.js';

export const helm: Tool = {
  link: linkCharts,
  target: {
    type: 'helm',
    ownsDirectory: true,
    yieldsObjects: true,
    defaultValues: ({ path }) => [childOf(path, 'values.yaml')],
    valuesFiles: ({ path }, tree) => valuesFilesOf(tree, path),

    /** One for each `values-<environment>.yaml` that no deployment names. With neither, the chart's defaults. */
    variants(tree, path, deployments) {
      const file = childOf(path, 'Chart.yaml');
      if (!tree.kind(file) && deployments.length === 0) return [];
      const named = new Set(deployments.flatMap(({ valueFiles }) => valueFiles));
      const variants = valuesFilesOf(tree, path)
        .filter((values) => !named.has(values))
        .map((values): Variant => ({
          source: helmSource({ path, valueFiles: [values] }),
          file,
          label: valuesFileSuffix(values),
        }));
      return variants.length + deployments.length > 0 ? variants : [{ source: helmSource({ path }), file }];
    },
  },
};

function valuesFilesOf(tree: FileTree, chart: string): string[] {
  return pathsUnder(tree, chart).filter((file) => parentOf(file) === chart && valuesFileSuffix(file) !== undefined);
}

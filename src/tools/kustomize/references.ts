import type { RemoteChart } from '../../deployment/remotes.js';
import { resourcesIn } from '../../kubernetes/resource-id.js';
import { type Documents, type Failure, readDocuments } from '../../yaml/documents.js';
import { fieldOf } from '../../yaml/go-field.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { isInline, listOf, pathIn } from './kustomization.js';

/**
 * A `resource` is a file, a directory or a URL, and `config` is the same but yields plugin configurations. A `chart`
 * that has a repository is a `pulled-chart`, which need not be there. A `plugin` has no path, and the files of a `known-plugin` are listed.
 */
export type Role = 'resource' | 'config' | 'file' | 'chart' | 'pulled-chart' | 'plugin' | 'known-plugin';

export interface Reference {
  readonly role: Role;
  readonly path: string;
  readonly line: number;
  /** Where its node starts in the file. */
  readonly offset: number;
  /** Set for a `pulled-chart`. */
  readonly chart?: RemoteChart;
}

export interface KustomizeFile {
  readonly component: boolean;
  readonly references: readonly Reference[];
  readonly failure: Failure | undefined;
}

type Add = (role: Role, node: YamlNode | undefined, path?: string, chart?: RemoteChart) => void;

export function readKustomization(bytes: Buffer): KustomizeFile {
  return collect(readDocuments(bytes), (root, add) => {
    const each = (key: string): YamlNode[] => listOf(root, key);
    for (const key of ['resources', 'bases', 'components']) for (const item of each(key)) add('resource', item);
    for (const item of ['generators', 'transformers', 'validators'].flatMap(each)) {
      if (!isInline(item)) add('config', item);
      else
        for (const { role, path, chart } of readPluginConfigs(textOf(item) ?? '').references)
          add(role, item, path, chart);
    }
    for (const item of ['crds', 'configurations', 'patchesStrategicMerge'].flatMap(each)) addFile(item, add);
    for (const item of ['patches', 'patchesJson6902', 'replacements'].flatMap(each))
      addFile(item.type === 'scalar' ? item : fieldOf(item, 'path'), add);
    addFile(fieldOf(fieldOf(root, 'openapi'), 'path'), add);
    for (const item of ['configMapGenerator', 'secretGenerator'].flatMap(each)) addGenerator(item, add);
    const home = textOf(fieldOf(fieldOf(root, 'helmGlobals'), 'chartHome'));
    for (const item of ['helmCharts', 'helmChartInflationGenerator'].flatMap(each)) addChart(item, home, add);
  });
}

/** The references in a file of generator, transformer or validator configurations. */
export function readPluginConfigs(source: Buffer | string): KustomizeFile {
  return collect(readDocuments(source), (root, add) => {
    for (const config of resourcesIn(root)) addPlugin(config, add);
  });
}

function collect({ roots, lineOf, failure }: Documents, visit: (root: YamlNode, add: Add) => void): KustomizeFile {
  const references: Reference[] = [];
  const add: Add = (role, node, path = pathIn(node), chart) => {
    if (node && path !== undefined)
      references.push({ role, path, line: lineOf(node), offset: node.start, ...(chart && { chart }) });
  };
  for (const root of roots) visit(root, add);
  return { component: textOf(fieldOf(roots[0], 'kind')) === 'Component', references, failure };
}

function addPlugin(config: YamlNode, add: Add): void {
  const kind = textOf(valueAt(config, 'kind')) ?? '';
  if (kind.toLowerCase() === 'ksops') {
    for (const source of [config, ...itemsOf(valueAt(config, 'secretFrom'))]) addGenerator(source, add);
    return add('known-plugin', config, '');
  }
  if (textOf(valueAt(config, 'apiVersion')) !== 'builtin') return add('plugin', config, '');
  if (kind === 'ConfigMapGenerator' || kind === 'SecretGenerator') addGenerator(config, add);
  else if (kind === 'HelmChartInflationGenerator') addChart(config, undefined, add);
  else if (kind === 'ValueAddTransformer') addFile(fieldOf(config, 'targetFilePath'), add);
  else if (kind.startsWith('Patch'))
    for (const item of [fieldOf(config, 'path'), ...itemsOf(fieldOf(config, 'paths'))]) addFile(item, add);
  else for (const item of itemsOf(fieldOf(config, 'replacements'))) addFile(fieldOf(item, 'path'), add);
}

/** The files of one entry of `configMapGenerator` or `secretGenerator`. */
export function generatorFiles(generator: YamlNode): string[] {
  const files: string[] = [];
  addGenerator(generator, (_, node, path = pathIn(node)) => path && files.push(path));
  return files;
}

function addGenerator(generator: YamlNode, add: Add): void {
  for (const item of listOf(generator, 'files', 'binaryFiles')) add('file', item, pathIn(item)?.replace(/^[^=]*=/, ''));
  for (const item of [...itemsOf(fieldOf(generator, 'envs')), fieldOf(generator, 'env')]) add('file', item);
}

function addChart(chart: YamlNode, globalHome: string | undefined, add: Add): void {
  const text = (...keys: string[]): string | undefined => keys.map((key) => pathIn(fieldOf(chart, key))).find(Boolean);
  const [name, version] = [text('name', 'chartName'), text('version', 'chartVersion')];
  const home = text('chartHome') ?? (globalHome || 'charts');
  const repository = text('repo', 'chartRepoUrl');
  if (name && repository) {
    // Kustomize looks for a copy here before it pulls.
    const copy = version ? `${home}/${name}-${version}/${name}` : `${home}/${name}`;
    add('pulled-chart', chart, copy, { repository, name, version });
  } else if (name) add('chart', chart, `${home}/${name}`);
  const values = [fieldOf(chart, 'valuesFile'), fieldOf(chart, 'values')];
  for (const item of [...values, ...itemsOf(fieldOf(chart, 'additionalValuesFiles'))]) add('file', item);
}

function addFile(node: YamlNode | undefined, add: Add): void {
  if (node && !isInline(node)) add('file', node);
}

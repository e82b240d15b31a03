import type { FileTree } from '../tree/file-tree.js';
import type { YamlDocument } from '../yaml/parse.js';
import { templateOffset } from '../yaml/template.js';
import { Refusal } from './refusal.js';
import type { SourceFile } from './source.js';

/** Why a document cannot be edited at all, if it cannot. */
export function unreadable(tree: FileTree, source: SourceFile, document: YamlDocument): Refusal | undefined {
  const { file, text } = source;
  const chart = chartOf(tree, file);
  // In a chart's template, an action inside a string is expanded too.
  const action = chart === undefined ? -1 : text.slice(document.start, document.end).indexOf('{{');
  const template = action === -1 ? templateOffset(text, document) : document.start + action;
  if (template !== undefined) {
    const values = chart === undefined ? 'the values file that feeds it' : `a values file such as ${chart}values.yaml`;
    const message = `${file} is a template, with an action on line ${source.lineAt(template)}. Change ${values}: name it in file, without kind and name.`;
    return new Refusal('templated', message, source.placeAt(template));
  }
  if (!document.problem) return undefined;
  const { message, offset } = document.problem;
  const remedy = 'It may hold the resource. Repair it, or name another file in file.';
  return new Refusal('invalid-yaml', `${file} cannot be read as YAML: ${message}. ${remedy}`, source.placeAt(offset));
}

/** The directory, with its closing slash, of the chart that has `file` among its templates. */
function chartOf(tree: FileTree, file: string): string | undefined {
  const directories = [...file.matchAll(/(?<=^|\/)templates\//g)].map(({ index }) => file.slice(0, index));
  return directories.find((directory) => tree.kind(`${directory}Chart.yaml`) !== undefined);
}

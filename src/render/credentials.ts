// The credentials that a render is given. A chart may put one under any name, or into a longer value.
import { remembering } from '../deployment/remembered-files.js';
import type { Variant } from '../deployment/tool.js';
import { credentialsIn } from '../secrets/rendered.js';
import { type FileTree, isRegularFile } from '../tree/file-tree.js';
import { childOf } from '../tree/paths.js';
import { isYamlPath } from '../yaml/files.js';

const credentialsOfFile = remembering((bytes) => credentialsIn([bytes.toString()]));

/** Those in some YAML files. A file that the tree lacks has none. */
export async function credentialsOfFiles(tree: FileTree, files: readonly string[]): Promise<string[]> {
  const present = files.filter((file) => isYamlPath(file) && isRegularFile(tree, file));
  return (await Promise.all(present.map((file) => credentialsOfFile(tree, file)))).flat();
}

/** Those in the values of a Helm release. */
export async function credentialsOfRelease(tree: FileTree, variant: Variant | undefined): Promise<string[]> {
  const release = variant?.source.release;
  if (!release) return [];
  const { remote, path, valueFiles = [], values = '', parameters = [] } = release;
  const files = [...(remote ? [] : [childOf(path, 'values.yaml')]), ...valueFiles];
  return [...(await credentialsOfFiles(tree, files)), ...credentialsIn([values, JSON.stringify(parameters)])];
}

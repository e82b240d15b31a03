// The credentials that a render is given. A chart may put one under any name, or into a longer value.
import type { Variant } from '../deployment/tool.js';
import { credentialsIn } from '../secrets/rendered.js';
import { type FileTree, isRegularFile } from '../tree/file-tree.js';
import { childOf } from '../tree/paths.js';
import { isYamlPath } from '../yaml/files.js';

/** Those in some YAML files. A file that the tree lacks has none. */
export async function credentialsOfFiles(tree: FileTree, files: readonly string[]): Promise<string[]> {
  const found: string[][] = [];
  const present = files.filter((file) => isYamlPath(file) && isRegularFile(tree, file));
  await tree.readEach(present, (_, bytes) => void found.push(credentialsIn([bytes.toString()])));
  return found.flat();
}

/** Those in the values of a Helm release. */
export async function credentialsOfRelease(tree: FileTree, variant: Variant | undefined): Promise<string[]> {
  const release = variant?.source.release;
  if (!release) return [];
  const { remote, path, valueFiles = [], values = '', parameters = [] } = release;
  const files = [...(remote ? [] : [childOf(path, 'values.yaml')]), ...valueFiles];
  return [...(await credentialsOfFiles(tree, files)), ...credentialsIn([values, JSON.stringify(parameters)])];
}

import { patchesSecret } from '../secrets/nodes.js';
import type { FileTree } from '../tree/file-tree.js';
import { usesOf } from './file-uses.js';

/**
 * Tells whether a file holds a Secret's values with nothing in it to say so: a `secretGenerator` reads it, or it is a
 * patch that may be for a Secret.
 */
export function secretFileTest(tree: FileTree): (file: string) => Promise<boolean> {
  const answers = new Map<string, Promise<boolean>>();
  const test = async (file: string): Promise<boolean> => {
    const uses = await usesOf(tree, file);
    const text = uses.length === 0 ? '' : String(await tree.read(file));
    return uses.some((use) => use.as === 'secret' || patchesSecret(use.target, text));
  };
  return (file) => answers.get(file) ?? answers.set(file, test(file)).get(file)!;
}

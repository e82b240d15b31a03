import { append } from '../text/multimap.js';
import { type FileTree, isRegularFile, resolvePath } from '../tree/file-tree.js';
import { nameOf, parentOf } from '../tree/paths.js';
import { followSymlinks } from '../tree/symlinks.js';
import { wordOf, wordsIn } from '../yaml/mentions.js';
import { itemsOf, textOf, valueAt, walk, type YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { mayHoldSecrets } from './nodes.js';
import { patchesSecret, pathOf, secretFieldsOf } from './places.js';

/** What a kustomization does with a file, which the file itself does not say. */
export type FileUse =
  { readonly as: 'secret'; readonly label: string } | { readonly as: 'patch'; readonly target: YamlNode | undefined };

export const KUSTOMIZATION = /(^|\/)(kustomization\.ya?ml|Kustomization)$/;

const indexes = new WeakMap<FileTree, Promise<UseIndex>>();

/** The kustomizations of a tree are read on the first question, and parsed only if they may name the file. */
export async function usesOf(tree: FileTree, file: string): Promise<readonly FileUse[]> {
  const index = indexes.get(tree) ?? UseIndex.of(tree);
  indexes.set(tree, index);
  return (await index).usesOf(file);
}

/** Tells whether a file holds a Secret's values with nothing in it to say so, in one of the trees. */
export function secretFileTest(...trees: FileTree[]): (file: string | undefined) => Promise<boolean> {
  const answers = new Map<string, Promise<boolean>>();
  const test = async (file: string): Promise<boolean> => {
    for (const tree of new Set(trees)) {
      const uses = await usesOf(tree, file);
      const text = uses.length === 0 ? '' : String(await tree.read(file));
      if (uses.some((use) => isSecretUse(use, text))) return true;
    }
    return false;
  };
  return async (file) => {
    if (file === undefined) return false;
    const answer = answers.get(file) ?? test(file);
    answers.set(file, answer);
    return answer;
  };
}

/** Whether a secret generator reads the file, or it is a patch that may be for a Secret. `text` is its content. */
export function isSecretUse(use: FileUse, text: string): boolean {
  return use.as === 'secret' || patchesSecret(use.target, text);
}

/** What the kustomization at `path` does with each file that it names. */
export function usesBy(path: string, text: string): [string, FileUse][] {
  const references = parseDocuments(text).flatMap(({ root }) => fileUsesIn(root));
  return references.flatMap(([reference, use]) => {
    const file = resolvePath(parentOf(path), reference);
    return file === undefined ? [] : [[file, use]];
  });
}

/** The files that a document's secret generators and patches name, as they are written. */
export function fileUsesIn(root: YamlNode | undefined): [string, FileUse][] {
  const uses: [string, FileUse][] = [];
  if (!root) return uses;
  const patches = new Set(itemsOf(valueAt(root, 'patches')));
  walk(root, (node) => {
    if (node.type !== 'map') return;
    for (const field of secretFieldsOf(node)) {
      const path = pathOf(field);
      if (path) uses.push([path, { as: 'secret', label: field.label }]);
    }
    const [path, target] = [textOf(valueAt(node, 'path')), valueAt(node, 'target')];
    if (path && (target || patches.has(node))) uses.push([path, { as: 'patch', target }]);
  });
  return uses;
}

class UseIndex {
  /** The texts that are still to be parsed, by path. */
  private readonly texts = new Map<string, string>();
  private readonly mentions = new Map<string, string[]>();
  private readonly uses = new Map<string | undefined, FileUse[]>();
  private parsing: Promise<void> = Promise.resolve();

  private constructor(private readonly tree: FileTree) {}

  static async of(tree: FileTree): Promise<UseIndex> {
    const index = new UseIndex(tree);
    const kustomizations = tree.paths.filter((path) => KUSTOMIZATION.test(path) && isRegularFile(tree, path));
    await tree.readEach(kustomizations, (path, bytes) => {
      const text = bytes.toString();
      if (!mayHoldSecrets(text) && !/\btarget\b/.test(text)) return;
      index.texts.set(path, text);
      for (const word of wordsIn(text)) append(index.mentions, word, path);
    });
    // A symlink is another name for any file.
    if (index.texts.size > 0)
      for (const path of tree.paths) if (tree.kind(path) === 'symlink') await index.parseFor(path);
    return index;
  }

  async usesOf(file: string): Promise<readonly FileUse[]> {
    await (this.parsing = this.parsing.then(() => this.parseFor(file)));
    return this.uses.get(file) ?? [];
  }

  private async parseFor(named: string): Promise<void> {
    const word = wordOf(nameOf(named));
    for (const path of this.mentions.get(word) ?? []) {
      const uses = usesBy(path, this.texts.get(path) ?? '');
      this.texts.delete(path);
      for (const [file, use] of uses) append(this.uses, (await followSymlinks(this.tree, file)).path, use);
    }
    this.mentions.delete(word);
  }
}

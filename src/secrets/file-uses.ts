import { append } from '../text/multimap.js';
import { KUSTOMIZATION_NAMES } from '../tools/kustomize/link.js';
import { type FileTree, isRegularFile, resolvePath } from '../tree/file-tree.js';
import { nameOf, parentOf } from '../tree/paths.js';
import { followSymlinks } from '../tree/symlinks.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { wordOf, wordsIn } from './mentions.js';

/** What a kustomization does with a file, which the file itself does not say. */
export type FileUse = { readonly as: 'secret' } | { readonly as: 'patch'; readonly target: YamlNode | undefined };

const indexes = new WeakMap<FileTree, Promise<UseIndex>>();

/** The kustomizations of a tree are read on the first question, and parsed only if they may name the file. */
export async function usesOf(tree: FileTree, file: string): Promise<readonly FileUse[]> {
  if (!indexes.has(tree)) indexes.set(tree, UseIndex.of(tree));
  return (await indexes.get(tree)!).usesOf(file);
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
    const kustomizations = tree.paths.filter(
      (path) => KUSTOMIZATION_NAMES.includes(nameOf(path)) && isRegularFile(tree, path),
    );
    await tree.readEach(kustomizations, (path, bytes) => {
      const text = bytes.toString();
      if (!/secretGenerator|\btarget\b/.test(text)) return;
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
      const references = parseDocuments(this.texts.get(path) ?? '').flatMap(({ root }) => referencesOf(root));
      this.texts.delete(path);
      for (const [reference, use] of references) {
        const file = reference === undefined ? undefined : resolvePath(parentOf(path), reference);
        if (file !== undefined) append(this.uses, (await followSymlinks(this.tree, file)).path, use);
      }
    }
    this.mentions.delete(word);
  }
}

function referencesOf(root: YamlNode | undefined): (readonly [string | undefined, FileUse])[] {
  const sources = itemsOf(valueAt(root, 'secretGenerator'))
    .flatMap((generator) => [
      valueAt(generator, 'env'),
      ...['envs', 'files'].flatMap((key) => itemsOf(valueAt(generator, key))),
    ])
    .map((node) => [textOf(node)?.replace(/^[^=]*=/, ''), { as: 'secret' }] as const);
  const patches = ['patches', 'patchesJson6902']
    .flatMap((key) => itemsOf(valueAt(root, key)))
    .map((entry) => [textOf(valueAt(entry, 'path')), { as: 'patch', target: valueAt(entry, 'target') }] as const);
  return [...sources, ...patches];
}

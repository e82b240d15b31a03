import { resourcesIn } from '../../kubernetes/resource-id.js';
import { UnreadableFile } from '../../text/decode.js';
import type { Layer } from '../../tools/kustomize/layers.js';
import { type FileTree, isRegularFile } from '../../tree/file-tree.js';
import { decodeYaml } from '../../yaml/files.js';
import { textOf, valueAt } from '../../yaml/node.js';
import { splitDocuments } from '../../yaml/split.js';
import { Refusal } from '../refusal.js';
import { Source, type Subject } from '../source.js';

/** The hash that a generator appends to a name. */
export const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}$/;

export interface OpenLayer extends Layer {
  readonly kustomization: Subject;
}

/** The layers of an overlay with their texts, the overlay's own first. */
export class Stack {
  private constructor(
    readonly layers: readonly OpenLayer[],
    private readonly sources: ReadonlyMap<string, Source>,
  ) {}

  /** Files that are not text are left out, as a generator may read anything. */
  static async open(tree: FileTree, layers: readonly Layer[]): Promise<Stack> {
    const sources = new Map<string, Source>();
    const files = layers.flatMap(({ file, reads }) => [file, ...reads.map(({ path }) => path)]);
    await tree.readEach(
      [...new Set(files)].filter((file) => isRegularFile(tree, file)),
      (file, bytes) => {
        try {
          sources.set(file, new Source(file, decodeYaml(bytes, file)));
        } catch (error) {
          if (!(error instanceof UnreadableFile)) throw error;
        }
      },
    );
    const open = layers.map((layer) => {
      const [kustomization] = subjectsIn(sources.get(layer.file));
      if (kustomization) return { ...layer, kustomization };
      throw new Refusal('invalid-yaml', `${layer.file} is empty, or cannot be read as YAML.`, { file: layer.file });
    });
    return new Stack(open, sources);
  }

  source(file: string | undefined): Source | undefined {
    return file === undefined ? undefined : this.sources.get(file);
  }

  /** The names that a rendered resource may have had before the layers' prefixes, suffixes and hashes. */
  namesOf(rendered: string): Set<string> {
    const names = new Set([rendered, rendered.replace(HASH_SUFFIX, '')]);
    for (const name of names) {
      for (const { kustomization } of this.layers) {
        const [prefix = '', suffix = ''] = ['namePrefix', 'nameSuffix'].map((key) =>
          textOf(valueAt(kustomization.node, key)),
        );
        if (name.startsWith(prefix) && name.endsWith(suffix))
          names.add(name.slice(prefix.length, name.length - suffix.length));
      }
    }
    return names;
  }
}

/** The resources of a file, or the roots of its documents. With `word`, only of the documents that have it. */
export function subjectsIn(source: Source | undefined, word = ''): Subject[] {
  if (!source) return [];
  return splitDocuments(source.text)
    .filter(({ start, end }) => source.text.slice(start, end).includes(word))
    .map((span) => source.document(span))
    .flatMap((document) => resourcesIn(document.root).map((node) => ({ source, document, node })));
}

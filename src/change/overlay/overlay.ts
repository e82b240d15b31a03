import { resourceId, type ResourceId } from '../../kubernetes/resource-id.js';
import { UnreadableFile } from '../../text/decode.js';
import { type Layer, readLayers } from '../../tools/kustomize/layers.js';
import { earlierNames } from '../../tools/kustomize/precedence.js';
import { type FileTree, isRegularFile } from '../../tree/file-tree.js';
import { decodeYaml } from '../../yaml/files.js';
import { Refusal } from '../refusal.js';
import { SourceFile, type Subject, subjectsIn } from '../source.js';

export interface OpenLayer extends Layer {
  readonly kustomization: Subject;
}

/** A resource in an overlay's output. */
export interface RenderedResource {
  readonly resource: Subject;
  readonly id: ResourceId;
  /** Its rendered name first, and then those by which the layers may know it. */
  readonly names: ReadonlySet<string>;
}

/** The layers of an overlay, with the text of their files. */
export class Overlay {
  private constructor(
    readonly own: OpenLayer,
    /** `own` first, and then outwards. */
    readonly layers: readonly OpenLayer[],
    /** Without the files that are not text, as a generator may read anything. */
    readonly sources: ReadonlyMap<string | undefined, SourceFile>,
  ) {}

  /** Undefined for a directory without a kustomization. Throws `Refusal` if one cannot be read. */
  static async open(
    tree: FileTree,
    directory: string,
    components: readonly string[] = [],
  ): Promise<Overlay | undefined> {
    const builds = await Promise.all([directory, ...components].map((path) => readLayers(tree, path)));
    const [[own, ...bases] = [], ...added] = builds.map((build) => build.layers);
    const layers = own ? [own, ...added.reverse().flat(), ...bases] : [];
    const sources = new Map<string, SourceFile>();
    const files = layers.flatMap(({ file, reads }) => [file, ...reads.map(({ path }) => path)]);
    await tree.readEach(
      [...new Set(files)].filter((file) => isRegularFile(tree, file)),
      (file, bytes) => {
        try {
          sources.set(file, new SourceFile(file, decodeYaml(bytes, file)));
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
    return open[0] && new Overlay(open[0], open, sources);
  }

  /** The documents that a layer reads in one role, the last file first. With `word`, only those that have it. */
  documents({ reads }: Layer, role: string, word?: string): Subject[] {
    return reads
      .toReversed()
      .flatMap((read) => (read.role === role ? subjectsIn(this.sources.get(read.path), word) : []));
  }

  /** For the documents of a build. */
  identify(output: readonly Subject[]): RenderedResource[] {
    const kustomizations = this.layers.map(({ kustomization }) => kustomization.node);
    return output.flatMap((resource) => {
      const id = resourceId(resource.node);
      return id ? { resource, id, names: earlierNames(id.name ?? '', kustomizations) } : [];
    });
  }
}

/** Whether a manifest or a patch has the kind of a rendered resource, and one of its names. */
export function isAbout({ node }: Subject, { id, names }: RenderedResource): boolean {
  const other = resourceId(node);
  return other?.kind === id.kind && names.has(other.name ?? '');
}

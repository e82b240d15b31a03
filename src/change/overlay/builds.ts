import type { Failure, Rendering } from '../../deployment/rendering.js';
import { shorten } from '../../text/phrases.js';
import type { FileTree } from '../../tree/file-tree.js';
import { Refusal } from '../refusal.js';
import { SourceFile, type Subject, subjectsIn } from '../source.js';

export type Build = (tree: FileTree, directory: string) => Promise<Rendering>;

export interface Output {
  readonly manifests: string;
  readonly documents: readonly Subject[];
}

/** Builds overlays, each once for a tree. */
export class Builds {
  private readonly results = new WeakMap<FileTree, Map<string, Output | Failure>>();

  constructor(private readonly build: Build) {}

  async of(tree: FileTree, overlay: string): Promise<Output | Failure> {
    const results = this.results.get(tree) ?? new Map<string, Output | Failure>();
    const result = results.get(overlay) ?? parse(overlay, await this.build(tree, overlay));
    this.results.set(tree, results.set(overlay, result));
    return result;
  }
}

function parse(overlay: string, rendering: Rendering): Output | Failure {
  if ('failure' in rendering) return rendering;
  return { ...rendering, documents: subjectsIn(new SourceFile(overlay, rendering.manifests)) };
}

/** A failure is already masked. With `secret`, the change is to a Secret, and kustomize's own words are withheld too. */
export function buildRefusal(overlay: string, { failure, file, line }: Failure, secret: boolean): Refusal {
  const isWithheld = secret && line === undefined;
  const said = isWithheld ? 'Its message may quote a Secret, so run it yourself to see why.' : shorten(failure, 2000);
  const message = `kustomize build fails for ${overlay}, so no edit can be proved. ${said}`;
  return new Refusal('no-effect', message, { file, line });
}

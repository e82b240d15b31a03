import type { Deployment } from '../../deployment/model.js';
import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { Source } from '../../deployment/source.js';
import type { Graph } from '../../graph/graph.js';
import { shorten } from '../../text/phrases.js';
import { kustomizeSource } from '../../tools/kustomize/build.js';
import type { FileTree } from '../../tree/file-tree.js';
import { Refusal } from '../refusal.js';
import { SourceFile, type Subject, subjectsIn } from '../source.js';
import { deploymentsOf } from './deployments.js';
import { loadedSource } from './loaded-source.js';
import { Overlay } from './overlay.js';

export type Build = (tree: FileTree, source: Source) => Promise<Rendering>;

export interface Output {
  readonly manifests: string;
  readonly documents: readonly Subject[];
}

/** Builds overlays and their deployments, each once for a tree. */
export class Builds {
  private readonly results = new WeakMap<FileTree, Map<string, Output | Failure>>();
  /** The overlays that are built as a controller loads them, each with the components that it adds. */
  private readonly loaded = new Map<string, readonly string[]>();

  constructor(private readonly build: Build) {}

  /** The overlay's own build, which has none of a controller's patches or variables. */
  async of(tree: FileTree, overlay: string): Promise<Output | Failure> {
    const components = this.loaded.get(overlay);
    return this.render(tree, components ? loadedSource(overlay, components) : kustomizeSource(overlay));
  }

  /** What the controller renders, as far as that is known here. */
  async deployed(tree: FileTree, { source }: Deployment): Promise<Output | Failure> {
    const result = source ? await this.render(tree, source) : { failure: 'It needs a plugin.' };
    return 'failure' in result && result.partial && source ? parse(source.path, result.partial) : result;
  }

  /** From now on, builds the overlay from the files that a deployment loads. False if none gives a build that fits. */
  async loadAsDeployed(
    tree: FileTree,
    overlay: string,
    graph: Graph,
    fits: (output: Output) => Promise<boolean> | boolean = () => true,
  ): Promise<boolean> {
    const previous = this.loaded.get(overlay);
    for (const deployment of deploymentsOf(graph, overlay)) {
      if ('failure' in (await this.deployed(tree, deployment))) continue;
      this.loaded.set(overlay, deployment.path === overlay ? deployment.components : []);
      const output = await this.of(tree, overlay);
      if ('documents' in output && (await fits(output))) return true;
    }
    if (previous) this.loaded.set(overlay, previous);
    else this.loaded.delete(overlay);
    return false;
  }

  /** The layers of what `of` builds. */
  open(tree: FileTree, overlay: string): Promise<Overlay | undefined> {
    return Overlay.open(tree, overlay, this.loaded.get(overlay));
  }

  private async render(tree: FileTree, source: Source): Promise<Output | Failure> {
    const results = this.results.get(tree) ?? new Map<string, Output | Failure>();
    const result = results.get(source.key) ?? parse(source.path, await this.build(tree, source));
    this.results.set(tree, results.set(source.key, result));
    return result;
  }
}

function parse(overlay: string, rendering: Rendering): Output | Failure {
  if ('failure' in rendering) return rendering;
  return { ...rendering, documents: subjectsIn(new SourceFile(overlay, rendering.manifests)) };
}

/** A failure is already masked. With `secret`, the change is to a Secret, and kustomize's own words are withheld too. */
export function buildRefusal(overlay: string, { failure, file, line, notRendered }: Failure, secret: boolean): Refusal {
  const isWithheld = secret && line === undefined && !notRendered;
  const said = isWithheld ? 'Its message may quote a Secret, so run it yourself to see why.' : shorten(failure, 2000);
  const message = `kustomize build fails for ${overlay}, so no edit can be proved${notRendered ? `: ${said}.` : `. ${said}`}`;
  return new Refusal('no-effect', message, { file, line });
}

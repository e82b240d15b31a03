import type { Failure, Rendering } from '../../deployment/rendering.js';
import { mayHoldSecrets } from '../../secrets/nodes.js';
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

/** Kustomize's message, unless it may quote a secret. With `secret`, any message that has no line may. */
export function failureMessage({ failure, line }: Failure, secret = false): string {
  const withheld =
    line === undefined && (secret || mayHoldSecrets(failure) || /literal source|env source/.test(failure));
  const said = withheld ? 'Its message may quote a Secret, so run it yourself to see why.' : shorten(failure, 2000);
  if (/--enable-helm/.test(failure)) return `${said}\nSet render.enable-helm in the configuration.`;
  return /security; file/.test(failure) ? `${said}\nSet render.load-restrictor in the configuration.` : said;
}

export function buildRefusal(overlay: string, failure: Failure, secret: boolean): Refusal {
  const message = `kustomize build fails for ${overlay}, so no edit can be proved. ${failureMessage(failure, secret)}`;
  return new Refusal('no-effect', message, { file: failure.file, line: failure.line });
}

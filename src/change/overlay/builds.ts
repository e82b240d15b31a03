import type { Rendering } from '../../deployment/rendering.js';
import { mayHoldSecrets } from '../../secrets/nodes.js';
import { shorten } from '../../text/phrases.js';
import { editedTree } from '../../tree/edited-tree.js';
import type { FileTree } from '../../tree/file-tree.js';
import { Refusal } from '../refusal.js';
import { Source, type Subject } from '../source.js';
import { subjectsIn } from './overlay.js';

export type Build = (tree: FileTree, directory: string) => Promise<Rendering>;

/** Edited files by path. Each state is a map of its own, and is never changed. */
export type Texts = ReadonlyMap<string, string>;

/** Builds overlays with edits in place, each state once. */
export class Builds {
  private readonly results = new WeakMap<Texts, Map<string, Subject[] | Refusal>>();

  constructor(
    private readonly tree: FileTree,
    private readonly build: Build,
  ) {}

  /** The rendered resources, or why there are none. With `secret`, kustomize's own words are withheld. */
  async of(overlay: string, texts: Texts, secret: boolean): Promise<Subject[] | Refusal> {
    const results = this.results.get(texts) ?? new Map<string, Subject[] | Refusal>();
    this.results.set(texts, results);
    if (!results.has(overlay))
      results.set(overlay, read(overlay, await this.build(editedTree(this.tree, texts), overlay), secret));
    return results.get(overlay)!;
  }
}

function read(overlay: string, rendering: Rendering, secret: boolean): Subject[] | Refusal {
  if ('manifests' in rendering) return subjectsIn(new Source(overlay, rendering.manifests));
  const { failure, file, line } = rendering;
  const withheld =
    line === undefined && (secret || mayHoldSecrets(failure) || /literal source|env source/.test(failure));
  const said = withheld ? 'Its message may quote a Secret, so run it yourself to see why.' : shorten(failure, 2000);
  const hint = /--enable-helm/.test(failure)
    ? '\nSet render.enable-helm in the configuration.'
    : /security; file/.test(failure)
      ? '\nSet render.load-restrictor in the configuration.'
      : '';
  return new Refusal('no-effect', `kustomize build fails for ${overlay}, so no edit can be proved. ${said}${hint}`, {
    file,
    line,
  });
}

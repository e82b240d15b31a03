import { isUtf8 } from 'node:buffer';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Failure, Rendering } from '../deployment/rendering.js';
import type { Directory, Source } from '../deployment/source.js';
import { withScratchDirectory } from '../host/files.js';
import { Helm } from '../tools/helm/template.js';
import { Kustomize } from '../tools/kustomize/build.js';
import { readResources, type Resource } from '../kubernetes/resources.js';
import { hasKustomization, partsOf } from '../tools/kustomize/directory.js';
import { explainFailure } from '../tools/kustomize/failure.js';
import type { RenderSettings } from '../render/settings.js';
import { stripBom } from '../text/decode.js';
import { type FileTree, isDirectory } from '../tree/file-tree.js';
import { followSymlinks } from '../tree/symlinks.js';
import type { Context } from './context.js';

export { sourceAt } from '../tools/kustomize/directory.js';
export type { Source };

/** The manifests and resources hold the true values of Secrets. A failure holds none, and may be shown. */
export type Rendered = { readonly manifests: string; readonly resources: readonly Resource[] } | Failure;

/** Renders one source at a commit or, where that is undefined, in the working tree. For many, use `withRenderer`. */
export async function renderTarget(context: Context, commit: string | undefined, source: Source): Promise<Rendered> {
  return withRenderer(context, commit, (renderer) => renderer.render(source));
}

/** Lends `use` a renderer of one commit, or of the working tree, under the base's configuration. */
export async function withRenderer<Result>(
  context: Context,
  commit: string | undefined,
  use: (renderer: Renderer) => Promise<Result>,
): Promise<Result> {
  const [tree, config] = await Promise.all([context.checkout.tree(commit), context.policy.config()]);
  return withScratchDirectory((scratch) => use(new Renderer(tree, scratch, config.render)));
}

/** Renders may overlap. They throw `CannotRun` only where a program is missing. */
export class Renderer {
  private readonly kustomize: Kustomize;
  private readonly helm: Helm;

  constructor(
    readonly tree: FileTree,
    scratch: string,
    settings?: RenderSettings,
  ) {
    for (const name of ['kustomize', 'helm']) mkdirSync(join(scratch, name));
    this.kustomize = new Kustomize(join(scratch, 'kustomize'), settings);
    this.helm = new Helm(join(scratch, 'helm'), settings);
  }

  async render(source: Source): Promise<Rendered> {
    const rendering = await this.manifests(source);
    if ('failure' in rendering) return rendering;
    const read = readResources(rendering.manifests);
    return 'failure' in read ? { failure: read.failure } : { ...rendering, ...read };
  }

  /** Like `render`, without the cost of parsing the result. */
  async manifests(source: Source): Promise<Rendering> {
    if (source.type === 'directory') return this.gather(source);
    const { tree, helm, kustomize } = this;
    const rendering = await (source.type === 'helm' ? helm.template(tree, source) : kustomize.build(tree, source.path));
    return 'failure' in rendering ? explainFailure(tree, source, rendering) : rendering;
  }

  private async gather({ path, parts }: Directory): Promise<Rendering> {
    const { tree } = this;
    const directory = (await followSymlinks(tree, path)).path;
    if (directory === undefined || !isDirectory(tree, directory)) return { failure: `${path} is not a directory.` };
    const documents: string[] = [];
    for (const part of parts ?? partsOf(tree, directory)) {
      const rendering = await (hasKustomization(tree, part)
        ? this.manifests({ type: 'kustomize', path: part })
        : this.read(part));
      if ('failure' in rendering) return rendering;
      documents.push(rendering.manifests.replace(/(?<!\n)$/, '\n'));
    }
    return { manifests: documents.join('---\n') };
  }

  private async read(file: string): Promise<Rendering> {
    const bytes = await this.tree.read((await followSymlinks(this.tree, file)).path ?? '');
    if (!bytes) return { failure: `${file} leads to no file of the repository.`, file };
    if (!isUtf8(bytes)) return { failure: `${file} is not UTF-8.`, file };
    const manifests = stripBom(bytes.toString());
    const read = readResources(manifests);
    return 'failure' in read ? { ...read, file } : { manifests };
  }
}

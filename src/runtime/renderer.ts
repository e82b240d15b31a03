import type { Build } from '../change/overlay/builds.js';
import type { Remotes } from '../deployment/remotes.js';
import type { Failure } from '../deployment/rendering.js';
import type { Sandbox, SubmoduleReader } from '../deployment/sandbox.js';
import type { RenderContext, Source } from '../deployment/source.js';
import { withScratchDirectory } from '../host/files.js';
import { ignoredFilesOf } from '../host/ignored-files.js';
import { ScratchSandbox } from '../host/sandbox.js';
import { readResources, type Resource } from '../kubernetes/resources.js';
import type { Context } from './context.js';

/** Lends `use` a sandbox under the base's configuration. Every render of every command runs in one. */
export async function withSandbox<Result>(
  context: Context,
  use: (sandbox: Sandbox) => Promise<Result>,
  remotes?: Remotes,
): Promise<Result> {
  const { render } = await context.policy.config();
  const ignored = ignoredFilesOf(context.checkout);
  const submodule: SubmoduleReader = (path, commit) => context.checkout.submoduleTree(path, commit);
  return withScratchDirectory((scratch) => {
    const sandbox = new ScratchSandbox(scratch, render, remotes, ignored, submodule);
    return context.withRenderCache?.(sandbox, use) ?? use(sandbox);
  });
}

/** The resources hold the true values of Secrets. A failure holds none, and may be shown. */
export async function renderResources(
  source: Source,
  context: RenderContext,
): Promise<{ readonly manifests: string; readonly resources: readonly Resource[] } | Failure> {
  const rendering = await source.render(context);
  if ('failure' in rendering) return rendering;
  const read = readResources(rendering.manifests);
  return 'failure' in read ? { failure: read.failure } : { ...rendering, ...read };
}

/** Builds overlays with edits in place. Each build has its own copy, so that a deleted file is really gone. */
export function overlayBuilder(context: Context): Build {
  return (tree, source) => {
    context.progress(`Building ${source.path}`);
    return withSandbox(context, (sandbox) => source.render({ tree, sandbox }));
  };
}

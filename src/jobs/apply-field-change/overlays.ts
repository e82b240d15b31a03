import { OverlayEditor, type OverlayOptions } from '../../change/overlay/editor.js';
import { withScratchDirectory } from '../../host/files.js';
import { Kustomize } from '../../tools/kustomize/build.js';
import { once } from '../../host/once.js';
import type { Context } from '../../runtime/context.js';
import { loadGraph } from '../../runtime/graphs.js';

/** Lends `use` an editor for the overlays on disk, which proves its edits with the real kustomize. */
export function withOverlayEditor<Result>(
  options: Omit<OverlayOptions, 'build' | 'graph'>,
  context: Context,
  use: (editor: OverlayEditor) => Promise<Result>,
): Promise<Result> {
  return withScratchDirectory(async (scratch) => {
    const kustomize = new Kustomize(scratch, (await context.policy.config()).render);
    const build: OverlayOptions['build'] = (tree, directory) => {
      context.progress(`Building ${directory}`);
      return kustomize.build(tree, directory);
    };
    return use(new OverlayEditor({ ...options, build, graph: once(() => loadGraph(context, undefined)) }));
  });
}

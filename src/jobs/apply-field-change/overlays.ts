import { OverlayEditor, type OverlayOptions } from '../../change/overlay/editor.js';
import { once } from '../../host/once.js';
import type { Context } from '../../runtime/context.js';
import { loadGraph } from '../../runtime/graphs.js';
import { overlayBuilder } from '../../runtime/renderer.js';

/** Lends `use` an editor for the overlays on disk, which proves its edits with the real kustomize. */
export function withOverlayEditor<Result>(
  options: Omit<OverlayOptions, 'build' | 'graph'>,
  context: Context,
  use: (editor: OverlayEditor) => Promise<Result>,
): Promise<Result> {
  const graph = once(() => loadGraph(context, undefined));
  return use(new OverlayEditor({ ...options, build: overlayBuilder(context), graph }));
}

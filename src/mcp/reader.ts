import { FieldReader } from '../change/read.js';
import { once } from '../host/once.js';
import { openWorkspace } from '../jobs/apply-field-change/command.js';
import type { Context } from '../runtime/context.js';
import { loadGraph } from '../runtime/graphs.js';
import { overlayBuilder } from '../runtime/renderer.js';
import type { Settings } from './settings.js';

/** A reader of the files that the operator's `paths` open. */
export async function openReader({ paths }: Settings, context: Context): Promise<FieldReader> {
  const graph = once(() => loadGraph(context, undefined));
  return new FieldReader(await openWorkspace(paths, context), overlayBuilder(context), graph);
}

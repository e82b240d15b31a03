import type { Rendering } from '../../deployment/rendering.js';
import type { Sandbox } from '../../deployment/sandbox.js';
import type { RenderContext, Source } from '../../deployment/source.js';
import { CannotRun } from '../../report/cannot-run.js';

/** The manifests of a render, or why there are none, as the start of a sentence. */
export type Output = { readonly manifests: string } | { readonly problem: string };

/** Renders each source of one tree once. What cannot be fetched is left out, and a missing program is no error. */
export class Renders {
  private readonly outputs = new Map<string, Promise<Output>>();

  private readonly context: RenderContext;

  /** Whoever applies a root may have no load restrictor, as Flux has none. The sandbox's copy is still the limit. */
  constructor({ tree, sandbox }: RenderContext) {
    const options = { ...sandbox.options, 'load-restrictor': 'LoadRestrictionsNone' };
    this.context = { tree, sandbox: Object.assign(Object.create(sandbox) as Sandbox, { options }) };
  }

  of(source: Source | undefined): Promise<Output> {
    if (!source) return Promise.resolve({ problem: 'It needs Jsonnet or a plugin' });
    const output = this.outputs.get(source.key) ?? source.render(this.context).then(outputOf, missingProgram);
    this.outputs.set(source.key, output);
    return output;
  }
}

function outputOf(rendering: Rendering): Output {
  if (!('failure' in rendering)) return rendering;
  return rendering.partial ? outputOf(rendering.partial) : { problem: 'It does not render' };
}

function missingProgram(error: unknown): Output {
  if (!(error instanceof CannotRun) || error.finding.code !== 'missing-program') throw error;
  return { problem: error.message.replace(/\. Install it.*/s, '') };
}

import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import { append } from '../../text/multimap.js';
import { parentOf } from '../../tree/paths.js';
import { Evaluation, Stop } from './evaluation.js';
import { namedByFiles } from './scope/environment-files.js';
import { readState } from './scope/references.js';
import { DEFAULT_ENVIRONMENT, isStateName, stateFilesOf } from './state/files.js';
import { loadState } from './state/load.js';

export interface Environments {
  /** The state files of each. */
  readonly files: ReadonlyMap<string, readonly string[]>;
  /** The state files that fail before they declare any, and so may belong to all. */
  readonly unloaded: readonly string[];
}

/** `default` is in use for a file that declares it, or declares none. A sole file that is not loaded fails as a whole. */
export async function environmentsOf(context: RenderContext, path: string): Promise<Environments | Rendering> {
  const states = stateFilesOf(context.tree, path);
  const [files, unloaded]: [Map<string, string[]>, string[]] = [new Map<string, string[]>(), []];
  for (const file of states) {
    const [evaluation, declared] = [new Evaluation(context), new Set<string>()];
    const state = await evaluation.attempt(() =>
      loadState(evaluation, { file, environment: DEFAULT_ENVIRONMENT, declared }),
    );
    if (state instanceof Stop && declared.size === 0) {
      if (states.length === 1) return evaluation.explain(state);
      unloaded.push(file);
    }
    const named = declared.has(DEFAULT_ENVIRONMENT) ? await namesInUse(evaluation, parentOf(file)) : [];
    if (named.length > 0 && state instanceof Stop) declared.delete(DEFAULT_ENVIRONMENT);
    for (const name of named) declared.add(name);
    for (const name of declared.size > 0 ? declared : [DEFAULT_ENVIRONMENT]) append(files, name, file);
  }
  return { files, unloaded };
}

async function namesInUse({ tree, files }: Evaluation, directory: string): Promise<string[]> {
  for (const file of [...files].filter((each) => isStateName(each) && each.endsWith('.gotmpl'))) {
    const facts = readState((await tree.read(file)) ?? Buffer.alloc(0));
    const names = namedByFiles(facts, directory, tree, (path) => files.has(path));
    if (names) return names;
  }
  return [];
}

import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import { append } from '../../text/multimap.js';
import { resolvePath } from '../../tree/file-tree.js';
import { parentOf } from '../../tree/paths.js';
import { Evaluation, Stop } from './evaluation.js';
import { MARKS } from './scope/outline.js';
import { readState } from './scope/references.js';
import { isStateName, stateFilesOf } from './state/files.js';
import { DEFAULT_ENVIRONMENT, loadState } from './state/load.js';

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
    const named = declared.has(DEFAULT_ENVIRONMENT) ? await namedByFiles(evaluation, parentOf(file)) : [];
    if (named.length > 0 && state instanceof Stop) declared.delete(DEFAULT_ENVIRONMENT);
    for (const name of named) declared.add(name);
    for (const name of declared.size > 0 ? declared : [DEFAULT_ENVIRONMENT]) append(files, name, file);
  }
  return { files, unloaded };
}

/** A state that declares `{{ .Environment.Name }}` takes any name. Those in use have a file in the first path with it. */
async function namedByFiles({ tree, files }: Evaluation, directory: string): Promise<string[]> {
  for (const file of [...files].filter((each) => isStateName(each) && each.endsWith('.gotmpl'))) {
    const { environments, references } = readState((await tree.read(file)) ?? Buffer.alloc(0));
    if (!environments.includes(MARKS.environment)) continue;
    const reference = references.find(({ kind, path }) => kind === 'values' && path.includes(MARKS.environment));
    const [start, end] = resolvePath(directory, reference?.path ?? '.')?.split(MARKS.environment) ?? [];
    if (start === undefined || end === undefined) continue;
    return tree.paths
      .filter((path) => path.startsWith(start) && path.endsWith(end) && !files.has(path))
      .map((path) => path.slice(start.length, path.length - end.length))
      .filter((name) => /^[\w-]+$/.test(name));
  }
  return [];
}

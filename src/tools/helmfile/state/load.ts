import { parentOf } from '../../../tree/paths.js';
import { type Evaluation, isRemote, LACKS, Stop } from '../evaluation.js';
import { renderTemplate } from '../templates/render.js';
import { extend, overlay, override, type Values } from './data.js';
import { type Environment, loadValues, templateData } from './environment.js';
import { DEFAULT_ENVIRONMENT } from './files.js';
import { parseState, type StateSpec } from './schema.js';

/** A state file with its bases, for one environment. */
export interface State {
  readonly file: string;
  /** Where its paths start, and those of its bases. */
  readonly directory: string;
  readonly spec: StateSpec;
  readonly environment: Environment;
}

export interface StateRequest {
  readonly file: string;
  readonly environment: string;
  /** What the helmfile above it passes down. */
  readonly values?: Values;
  /** Receives the environments that it declares, even if it then fails. */
  readonly declared?: Set<string>;
}

/** Undefined where helmfile passes over the file, because it lacks the environment. */
export async function loadState(evaluation: Evaluation, request: StateRequest): Promise<State | undefined> {
  const { file, environment: name, values, declared = new Set<string>() } = request;
  const directory = parentOf(file);
  const lacksEnvironment = (): boolean => name !== DEFAULT_ENVIRONMENT && !declared.has(name);

  const loadFile = async (path: string, inherited: Environment, isBase: boolean): Promise<State> => {
    const parts = String(await evaluation.read(path)).split(/\r?\n---\r?\n/);
    let state: State = { file, directory, spec: {}, environment: inherited };
    let skippedLines = 0;
    for (const text of parts) {
      const before = { ...state.environment, values: overlay(state.environment.values, values ?? {}) };
      const template = { text, file: path, directory, skippedLines };
      const yaml = path.endsWith('.gotmpl') ? await renderTemplate(evaluation, template, templateData(before)) : text;
      const own = parseState('\n'.repeat(skippedLines) + yaml, path);
      for (const each of Object.keys(own.environments ?? {})) declared.add(each);
      if (isBase && own.bases?.length)
        throw new Stop({ failure: `${path} is a base and has bases, which helmfile refuses.`, file: path });
      const layers: StateSpec[] = [];
      for (const base of own.bases ?? [])
        if (isRemote(base)) evaluation.lacks.add(LACKS.base);
        else layers.push((await loadFile(await evaluation.locate(directory, base), before, true)).spec);
      const spec = [...layers, own].reduce(extend);
      state = { ...state, spec: override(state.spec, spec), environment: await withValuesOf(spec, before) };
      if (!isBase && declared.size > 0 && lacksEnvironment()) break;
      skippedLines += text.split('\n').length + 1;
    }
    return state;
  };

  const withValuesOf = async (spec: StateSpec, before: Environment): Promise<Environment> => {
    const own = spec.environments?.[name] ?? {};
    return {
      name,
      kubeContext: before.kubeContext ?? own.kubeContext,
      values: overlay(before.values, await loadValues(evaluation, directory, own, before)),
      defaults: override(before.defaults, await loadValues(evaluation, directory, { values: spec.values }, before)),
    };
  };

  const state = await loadFile(file, { name, defaults: {}, values: {} }, false);
  if (evaluation.lacks.has(LACKS.base)) return state;
  return lacksEnvironment() && (declared.size > 0 || !values) ? undefined : state;
}

import { resolvePath } from '../../../tree/file-tree.js';
import { parentOf } from '../../../tree/paths.js';
import { textsAt } from '../../../yaml/data-access.js';
import { type Evaluation, LACKS } from '../evaluation.js';
import { renderTemplate } from '../templates/render.js';
import { overlay, override, type Values, valuesOf } from './data.js';
import type { EnvironmentSpec } from './schema.js';

export interface Environment {
  readonly name: string;
  readonly kubeContext?: string;
  /** From a state's own `values`. */
  readonly defaults: Values;
  readonly values: Values;
}

export function stateValues({ defaults, values }: Environment): Values {
  return overlay(defaults, values);
}

/** What `.` is in a template. */
export function templateData(environment: Environment): Values {
  const { name, kubeContext = '', defaults, values } = environment;
  const merged = stateValues(environment);
  return {
    Environment: { Name: name, KubeContext: kubeContext, Values: values, Defaults: defaults },
    Namespace: '',
    Values: merged,
    StateValues: merged,
  };
}

/** A values file, which is a template if its name says so. */
export async function renderFile(evaluation: Evaluation, file: string, data: Values): Promise<string> {
  const text = String(await evaluation.read(file));
  return file.endsWith('.gotmpl') ? renderTemplate(evaluation, { text, file, directory: parentOf(file) }, data) : text;
}

/** Merges a list of files and maps. Its templates see `environment`. */
export async function loadValues(
  evaluation: Evaluation,
  directory: string,
  { values = [], secrets = [], missingFileHandler, mergeStrategy }: EnvironmentSpec,
  environment: Environment,
): Promise<Values> {
  if (secrets.length > 0) evaluation.lacks.add(LACKS.secrets);
  for (const file of textsAt(secrets)) evaluation.secrets.add(resolvePath(directory, file) ?? file);
  const isFallback = mergeStrategy === 'fallback';
  let merged: Values = {};
  const add = (more: Values): void => void (merged = isFallback ? overlay(more, merged) : override(merged, more));
  for (const entry of values) {
    if (typeof entry !== 'string') add(entry);
    for (const file of typeof entry === 'string' ? await evaluation.expand(directory, entry, missingFileHandler) : []) {
      const seen = isFallback ? { ...environment, defaults: override(merged, environment.defaults) } : environment;
      if (file.endsWith('.hcl')) evaluation.lacks.add(LACKS.hcl);
      else add(valuesOf(await renderFile(evaluation, file, templateData(seen)), file));
    }
  }
  return merged;
}

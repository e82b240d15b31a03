import type { ControllerObject } from '../../deployment/model.js';
import type { Source } from '../../deployment/source.js';
import { at } from '../../yaml/data-access.js';
import type { NamedInput } from './named-inputs.js';

/** The names of the variables in a text. */
export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(/(?<!\$)\$\{([_a-z][\w.-]*)/gi)].map(([, name = '']) => name);
}

/** What the repository lacks for an object. */
export function unknownsOf(
  { namespace }: ControllerObject,
  inputs: readonly NamedInput[],
  placeholders: readonly string[],
): Pick<Source, 'unknowns' | 'missingConfigMaps'> {
  const missing = inputs.filter(({ data }) => !data);
  return {
    unknowns: [...placeholders, ...missing.map(({ name, isSecret }) => `${isSecret ? 'Secret' : 'ConfigMap'}/${name}`)],
    missingConfigMaps: missing
      .filter(({ isSecret, reference }) => !isSecret && at(reference, 'optional') !== true)
      .map(({ name }) => ({ namespace, name })),
  };
}

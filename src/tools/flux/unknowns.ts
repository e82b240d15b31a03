import type { ControllerObject } from '../../deployment/model.js';
import type { HiddenValue, Source } from '../../deployment/source.js';
import { isEncrypted } from '../../secrets/encryption.js';
import { at, textAt } from '../../yaml/data-access.js';
import type { NamedInput } from './named-inputs.js';

/** The names of the variables in a text. */
export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(/(?<!\$)\$\{([_a-z][\w.-]*)/gi)].map(([, name = '']) => name);
}

/** What the repository lacks for an object, and what it has but no render shows. */
export function unknownsOf(
  { kind, namespace }: ControllerObject,
  inputs: readonly NamedInput[],
  placeholders: readonly string[],
): Pick<Source, 'unknowns' | 'missingConfigMaps' | 'hidden'> {
  const missing = inputs.filter(({ data }) => !data);
  return {
    unknowns: [...placeholders, ...missing.map(({ name, isSecret }) => `${isSecret ? 'Secret' : 'ConfigMap'}/${name}`)],
    hidden: hiddenValuesOf(inputs, kind !== 'HelmRelease'),
    missingConfigMaps: missing
      .filter(({ isSecret, reference }) => !isSecret && at(reference, 'optional') !== true)
      .map(({ name }) => ({ namespace, name })),
  };
}

/** Of several variables with one name, the last is in force. */
function hiddenValuesOf(inputs: readonly NamedInput[], isVariable: boolean): HiddenValue[] {
  const values = inputs.flatMap(({ reference, name, isSecret, data = new Map<string, string>() }) =>
    [...data]
      .filter(([key]) => isVariable || key === (textAt(reference, 'valuesKey') || 'values.yaml'))
      .filter(([, value]) => isSecret || isEncrypted(value))
      .map(([key, value]) => ({ kind: isSecret ? 'Secret' : 'ConfigMap', name, key, value, isVariable })),
  );
  return isVariable ? [...new Map(values.map((each) => [each.key, each])).values()] : values;
}

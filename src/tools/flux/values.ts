import type { Failure } from '../../deployment/rendering.js';
import { readResources } from '../../kubernetes/resources.js';
import { kubernetesValue, valueOf } from '../../kubernetes/values.js';
import { isEncrypted } from '../../secrets/encryption.js';
import { quote } from '../../text/phrases.js';
import { at, textAt } from '../../yaml/data-access.js';
import { parseDocuments } from '../../yaml/parse.js';
import { inlineValues } from '../controllers/inline-values.js';
import type { NamedInput } from './named-inputs.js';
import { isMap, setLiteral, setValue, type Values } from './set-value.js';

/** What a HelmRelease gives its chart. It holds placeholders for the text and the numbers of a Secret. */
export interface ReleaseValues {
  readonly yaml: string | undefined;
  /** Set when the cluster may add values of which not even the keys are known. */
  readonly isIncomplete: boolean;
  /** Set when `valuesFrom` added a placeholder. */
  readonly hasPlaceholders: boolean;
}

/** Merges each `valuesFrom` in order, and then `values`. */
export function valuesOf(spec: unknown, inputs: readonly NamedInput[]): ReleaseValues | Failure {
  const written = inlineValues(at(spec, 'values'));
  if (inputs.length === 0) return { yaml: written, isIncomplete: false, hasPlaceholders: false };
  const inline = readValues(written ?? '');
  let [values, isIncomplete, hasPlaceholders]: [Values, boolean, boolean] = [{}, false, false];
  for (const { reference, name, isSecret, data } of inputs) {
    const [key, path] = [textAt(reference, 'valuesKey') || 'values.yaml', textAt(reference, 'targetPath')];
    const subject = `${quote(key)} of ${isSecret ? 'Secret' : 'ConfigMap'} ${quote(name)}`;
    const text = data?.get(key);
    if (text === undefined && at(reference, 'optional') === true) {
      isIncomplete ||= !data;
      continue;
    }
    if (data && text === undefined) return { failure: `valuesFrom names the key ${subject}, which has no such key.` };
    const isHidden = text === undefined || isSecret || isEncrypted(text);
    hasPlaceholders ||= isHidden;

    if (path) {
      // This shares the maps that only `inline` has, so the value is set in both and then wins, as it does in Flux.
      values = merged(values, inline ?? {});
      const isSet =
        isHidden || at(reference, 'literal') === true
          ? setLiteral(values, path, isHidden ? `\${${name}.${key}}` : text)
          : setValue(values, path, text);
      if (!isSet)
        return { failure: `Helm cannot set ${quote(path)} to the key ${subject}. It reads it as --set does.` };
    } else {
      const read = text === undefined ? undefined : readValues(text, isHidden ? { name, isSecret } : undefined);
      if (read) values = merged(values, read);
      else if (text === undefined || isEncrypted(text)) isIncomplete = true;
      else return { failure: `The key ${subject} holds no YAML map of values.` };
    }
  }
  return { yaml: inline ? inlineValues(merged(values, inline)) : written, isIncomplete, hasPlaceholders };
}

/** With `hidden`, secret and encrypted scalars become placeholders. Switches stay, since they decide what is rendered. */
function readValues(text: string, hidden?: Pick<NamedInput, 'name' | 'isSecret'>): Values | undefined {
  if ('failure' in readResources(text)) return undefined;
  const root = parseDocuments(text).find((document) => document.root)?.root;
  const values =
    root &&
    valueOf(root, (scalar, keys) => {
      const value = kubernetesValue(scalar);
      if (!hidden || value === null || value === '' || typeof value === 'boolean') return value;
      return hidden.isSecret || isEncrypted(scalar.text) ? `\${${[hidden.name, ...keys].join('.')}}` : value;
    });
  if (!isMap(values)) return values === undefined || values === null ? {} : undefined;
  return Object.fromEntries(Object.entries(values).filter(([key]) => key !== 'sops' || !isEncrypted(text)));
}

/** Maps merge, and anything else is replaced. What only one side has is shared with it. */
function merged(weak: Values, strong: Values): Values {
  const over = Object.entries(strong).map(([key, value]): [string, unknown] => {
    const under = at(weak, key);
    return [key, isMap(under) && isMap(value) ? merged(under, value) : value];
  });
  return { ...weak, ...Object.fromEntries(over) };
}

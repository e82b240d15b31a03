import type { ControllerObject } from '../../deployment/model.js';
import type { Rendering } from '../../deployment/rendering.js';
import { documentsOf } from '../../kubernetes/manifests.js';
import { isEncrypted } from '../../secrets/encryption.js';
import { quote } from '../../text/phrases.js';
import { at, entriesAt, textAt } from '../../yaml/data-access.js';
import { joinDocuments, objectsOf } from './documents.js';
import { BadSubstitution, envsubst, type Lookup } from './envsubst.js';
import type { NamedInput } from './named-inputs.js';

/** What `postBuild` substitutes. It holds no value of a Secret. */
export interface Variables {
  /** Null for one that is set, to a value that is secret or not known. */
  readonly values: readonly (readonly [name: string, value: string | null])[];
  /** Set when the repository lacks one of the objects, which may therefore set any other variable. */
  readonly isOpen: boolean;
}

const EXEMPTION = 'kustomize.toolkit.fluxcd.io/substitute';

/** Undefined where Flux substitutes nothing. `inherited` are the placeholders that the object's own fields hold. */
export function variablesOf(
  { spec }: ControllerObject,
  inputs: readonly NamedInput[],
  inherited: readonly string[],
): Variables | undefined {
  const values = new Map<string, string | null>();
  for (const { data, isSecret } of inputs)
    for (const [name, value] of data ?? []) values.set(name, isSecret || isEncrypted(value) ? null : value);
  for (const [name, value] of entriesAt(spec, 'postBuild', 'substitute'))
    values.set(name, typeof value === 'boolean' ? String(value) : (textAt(value) ?? ''));
  const isOpen = inputs.some(({ data }) => !data);
  if (values.size === 0 && !isOpen && textAt(spec, 'postBuild', 'substituteStrategy') !== 'Always') return undefined;
  for (const name of inherited) if (!values.has(name)) values.set(name, null);
  return { values: [...values].map(([name, value]) => [name, value?.replaceAll('\n', '') ?? null]), isOpen };
}

export function hasVariables(text: string): boolean {
  return /\$[${]/.test(text);
}

/** Substitutes in the text of each object, which must be as Kustomize writes it. */
export function substitute(manifests: string, { values, isOpen }: Variables): Rendering {
  const known = new Map(values);
  const invalid = [...known.keys()].find((name) => !/^[_a-z]\w*$/i.test(name));
  if (invalid !== undefined)
    return { failure: `Flux refuses the variable ${quote(invalid)}: a name has only letters, digits and "_".` };
  const lookup: Lookup = (name) => (known.has(name) || isOpen ? (known.get(name) ?? undefined) : '');

  const documents: string[] = [];
  for (const document of documentsOf(manifests)) {
    const [object] = (hasVariables(document) && objectsOf(document)) || [];
    const isExempt = ['labels', 'annotations'].some((field) => at(object, 'metadata', field, EXEMPTION) === 'disabled');
    const subject = `${textAt(object, 'kind')} ${quote(textAt(object, 'metadata', 'name') ?? '')}`;
    try {
      const text = object === undefined || isExempt ? document : envsubst(document, lookup);
      if (text !== document && !objectsOf(text))
        return { failure: `${subject} is no longer valid YAML once its variables are substituted.` };
      documents.push(text);
    } catch (error) {
      if (!(error instanceof BadSubstitution)) throw error;
      const remedy = `Write "$\${" for a literal one, or annotate the object with "${EXEMPTION}: disabled".`;
      return { failure: `Flux cannot substitute the variables of ${subject}: ${error.message}. ${remedy}` };
    }
  }
  return { manifests: joinDocuments(documents) };
}

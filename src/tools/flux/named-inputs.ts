import { isDeepStrictEqual } from 'node:util';
import type { Cluster, ObjectQuery } from '../../deployment/cluster.js';
import type { ControllerObject } from '../../deployment/model.js';
import { isEncrypted } from '../../secrets/encryption.js';
import { entriesAt, listAt, textAt } from '../../yaml/data-access.js';

/** A ConfigMap or Secret that a Flux object takes values or variables from. */
export interface NamedInput {
  /** The entry of `valuesFrom` or `substituteFrom`. */
  readonly reference: unknown;
  readonly name: string;
  readonly isSecret: boolean;
  /** Undefined where the repository lacks the object. */
  readonly data: ReadonlyMap<string, string> | undefined;
  readonly files: readonly string[];
}

export function inputQueriesOf(object: ControllerObject): ObjectQuery[] {
  return referencesIn(object).map((reference) => queryOf(reference, object));
}

export async function namedInputsOf(object: ControllerObject, cluster: Cluster): Promise<NamedInput[]> {
  const inputs: NamedInput[] = [];
  for (const reference of referencesIn(object)) {
    const query = queryOf(reference, object);
    const { objects, files } = await cluster.find(query);
    const isSecret = query.kind === 'Secret';
    inputs.push({ reference, name: query.name, isSecret, data: agreedData(objects, isSecret), files });
  }
  return inputs;
}

/**
 * Whether a `${…}` in an object may stand for something that is not known, and not for itself: the object is as it is
 * written, or a Kustomization above it takes variables from the cluster.
 */
export function mayHavePlaceholders({ lineage }: ControllerObject): boolean {
  return !lineage || (!!lineage.parent && yieldsPlaceholders(lineage.parent.object));
}

/** The same, for the objects that a Kustomization builds. */
export function yieldsPlaceholders(object: ControllerObject): boolean {
  return referencesIn(object).length > 0 || mayHavePlaceholders(object);
}

export function referencesIn({ spec }: Pick<ControllerObject, 'spec'>): unknown[] {
  return [...listAt(spec, 'valuesFrom'), ...listAt(spec, 'postBuild', 'substituteFrom')];
}

function queryOf(reference: unknown, { namespace }: ControllerObject): ObjectQuery & { name: string } {
  const kind = textAt(reference, 'kind') === 'Secret' ? 'Secret' : 'ConfigMap';
  return { kind, name: textAt(reference, 'name') ?? '', namespace };
}

/** Where several definitions fit and differ, only the cluster knows which is in force. */
function agreedData(objects: readonly unknown[], isSecret: boolean): Map<string, string> | undefined {
  const [first, ...others] = objects.map((object) => dataOf(object, isSecret));
  return first && others.every((other) => isDeepStrictEqual(other, first)) ? first : undefined;
}

function dataOf(object: unknown, isSecret: boolean): Map<string, string> {
  const texts = (field: string): [string, string][] =>
    entriesAt(object, field).map(([key, value]) => [
      key,
      value === true || value === false ? `${value}` : (textAt(value) ?? ''),
    ]);
  const decoded = texts('data').map(([key, text]): [string, string] => [
    key,
    isSecret && !isEncrypted(text) ? Buffer.from(text, 'base64').toString() : text,
  ]);
  return new Map([...decoded, ...texts('stringData')]);
}

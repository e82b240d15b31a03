// Who set a live field, by the object's managedFields.
import { parseExactJson } from '../../text/exact-json.js';
import { textOf, valueAt, type YamlNode } from '../../yaml/node.js';

type KeyValue = string | number | bigint;
type FieldSet = Readonly<Record<string, unknown>>;

export interface ManagedFields {
  readonly manager?: string;
  readonly operation?: string;
  readonly subresource?: string;
  readonly fieldsV1?: FieldSet;
}

interface Claim {
  readonly role: 'deployer' | 'person' | 'other';
  /** Whether it applied on the server side, so that its fields are just those of its manifest. */
  readonly isExact: boolean;
  /** Undefined below a field that it owns as a whole. */
  readonly fields: FieldSet | undefined;
}

const DEPLOYER = /^(kustomize-controller|helm(-controller)?$|argocd|flux|kubectl(-client-side-apply|-create)?$)/;
const PERSON = /^(kubectl|oc$|k9s|Mozilla|node-fetch|lens|headlamp|dashboard|curl|GoogleCloudConsole|rancher$)/i;

/** The managers of one field, or of something below it. */
export class Ownership {
  private constructor(
    private readonly claims: readonly Claim[],
    private readonly hasExactRecord: boolean,
  ) {}

  /** Where no manager is a known deployer, the one with the most fields is taken for it. */
  static of(entries: readonly ManagedFields[]): Ownership {
    const isKnown = ({ manager = '', subresource }: ManagedFields): boolean => !subresource && DEPLOYER.test(manager);
    const size = ({ fieldsV1, subresource }: ManagedFields): number =>
      subresource ? 0 : JSON.stringify(fieldsV1 ?? {}).length;
    const largest = entries.some(isKnown) ? undefined : entries.toSorted((a, b) => size(b) - size(a))[0];
    const claims = entries.map((entry): Claim => {
      const role =
        isKnown(entry) || entry === largest ? 'deployer' : PERSON.test(entry.manager ?? '') ? 'person' : 'other';
      return { role, isExact: role === 'deployer' && entry.operation === 'Apply', fields: entry.fieldsV1 ?? {} };
    });
    return new Ownership(
      claims,
      claims.some(({ isExact }) => isExact),
    );
  }

  /** Of a map's entry or, given a node, of that element of a list. */
  below(member: string | YamlNode | undefined): Ownership {
    const claims = this.claims.flatMap((claim) => {
      const keys = Object.keys(claim.fields ?? {});
      if (keys.length === 0) return { ...claim, fields: undefined };
      const key = typeof member === 'string' ? `f:${member}` : keys.find((candidate) => picks(candidate, member));
      const fields = key === undefined ? undefined : (claim.fields?.[key] as FieldSet | undefined);
      return fields ? { ...claim, fields } : [];
    });
    return new Ownership(claims, this.hasExactRecord);
  }

  /** Whether only other controllers manage it, as an autoscaler manages the replicas. */
  get isOthers(): boolean {
    return this.claims.length > 0 && this.claims.every(({ role }) => role === 'other');
  }

  /** Whether the manifest that was applied last has it. Undefined where that is not recorded. */
  get isApplied(): boolean | undefined {
    if (!this.hasExactRecord) return undefined;
    const claims = this.claims.filter(({ isExact }) => isExact);
    return claims.length === 0 ? false : claims.some(({ fields }) => fields) || undefined;
  }
}

/** A list's elements are named as `k:{"name":"api"}` or `v:"text"`. */
function picks(key: string, element: YamlNode | undefined): boolean {
  if (!/^[kv]:/.test(key)) return false;
  const value = parseExactJson(key.slice(2)) as KeyValue | Record<string, KeyValue>;
  if (typeof value !== 'object') return String(value) === textOf(element);
  return Object.entries(value).every(
    ([name, text]) => String(text) === (textOf(valueAt(element, name)) ?? String(text)),
  );
}

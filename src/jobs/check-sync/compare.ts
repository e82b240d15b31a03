import type { ListRules } from '../../kubernetes/lists/rules.js';
import { type Member, membersOf, type Version } from '../../kubernetes/members.js';
import { isSopsValue } from '../../secrets/encryption.js';
import { stringifyExactJson } from '../../text/exact-json.js';
import { toData } from '../../yaml/data.js';
import { sameValue } from '../../yaml/equality.js';
import { type FieldPath, formatFieldPath } from '../../yaml/field-path.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { parseDocuments } from '../../yaml/parse.js';
import { isNull } from '../../yaml/scalar-value.js';
import { type ManagedFields, Ownership } from './ownership.js';
import { isLeftToServer, isSameScalar, isUsualDefault, isZero, isZeroKept, UNKNOWN } from './values.js';

const IGNORED = /^\$\.(apiVersion|status|sops|metadata\.(namespace|creationTimestamp|resourceVersion|uid|generation))$/;
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

interface Field {
  readonly wanted: Version;
  /** In the other version of the manifest. */
  readonly other: Version;
  readonly live: Version;
  /** In kubectl's copy of what it applied last. */
  readonly applied: Version;
  readonly owners: Ownership;
  readonly path: FieldPath;
}

export function nodeOf(data: object): Version {
  return parseDocuments(stringifyExactJson(data))[0]?.root;
}

/** A Secret as the server stores it: all in `data`, and on one line. Anything else is left as it is. */
function asStored(manifest: Version): Version {
  if (textOf(valueAt(manifest, 'kind')) !== 'Secret') return manifest;
  const { data, stringData, ...rest } = toData(manifest) as Record<string, Record<string, string | number> | undefined>;
  const encode = (text: string): string =>
    isSopsValue(text) || text.includes('${') ? UNKNOWN : Buffer.from(text).toString('base64');
  const entries = [
    ...Object.keys(data ?? {}).map((key) => [key, textOf(valueAt(manifest, 'data', key))?.replace(/\s/g, '')]),
    ...Object.keys(stringData ?? {}).map((key) => [key, encode(textOf(valueAt(manifest, 'stringData', key)) ?? '')]),
  ];
  return nodeOf({ ...rest, data: Object.fromEntries(entries) as unknown });
}

/** Compares one live object with the versions of its manifest. */
export class LiveComparison {
  private readonly owners: Ownership;
  private readonly applied: Version;
  private readonly isFlux: boolean;
  private readonly isBuiltIn: boolean;

  constructor(
    private readonly live: YamlNode,
    private readonly rules: ListRules,
    /** Whether an autoscaler has this object for its target. */
    private readonly isAutoscaled: boolean,
  ) {
    const metadata = valueAt(live, 'metadata');
    this.owners = Ownership.of((toData(valueAt(metadata, 'managedFields')) ?? []) as ManagedFields[]);
    this.applied = asStored(parseDocuments(textOf(valueAt(metadata, 'annotations', LAST_APPLIED)) ?? '')[0]?.root);
    this.isBuiltIn = /^(\w+\/|.*\.k8s\.io\/)?\w*$/.test(textOf(valueAt(live, 'apiVersion')) ?? '');
    this.isFlux = valueAt(metadata, 'labels', 'kustomize.toolkit.fluxcd.io/name') !== undefined;
  }

  /** Where the object is not as `wanted` says, or still has what only `other` does. Paths only, as values may be secret. */
  differences(wanted: YamlNode, other: Version): string[] {
    const { live, applied, owners } = this;
    const root = { wanted: asStored(wanted), other: asStored(other), live, applied, owners, path: [] };
    return this.compare(root).map(formatFieldPath);
  }

  private compare(field: Field): FieldPath[] {
    const { wanted, other, live, owners, path } = field;
    const place = path.length <= 2 ? formatFieldPath(path) : '';
    if (IGNORED.test(place) || (place === '$.spec.replicas' && (this.isAutoscaled || owners.isOthers))) return [];
    if (!wanted || isNull(wanted)) return this.leftovers(field);
    if (this.isBuiltIn && isLeftToServer(path, wanted)) return sameValue(wanted, other) ? [] : this.leftovers(field);
    // A field that the commit changes is compared even if another controller manages it.
    const isChanged = !sameValue(wanted, other);
    if (owners.isOthers && !isChanged) return [];
    if (!live) {
      const isMissed = isZeroKept(path) || (isChanged && this.isApplied(field) === false);
      return isZero(wanted) && !(isMissed && wanted.type === 'scalar') ? this.inEmpty(field) : [path];
    }
    if (wanted.type === 'scalar')
      return live.type === 'scalar' && isSameScalar(wanted, live, path, this.isFlux) ? [] : [path];
    const members = wanted.type === live.type ? this.membersOf(field) : undefined;
    return members ? members.flatMap((member) => this.compare(member)) : [path];
  }

  /** A `false` may be missing since the server drops it, or since it was never applied. */
  private inEmpty(field: Field): FieldPath[] {
    return field.wanted?.type === 'map' ? (this.membersOf(field) ?? []).flatMap((member) => this.compare(member)) : [];
  }

  /** A field that the manifest lacks counts only if the other version put it there, and not the server or another controller. */
  private leftovers(field: Field): FieldPath[] {
    const { other, live, owners, path } = field;
    const isApplied = this.isApplied(field);
    if (!other || !live || isApplied === false || owners.isOthers) return [];
    if (other.type === 'scalar') {
      const isSame = live.type === 'scalar' && isSameScalar(other, live, path, this.isFlux);
      return isSame && (isApplied ?? !isUsualDefault(path, other)) ? [path] : [];
    }
    const members = path.at(-1)?.type === 'key' ? this.membersOf(field) : undefined;
    return members ? members.flatMap((member) => this.leftovers(member)) : [path];
  }

  private isApplied({ owners, applied }: Field): boolean | undefined {
    return owners.isApplied ?? (this.applied && applied !== undefined);
  }

  /** Undefined for a list without a key whose length differs. */
  private membersOf({ wanted, other, live, applied, owners, path }: Field): Field[] | undefined {
    const type = (wanted ?? live)?.type;
    const versions = [wanted, other, live, applied].map((node) => (node?.type === type ? node : undefined));
    const place = { file: '', kind: textOf(valueAt(this.live, 'kind')), path };
    const members = membersOf(versions, place, this.rules) ?? byPosition(versions);
    return members?.map(({ segment, nodes: [wanted, other, live, applied] }) => ({
      ...{ wanted, other, live, applied },
      owners: owners.below(segment.type === 'key' ? segment.key : (live ?? wanted ?? other ?? applied)),
      path: [...path, segment],
    }));
  }
}

function byPosition(versions: readonly Version[]): Pick<Member, 'segment' | 'nodes'>[] | undefined {
  const lists = versions.map(itemsOf);
  const [wanted = [], , live = []] = lists;
  if (wanted.length !== live.length) return undefined;
  return wanted.map((_, index) => ({ segment: { type: 'index', index }, nodes: lists.map((list) => list[index]) }));
}

import type { Metadata } from '../deployment/pruning.js';
import { type ResourceDifference, fieldChanges } from '../kubernetes/field-changes.js';
import type { ListRules } from '../kubernetes/lists/rules.js';
import { documentsOf, HASH, resourcesOf, partitionDocuments, withoutHashes } from '../kubernetes/manifests.js';
import { describeResource, type ResourceId } from '../kubernetes/resource-id.js';
import type { Resource } from '../kubernetes/resources.js';
import { namespaceIn } from '../kubernetes/scope.js';
import { canonical, type Value, valueOf } from '../kubernetes/values.js';
import { copyMask, type CopyMask } from '../secrets/copies.js';
import { Masking } from '../secrets/masking.js';
import { credentialsIn, secretValues, shownPath, shownValue } from '../secrets/rendered.js';
import { compareText } from '../text/order.js';
import { type Paired, pairUp } from '../text/pairing.js';
import type { FieldPath } from '../yaml/field-path.js';
import { textOf, valueAt, type YamlNode } from '../yaml/node.js';
import type { Hazard } from './codes.js';
import { hazardOf } from './hazards.js';
import type { Naming } from './naming.js';
import { type MarkedRender, markUnstable, UNSTABLE } from './unstable.js';

/** One changed field, with no secret in it. A whole resource has the path `$`, and an absent value is undefined. */
export interface Difference {
  readonly resource: string;
  readonly path: string;
  readonly before: Value | undefined;
  readonly after: Value | undefined;
}

export interface Change extends Difference {
  readonly kind: string;
  readonly hazard: Hazard | undefined;
  /** The same without the target's namespace and name prefix. */
  readonly generic: Difference;
  /** Set where a whole resource leaves the output, or joins it. */
  readonly lost?: WholeResource;
  readonly gained?: WholeResource;
  /** Set where a resource leaves the output, and is yet not lost. */
  readonly fate?: Fate;
  /** Why a resource is deleted although both sides have it. */
  readonly cause?: string;
  /** Set where the hazard depends on a value that only the cluster has. */
  readonly isUncertain?: boolean;
  /** Set for a field of a file that a renderer reads. Its `resource` names that file. */
  readonly isInput?: boolean;
}

/** Never shown, since an annotation may hold a secret. */
export interface WholeResource extends Metadata {
  /** With the namespace in which it ends up. */
  readonly id: ResourceId;
  readonly kind: string;
}

export type Fate =
  | { readonly code: 'not-pruned'; readonly reason: string }
  | { readonly code: 'resource-moved'; readonly to: string; readonly isRace: boolean };

export interface Diff {
  readonly changes: readonly Change[];
  /** The fields of the new side that differ between its two renders. */
  readonly unstable: readonly string[];
  /** Whether a field is unstable on one side only, such as a timestamp that changed between just that side's renders. */
  readonly isLopsided: boolean;
}

export interface Side {
  readonly manifests: string;
  /** A second render of the same source. */
  readonly again?: string;
  readonly naming: Naming;
  /** Where a resource that names no namespace goes. */
  readonly namespace?: string;
}

export interface DiffOptions {
  readonly file: string;
  readonly rules: ListRules;
  /** Set when two environments are compared: namespaces and name prefixes are ignored, and no change is a hazard. */
  readonly siblings: boolean;
  /** The credentials among the inputs, which are masked wherever they show. */
  readonly credentials?: readonly string[];
}

/** Throws `UnreadableManifests`. */
export function diffSides(old: Side, now: Side, options: DiffOptions): Diff {
  const hashless = (manifests: string): readonly string[] => withoutHashes(documentsOf(manifests));
  const marked = ({ manifests, again }: Side): MarkedRender =>
    markUnstable(hashless(manifests), again === undefined ? undefined : hashless(again));
  const [base, head] = [marked(old), marked(now)];
  // In another namespace, the same document is another resource.
  const isMoving = !options.siblings && !!old.namespace && !!now.namespace && old.namespace !== now.namespace;
  let differing = isMoving
    ? { old: base.documents, now: head.documents }
    : partitionDocuments(base.documents, head.documents);
  // Names that only look generated may be all that changed.
  if (differing.old.length + differing.now.length === 0 && now.again === undefined && !options.siblings)
    differing = partitionDocuments(documentsOf(old.manifests), documentsOf(now.manifests));

  const before = [...resourcesOf(differing.old), ...base.unstable.map(({ marked }) => marked)];
  const after = [...resourcesOf(differing.now), ...head.unstable.map(({ marked }) => marked)];
  const isOld = new Set(before);
  const exact = ({ id }: Resource): string => canonical({ ...id, name: id.name?.replace(HASH, '') });
  const placed = (resource: Resource): ResourceId => ({
    ...resource.id,
    namespace: namespaceIn(resource.id, (isOld.has(resource) ? old : now).namespace),
  });
  const implied = (resource: Resource): string => exact({ ...resource, id: placed(resource) });
  const loose = (resource: Resource): string | undefined =>
    options.siblings
      ? `${resource.id.group}/${resource.id.kind}/${(isOld.has(resource) ? old : now).naming.nameOf(resource.id)}`
      : undefined;
  const compare = (from: YamlNode | undefined, to: YamlNode | undefined, id: ResourceId): ResourceDifference[] =>
    fieldChanges(from, to, { ...options, id });
  const found = pairUp(before, after, ...(isMoving ? [] : [exact]), implied, loose)
    .map((pair) => ({ pair, fields: compare(pair.before?.node, pair.after?.node, pair.latest.id) }))
    .filter(({ fields }) => fields.length > 0);

  const credentials = (): string[] => [
    ...(options.credentials ?? []),
    ...credentialsIn([...differing.old, ...differing.now]),
  ];
  const maskCopies = copyMask(
    found.length + head.unstable.length > 0 ? secretValues([old.manifests, now.manifests], credentials()) : [],
  );
  const changes = found.flatMap(({ pair, fields }): Change[] => {
    const isWhole = !pair.before || !pair.after;
    const id = isWhole && isMoving ? placed(pair.latest) : undefined;
    const described = describe(pair, fields, [old.naming, now.naming], maskCopies, id?.namespace);
    if (!isWhole) return described;
    const whole = wholeResource(pair.latest.node, placed(pair.latest));
    return described.map((change) => ({ ...change, ...(pair.after ? { gained: whole } : { lost: whole }) }));
  });
  const marksIn = (node: YamlNode): number => (textOf(node) ?? '').split(UNSTABLE).length - 1;
  return {
    changes: (options.siblings ? changes.flatMap(betweenSiblings) : changes).sort((a, b) =>
      compareText(a.generic.resource, b.generic.resource),
    ),
    unstable: head.unstable.flatMap(({ first, marked }) =>
      compare(first.node, marked.node, marked.id)
        .filter(({ after }) => after)
        .map(
          ({ path }) =>
            `${maskCopies(`${marked.id.kind}/${now.naming.nameOf(marked.id)}`)} ${shownPath(path, maskCopies)}`,
        ),
    ),
    isLopsided: found.some(({ fields }) =>
      fields.some((field) => field.before && field.after && marksIn(field.before) !== marksIn(field.after)),
    ),
  };
}

function wholeResource(node: YamlNode, id: ResourceId): WholeResource {
  const [labels, annotations] = ['labels', 'annotations']
    .map((key) => valueAt(node, 'metadata', key))
    .map((map) => map && valueOf(map, ({ text }) => text));
  return { id, kind: id.kind, labels, annotations };
}

function describe(
  { before: old, after: now, latest: { id } }: Paired<Resource>,
  fields: readonly ResourceDifference[],
  [oldNaming, newNaming]: readonly [Naming, Naming],
  maskCopies: CopyMask,
  namespace: string | undefined,
): Change[] {
  const naming = now ? newNaming : oldNaming;
  const masking = new Masking([old?.node, now?.node]);
  // The namespace is named where it tells resources apart, or is what changes.
  const isTelling = new Set([...oldNaming.namespaces, ...newNaming.namespaces]).size > 1;
  const resource = describeResource({
    kind: id.kind,
    namespace: namespace ?? (isTelling ? id.namespace : undefined),
    name: id.name?.replace(HASH, ''),
  });
  return fields.map((field) => {
    const keys = field.path.flatMap((segment) => (segment.type === 'key' ? segment.key : []));
    const [before, after] = [field.before, field.after].map(
      (node) => node && shownValue(node, keys, masking, maskCopies),
    );
    const generic = (value: Value | undefined, by: Naming): Value | undefined =>
      value && by.value(value, keys.at(-1) ?? '');
    return {
      resource,
      path: shownPath(field.path, maskCopies),
      before,
      after,
      kind: id.kind,
      hazard: old && hazardOf(old, now, field),
      generic: {
        resource: `${id.kind}/${naming.nameOf(id)}`,
        path: shownPath(genericPath(field.path, naming), maskCopies),
        before: generic(before, oldNaming),
        after: generic(after, newNaming),
      },
    };
  });
}

function genericPath(path: FieldPath, naming: Naming): FieldPath {
  return path.map((segment) =>
    segment.type === 'selector'
      ? { ...segment, fields: segment.fields.map(([key, text]) => [key, naming.value(text, key) as string] as const) }
      : segment,
  );
}

function betweenSiblings(change: Change): Change[] {
  const { path, before, after, generic } = change;
  const isRenaming = canonical(before) !== canonical(after) && canonical(generic.before) === canonical(generic.after);
  if (isRenaming || /^\$\.metadata\.name(space)?$/.test(path)) return [];
  return [{ ...change, resource: generic.resource, hazard: undefined }];
}

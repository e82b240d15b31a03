import { diffArrays } from 'diff';
import { sortedUnique } from '../text/order.js';
import type { FieldPath, Segment } from '../yaml/field-path.js';
import { itemsOf, type YamlList, type YamlNode } from '../yaml/node.js';
import { identifyElements } from './lists/identify.js';
import type { ListRules } from './lists/rules.js';
import type { ResourceId } from './resource-id.js';
import { canonical, fieldsOf, kubernetesValue, valueOf } from './values.js';

export interface FieldChange {
  readonly path: FieldPath;
  readonly before: YamlNode | undefined;
  readonly after: YamlNode | undefined;
}

/** Whose fields are compared, which the merge's rules may ask. */
export interface Subject {
  readonly id: ResourceId;
  readonly file: string;
  readonly rules: ListRules;
}

/** Past this many edits, elements without a key are compared by position. */
const MOST_EDITS = 500;
const UNORDERED = /^(containers|env|ports|volumes|volumeMounts|imagePullSecrets|finalizers|ownerReferences)$/;

/** The fields in which two versions of a resource differ. A new or lost map is given field by field. */
export function fieldChanges(
  before: YamlNode | undefined,
  after: YamlNode | undefined,
  subject: Subject,
  path: FieldPath = [],
): FieldChange[] {
  const present = [before, after].filter((node) => node && !(node.type === 'scalar' && kubernetesValue(node) === null));
  const isWhole = present.length < 2 && path.at(-1)?.type !== 'key';
  let inner: FieldChange[];
  if (!isWhole && present.length > 0 && present.every((node) => node!.type === 'map')) {
    const [old, now] = [before, after].map((node) =>
      node?.type === 'map' ? fieldsOf(node) : new Map<string, YamlNode>(),
    );
    inner = [...new Set([...now!.keys(), ...old!.keys()])]
      .sort()
      .flatMap((key) => fieldChanges(old!.get(key), now!.get(key), subject, [...path, { type: 'key', key }]));
  } else if (!isWhole && present.length > 0 && present.every((node) => node!.type === 'list')) {
    inner = elementChanges(itemsOf(before), itemsOf(after), subject, path);
  } else if (before?.type === 'scalar' && after?.type === 'scalar') {
    return kubernetesValue(before) === kubernetesValue(after) ? [] : [{ path, before, after }];
  } else return [{ path, before, after }];
  return inner.length > 0 || present.length === 2 ? inner : [{ path, before, after }];
}

function elementChanges(old: YamlNode[], now: YamlNode[], subject: Subject, path: FieldPath): FieldChange[] {
  const { id, file, rules } = subject;
  const identities = identifyElements([old, now], { file, kind: id.kind, path }, rules);
  const [oldKeys, newKeys] = (identities ?? []).map((all) => new Map(all.map(({ key }, index) => [key, index])));
  if (!identities || oldKeys?.size !== old.length || newKeys?.size !== now.length)
    return positionChanges(old, now, subject, path);

  const changes = sortedUnique([...newKeys.keys(), ...oldKeys.keys()]).flatMap((key) => {
    const [from, to] = [oldKeys.get(key) ?? -1, newKeys.get(key) ?? -1];
    const { selector } = identities[1]![to] ?? identities[0]![from]!;
    const segment: Segment = selector ?? { type: 'index', index: to === -1 ? from : to };
    return fieldChanges(old[from], now[to], subject, [...path, segment]);
  });
  const [oldOrder, newOrder] = identities.map((all) => all.filter(({ key }) => oldKeys.has(key) && newKeys.has(key)));
  if (oldOrder!.every(({ key }, index) => key === newOrder![index]!.key) || !isOrdered(id, path, now)) return changes;
  const [before, after] = identities.map((all) =>
    listOf(all.map(({ key, selector }) => selector?.fields.map(([, value]) => value).join('/') ?? key)),
  );
  return [{ path, before, after }, ...changes];
}

/** Whether a new order means something. In a custom resource it may, as among the routes of a mesh. */
function isOrdered({ group }: ResourceId, path: FieldPath, elements: readonly YamlNode[]): boolean {
  const last = path.at(-1);
  const key = last?.type === 'key' ? last.key : '';
  if (key === 'env') return elements.some((element) => canonical(valueOf(element)).includes('$('));
  return key === 'initContainers' || (isCustomGroup(group) && !UNORDERED.test(key));
}

export function isCustomGroup(group: string): boolean {
  return group.includes('.') && (!group.endsWith('.k8s.io') || group.startsWith('gateway.'));
}

function listOf(texts: readonly string[]): YamlList {
  const blank = { start: 0, end: 0, propsStart: 0, anchor: undefined, tag: undefined };
  const items = texts.map((text): YamlNode => ({ ...blank, type: 'scalar', style: 'double', text }));
  return { ...blank, type: 'list', flow: true, dashes: [], items };
}

/** Equal elements are lined up first, so that one insertion is one change. */
function positionChanges(old: YamlNode[], now: YamlNode[], subject: Subject, path: FieldPath): FieldChange[] {
  const [a, b] = [old, now].map((nodes) => nodes.map((node) => canonical(valueOf(node))));
  const runs = diffArrays(a!, b!, { maxEditLength: MOST_EDITS }) ?? [
    { removed: true, added: false, count: old.length },
    { removed: false, added: true, count: now.length },
  ];
  const changes: FieldChange[][] = [];
  let [from, to, lost, gained] = [0, 0, 0, 0];
  for (const { added, removed, count } of [...runs, { added: false, removed: false, count: 0 }]) {
    if (removed) lost += count;
    if (added) gained += count;
    if (added || removed) continue;
    for (let step = 0; step < Math.max(lost, gained); step++) {
      const [before, after] = [step < lost ? old[from + step] : undefined, step < gained ? now[to + step] : undefined];
      changes.push(
        fieldChanges(before, after, subject, [...path, { type: 'index', index: (after ? to : from) + step }]),
      );
    }
    [from, to, lost, gained] = [from + lost + count, to + gained + count, 0, 0];
  }
  return changes.flat();
}

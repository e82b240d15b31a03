import { diffArrays } from 'diff';
import { compareText } from '../text/order.js';
import { type Child, type Difference, differences, type NodePair, type Pairing } from '../yaml/differences.js';
import { type FieldPath, lastKey } from '../yaml/field-path.js';
import { itemsOf, stringNode, type YamlNode } from '../yaml/node.js';
import { isUnordered } from './lists/known-keys.js';
import type { ListRules } from './lists/rules.js';
import { asChild, isReordered, type Member, membersOf } from './members.js';
import type { ResourceId } from './resource-id.js';
import { canonical, kubernetesValue, valueOf } from './values.js';

export type ResourceDifference = Pick<Difference, 'path' | 'before' | 'after'>;

/** The resource that is compared, and the rules that give its lists their keys. */
interface Subject {
  readonly id: ResourceId;
  readonly file: string;
  readonly rules: ListRules;
}

/** Past this many edits, elements without a key are compared by position. */
const MOST_EDITS = 500;

/** The fields in which two versions of a resource differ for Kubernetes. A new or lost map is given field by field. */
export function fieldChanges(
  before: YamlNode | undefined,
  after: YamlNode | undefined,
  subject: Subject,
): ResourceDifference[] {
  return differences(before, after, {
    sameScalar: (a, b) => kubernetesValue(a) === kubernetesValue(b),
    pair: (collections, path) => pairMembers(collections, path, subject),
    expand: 'fields',
  });
}

function pairMembers({ before, after }: NodePair, path: FieldPath, { id, file, rules }: Subject): Pairing {
  const members = membersOf([before, after], { file, kind: id.kind, path }, rules);
  if (!members || new Set(members.map(({ key }) => key)).size < members.length)
    return { children: pairByContent(itemsOf(before), itemsOf(after)) };
  const children = members.sort((a, b) => compareText(a.key, b.key)).map(asChild);
  if (!isReordered(members) || !isOrdered(id, path, itemsOf(after))) return { children };
  return { children, own: { before: orderOf(members, 0), after: orderOf(members, 1) } };
}

/** Whether a new order means something. In a custom resource it may, as among the routes of a mesh. */
function isOrdered({ group }: ResourceId, path: FieldPath, elements: readonly YamlNode[]): boolean {
  if (lastKey(path) === 'env') return elements.some((element) => canonical(valueOf(element)).includes('$('));
  return lastKey(path) === 'initContainers' || (isCustomGroup(group) && !isUnordered(path));
}

export function isCustomGroup(group: string): boolean {
  return group.includes('.') && (!group.endsWith('.k8s.io') || group.startsWith('gateway.'));
}

/** The names of a list's elements, in the order of one version. */
function orderOf(members: readonly Member[], version: number): YamlNode {
  const items: YamlNode[] = [];
  for (const { key, segment, positions } of members) {
    const [position, fields] = [positions[version], segment.type === 'selector' ? segment.fields : undefined];
    if (position !== undefined) items[position] = stringNode(fields?.map(([, value]) => value).join('/') ?? key);
  }
  return { ...stringNode(''), type: 'list', flow: true, dashes: [], items };
}

/** Equal elements are lined up first, so that one insertion is one change. */
function pairByContent(old: YamlNode[], now: YamlNode[]): Child[] {
  const contents = (nodes: YamlNode[]): string[] => nodes.map((node) => canonical(valueOf(node)));
  const runs = diffArrays(contents(old), contents(now), { maxEditLength: MOST_EDITS }) ?? [
    { removed: true, added: false, count: old.length },
    { removed: false, added: true, count: now.length },
  ];
  const children: Child[] = [];
  let [from, to, lost, gained] = [0, 0, 0, 0];
  for (const { added, removed, count } of [...runs, { added: false, removed: false, count: 0 }]) {
    if (removed) lost += count;
    if (added) gained += count;
    if (added || removed) continue;
    for (let step = 0; step < Math.max(lost, gained); step++) {
      const [before, after] = [step < lost ? old[from + step] : undefined, step < gained ? now[to + step] : undefined];
      children.push({ segment: { type: 'index', index: (after ? to : from) + step }, before, after });
    }
    [from, to, lost, gained] = [from + lost + count, to + gained + count, 0, 0];
  }
  return children;
}

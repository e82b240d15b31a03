import { resourcesOf, partitionDocuments } from '../kubernetes/manifests.js';
import { resourceId } from '../kubernetes/resource-id.js';
import type { Resource } from '../kubernetes/resources.js';
import { canonical, valueOf } from '../kubernetes/values.js';
import { pairUp } from '../text/pairing.js';
import { dealias, stringNode, textOf, type YamlNode } from '../yaml/node.js';

/** Stands for what differs between two renders of one commit. */
export const UNSTABLE = '<unstable>';

/** No timestamp, UUID or Base64 text is cut by these. */
const SEPARATORS = /([\s"',;@?&|()[\]{}]|=(?=\w)|(?<!\d):|:(?!\d))/;
/** Random text may hold separators and line breaks of its own, so a run of marks is one, however it was cut. */
const RUN = new RegExp(`${UNSTABLE}(?:[^\\w<]*${UNSTABLE})+`, 'g');

export interface MarkedRender {
  /** The documents that were the same in both renders. */
  readonly documents: readonly string[];
  /** The other resources, as they were first rendered and with their unstable parts marked. */
  readonly unstable: readonly { readonly first: Resource; readonly marked: Resource }[];
}

/** Compares two renders of one commit. Only the words that differ are marked, so an edit beside them still shows. */
export function markUnstable(first: readonly string[], second: readonly string[] | undefined): MarkedRender {
  if (!second) return { documents: first, unstable: [] };
  const { same, old, now } = partitionDocuments(first, second);
  const pairs = pairUp(
    resourcesOf(old),
    resourcesOf(now),
    ({ id }) => canonical(id),
    ({ id }) => id.kind,
  );
  const unstable = pairs.flatMap(({ before, after }) => {
    if (!before) return [];
    const node = after ? mark(before.node, after.node) : before.node;
    return { first: before, marked: { id: resourceId(node) ?? before.id, node } };
  });
  return { documents: same, unstable };
}

function mark(written: YamlNode, other: YamlNode = written): YamlNode {
  const [a, b] = [dealias(written) ?? written, dealias(other) ?? other];
  if (a.type === 'map' && b.type === 'map' && a.pairs.length === b.pairs.length) {
    if (a.pairs.every(({ key }, index) => textOf(key) === textOf(b.pairs[index]?.key)))
      return { ...a, pairs: a.pairs.map((pair, at) => ({ ...pair, value: mark(pair.value, b.pairs[at]?.value) })) };
  } else if (a.type === 'list' && b.type === 'list' && a.items.length === b.items.length) {
    return { ...a, items: a.items.map((item, index) => mark(item, b.items[index])) };
  }
  if (canonical(valueOf(a)) === canonical(valueOf(b))) return a;
  return stringNode(a.type === 'scalar' && b.type === 'scalar' ? markLines(a.text, b.text) : UNSTABLE);
}

function markLines(first: string, second: string): string {
  const [a, b] = [first.split('\n'), second.split('\n')];
  const lines =
    a.length === b.length ? a.map((line, index) => markWords(line, b[index] ?? '')) : [markWords(first, second)];
  return lines.join('\n').replace(RUN, UNSTABLE);
}

/** Where the texts are cut differently, all between their common start and end is one mark. */
function markWords(first: string, second: string): string {
  // Words are at the even places, and what parts them at the odd ones.
  const [a, b] = [first.split(SEPARATORS), second.split(SEPARATORS)];
  if (a.length === b.length && a.every((part, index) => index % 2 === 0 || part === b[index]))
    return a.map((word, index) => (word === b[index] ? word : UNSTABLE)).join('');
  const most = Math.min(a.length, b.length) - 1;
  let [start, end] = [0, 0];
  while (start < most && [start, start + 1].every((index) => a[index] === b[index])) start += 2;
  while (start + end < most && [-end - 1, -end - 2].every((index) => a.at(index) === b.at(index))) end += 2;
  return [...a.slice(0, start), UNSTABLE, ...a.slice(a.length - end)].join('');
}

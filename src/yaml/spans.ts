import { countBefore } from '../text/order.js';
import type { Span, YamlNode } from './node.js';

/** The nodes that are written at or around a span, keys too, each before those inside it. The rest are not looked at. */
export function nodesOver(node: YamlNode, span: Span): YamlNode[] {
  if (node.end < span.start || node.start > span.end) return [];
  const near = <Member>(members: readonly Member[], spanOf: (member: Member) => Span): Member[] =>
    members.slice(
      countBefore(members, (member) => spanOf(member).end < span.start),
      countBefore(members, (member) => spanOf(member).start <= span.end),
    );
  const inner =
    node.type === 'map'
      ? near(node.pairs, ({ start, value }) => ({ start, end: value.end })).flatMap(({ key, value }) => [key, value])
      : near(node.type === 'list' ? node.items : [], (item) => item);
  return [node, ...inner.flatMap((each) => nodesOver(each, span))];
}

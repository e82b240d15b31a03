import { countBefore } from '../text/order.js';
import type { Span, YamlNode } from './node.js';

/** The nodes that are written at or around a span, keys too, each before those inside it. The rest are not looked at. */
export function nodesOver(root: YamlNode, { start, end }: Span): YamlNode[] {
  const found: YamlNode[] = [];
  const visit = (node: YamlNode): void => {
    if (node.end < start || node.start > end) return;
    found.push(node);
    if (node.type === 'list') {
      const { items } = node;
      const from = countBefore(items, (item) => item.end < start);
      for (let at = from, item; (item = items[at]) && item.start <= end; at++) visit(item);
    } else if (node.type === 'map') {
      const { pairs } = node;
      const from = countBefore(pairs, ({ value }) => value.end < start);
      for (let at = from, pair; (pair = pairs[at]) && pair.start <= end; at++) {
        visit(pair.key);
        visit(pair.value);
      }
    }
  };
  visit(root);
  return found;
}

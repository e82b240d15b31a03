import { countBefore } from '../text/order.js';
import type { YamlAlias, YamlNode } from './node.js';

/** The anchors and aliases of a document, as its parts are read. */
export class Anchors {
  private readonly nodes: YamlNode[] = [];

  get size(): number {
    return this.nodes.length;
  }

  note<Node extends YamlNode>(node: Node): Node {
    if (node.anchor !== undefined || node.type === 'alias') this.nodes.push(node);
    return node;
  }

  /** Drops what was noted from `offset` on, before that text is read again. */
  forgetFrom(offset: number): void {
    this.nodes.length = countBefore(this.nodes, ({ start }) => start < offset);
  }

  /** Leads each alias to the last anchor of its name before it, if there is one, and gives them in order. */
  link(): YamlAlias[] {
    const named = new Map<string | undefined, YamlNode>();
    const aliases: YamlAlias[] = [];
    for (const node of this.nodes.sort((a, b) => a.propsStart - b.propsStart)) {
      if (node.type === 'alias') aliases.push(Object.assign(node, { target: named.get(node.name) }));
      else named.set(node.anchor, node);
    }
    return aliases;
  }
}

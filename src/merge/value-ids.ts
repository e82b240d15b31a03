import { scalarFingerprint } from '../yaml/equality.js';
import type { YamlNode } from '../yaml/node.js';

/**
 * Gives equal values equal numbers, so that the merge compares whole subtrees in constant time. Unlike `fingerprint`,
 * it keeps anchors, aliases and repeated keys as they are written, since the merge has to preserve them.
 */
export class ValueIds {
  private readonly numbers = new Map<string, number>();
  private readonly contents = new Map<YamlNode, number>();

  /** A node with its anchor. */
  of(node: YamlNode): number {
    return this.anchored(node.anchor, this.content(node));
  }

  /** A node without its own anchor. */
  content(node: YamlNode): number {
    if (node.type === 'scalar') return this.number(scalarFingerprint(node));
    if (node.type === 'alias') return this.number(`*${node.name}`);
    let content = this.contents.get(node);
    if (content === undefined) {
      const members =
        node.type === 'list'
          ? node.items.map((item) => ({ value: this.of(item) }))
          : node.pairs.map(({ key, value }) => ({ key, value: this.of(value) }));
      this.contents.set(node, (content = this.collection(node, members)));
    }
    return content;
  }

  anchored(anchor: string | undefined, content: number): number {
    return anchor === undefined ? content : this.number(`&${anchor} ${content}`);
  }

  /** A map or a list like `node`, with other members. Those of a repeated key keep their order, as the last wins. */
  collection(node: YamlNode, members: readonly { key?: YamlNode | undefined; value: number }[]): number {
    const spelled = members
      .map(({ key, value }) => [key ? this.key(key) : 0, value] as const)
      .sort((a, b) => a[0] - b[0]);
    return this.number(`${node.type} ${node.tag ?? ''} ${spelled.join(' ')}`);
  }

  /** `80` and `"80"` are one key, since most readers turn keys into strings. */
  key(node: YamlNode): number {
    return node.type === 'scalar' ? this.number(`key ${node.text}`) : this.content(node);
  }

  private number(spelling: string): number {
    let number = this.numbers.get(spelling);
    if (number === undefined) this.numbers.set(spelling, (number = this.numbers.size + 1));
    return number;
  }
}

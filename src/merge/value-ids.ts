import { asUnbuilt } from '../yaml/deferred.js';
import { scalarFingerprint } from '../yaml/equality.js';
import type { Collection, YamlNode } from '../yaml/node.js';

/**
 * Gives equal values equal numbers, so that the merge compares whole subtrees in constant time. Unlike `fingerprint`,
 * it keeps anchors, aliases and repeated keys as they are written, since the merge has to preserve them.
 */
export class ValueIds {
  private readonly contents = new Map<YamlNode, number>();
  private readonly parts = new Map<string, number>();

  constructor(private readonly numbers = new Map<string, number>()) {}

  /** A node with its anchor. */
  of(node: YamlNode): number {
    return this.anchored(node.anchor, this.content(node));
  }

  /** A node without its own anchor. */
  content(node: YamlNode): number {
    if (node.type === 'scalar') return this.number(scalarFingerprint(node));
    if (node.type === 'alias') return this.number(`*${node.name}`);
    let content = this.contents.get(node);
    if (content === undefined) this.contents.set(node, (content = this.byText(node) ?? this.byMembers(node)));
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

  /** Most parts of a large document have the same text in every version, so each is built once and let go. */
  private byText(node: Collection): number | undefined {
    const part = asUnbuilt(node);
    if (!part) return undefined;
    const spelling = `${part.column} ${part.text}`;
    const content = this.parts.get(spelling) ?? new ValueIds(this.numbers).byMembers(part.build());
    this.parts.set(spelling, content);
    return content;
  }

  private byMembers(node: Collection): number {
    const members =
      node.type === 'list'
        ? node.items.map((item) => ({ value: this.of(item) }))
        : node.pairs.map(({ key, value }) => ({ key, value: this.of(value) }));
    return this.collection(node, members);
  }

  private number(spelling: string): number {
    let number = this.numbers.get(spelling);
    if (number === undefined) this.numbers.set(spelling, (number = this.numbers.size + 1));
    return number;
  }
}

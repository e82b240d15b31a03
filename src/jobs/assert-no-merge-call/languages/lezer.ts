import type { Parser, SyntaxNode } from '@lezer/common';
import { NOTHING, opaque, type Reading, type Site, sum, type Syntax } from '../model/syntax.js';

/** A node of a Lezer tree, without the comments among its children. */
export class Node {
  private cached: Node[] | undefined;

  constructor(
    private readonly node: SyntaxNode,
    readonly source: string,
  ) {}

  get type(): string {
    return this.node.name;
  }

  get text(): string {
    return this.source.slice(this.node.from, this.node.to);
  }

  get site(): Site {
    return { start: this.node.from, end: this.node.to };
  }

  get children(): Node[] {
    if (this.cached) return this.cached;
    this.cached = [];
    for (let child = this.node.firstChild; child; child = child.nextSibling) {
      if (!child.name.endsWith('Comment')) this.cached.push(new Node(child, this.source));
    }
    return this.cached;
  }

  /** The children that are neither punctuation, operators nor keywords. */
  get parts(): Node[] {
    return this.children.filter(({ type }) => /^[A-Z]/.test(type) && !type.endsWith('Op'));
  }

  child(...types: string[]): Node | undefined {
    return this.children.find(({ type }) => types.includes(type));
  }

  all(...types: string[]): Node[] {
    return this.children.filter(({ type }) => types.includes(type));
  }

  /** The children in groups, split where one has the text `separator`. */
  split(separator: string): Node[][] {
    const groups: Node[][] = [[]];
    for (const child of this.children) {
      if (child.site.end - child.site.start === separator.length && child.text === separator) groups.push([]);
      else if (!/^[()[\]{}]$/.test(child.type)) groups.at(-1)!.push(child);
    }
    return groups.filter((group) => group.length > 0);
  }
}

export type Lower = (node: Node | undefined) => Syntax;

/**
 * Lezer reads on after an error, so the program is there even when there is a fault. `mended` is what the grammar is
 * given: the source, with forms that it lacks replaced by others of the same length.
 */
export function readTree(parser: Parser, source: string, lower: Lower, mended = source): Reading {
  const tree = parser.parse(mended);
  let fault: number | undefined;
  for (const cursor = tree.cursor(); fault === undefined && cursor.next();)
    if (cursor.type.isError) fault = cursor.from;
  return { program: lower(new Node(tree.topNode, source)), fault };
}

/** `a + b`, or else the operands for their calls alone. */
export function lowerBinary(node: Node, lower: Lower): Syntax {
  const operands = node.parts.map(lower);
  return node.children[1]?.text === '+' ? sum(...operands) : opaque(operands);
}

/** A node that says nothing about values. */
export const lowerOther = (node: Node, lower: Lower): Syntax =>
  node.parts.length > 0 ? opaque(node.parts.map(lower)) : NOTHING;

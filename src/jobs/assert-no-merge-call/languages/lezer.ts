import type { Parser, SyntaxNode } from '@lezer/common';
import {
  assign,
  block,
  member,
  NOTHING,
  opaque,
  optional,
  type ParseResult,
  type Site,
  sum,
  type Syntax,
} from '../model/syntax.js';

export type NodeGroup = readonly [Node, ...Node[]];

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
  split(separator: string): NodeGroup[] {
    const groups: NodeGroup[] = [];
    let group: [Node, ...Node[]] | undefined;
    for (const child of this.children) {
      if (child.site.end - child.site.start === separator.length && child.text === separator) group = undefined;
      else if (/^[()[\]{}]$/.test(child.type)) continue;
      else if (group) group.push(child);
      else groups.push((group = [child]));
    }
    return groups;
  }
}

/** Translates a node of one language's tree into the shared `Syntax`. */
export type Lower = (node: Node | undefined) => Syntax;

/**
 * Lezer reads on after an error, so the program is there even when there is one. `patched` is what the grammar is
 * given: the source, with forms that it lacks replaced by others of the same length.
 */
export function readTree(parser: Parser, source: string, lower: Lower, patched = source): ParseResult {
  const tree = parser.parse(patched);
  let parseErrorAt: number | undefined;
  for (const cursor = tree.cursor(); parseErrorAt === undefined && cursor.next();)
    if (cursor.type.isError) parseErrorAt = cursor.from;
  return { program: lower(new Node(tree.topNode, source)), parseErrorAt };
}

/** `a + b`, or else the operands for their calls alone. */
export function lowerBinary(node: Node, lower: Lower): Syntax {
  const operands = node.parts.map(lower);
  return node.children[1]?.text === '+' ? sum(...operands) : opaque(operands);
}

/** `a = b` or `a += b`. */
export function lowerAssignment({ parts, children, site }: Node, lower: Lower): Syntax {
  return assign(lower(parts[0]), children[1]?.text === '+=' ? sum(...parts.map(lower)) : lower(parts[1]), site);
}

/** `a.b`. */
export const lowerField = ({ children }: Node, lower: Lower): Syntax =>
  member(lower(children[0]), children.at(-1)?.text ?? '');

/** An `if`, whose branches are the parts of the type `branchType`. */
export const lowerIf = ({ parts }: Node, lower: Lower, branchType: string): Syntax =>
  block(parts.map((part) => (part.type === branchType ? optional([lower(part)]) : lower(part))));

/** Any other node: its parts are searched for calls, and its value is unknown. */
export const lowerOther = (node: Node, lower: Lower): Syntax =>
  node.parts.length > 0 ? opaque(node.parts.map(lower)) : NOTHING;

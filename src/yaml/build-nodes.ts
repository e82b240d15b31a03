import { type CST, isAlias, isMap, isScalar, type Pair, type ParsedNode, type YAMLSeq } from 'yaml';
import type { Anchors } from './anchors.js';
import type { ScalarStyle, YamlAlias, YamlNode, YamlPair, YamlScalar } from './node.js';

const STYLES: Readonly<Record<string, ScalarStyle>> = {
  PLAIN: 'plain',
  QUOTE_SINGLE: 'single',
  QUOTE_DOUBLE: 'double',
  BLOCK_LITERAL: 'literal',
  BLOCK_FOLDED: 'folded',
};

type Mutable<T> = { -readonly [K in keyof T]: T[K] };
type ParsedPair = Pair<ParsedNode | null, ParsedNode | null>;
type Lead = readonly CST.SourceToken[];

/** Converts the library's tree into light nodes with exact spans, so that the library's own can be freed. */
export function buildNodes(
  contents: ParsedNode | null,
  tokens: readonly CST.Token[],
  anchors: Anchors,
): YamlNode | undefined {
  const builder = new NodeBuilder(anchors);
  const lead = tokens.find((token) => token.type === 'document')?.start ?? [];
  const root = contents ? builder.node(contents, lead) : undefined;
  const empty = root?.type === 'scalar' && root.propsStart === root.end;
  return empty ? undefined : root;
}

class NodeBuilder {
  constructor(private readonly anchors: Anchors) {}

  /** `lead` holds the tokens between the previous node and this one: indicators, comments, its anchor and its tag. */
  node(source: ParsedNode | null, lead: Lead, fallback = 0): YamlNode {
    let anchor: string | undefined;
    let tag: string | undefined;
    let propsStart: number | undefined;
    let leadEnd: number | undefined;
    for (const token of lead) {
      if (token.type === 'space' || token.type === 'newline' || token.type === 'comment') continue;
      leadEnd = token.offset + token.source.length;
      if (token.type === 'anchor') anchor = token.source.slice(1);
      else if (token.type === 'tag') tag = token.source;
      else continue;
      propsStart ??= token.offset;
    }

    const missing = !source || (isScalar(source) && source.range[0] === source.range[1]);
    const start = missing ? (leadEnd ?? source?.range[0] ?? fallback) : source.range[0];
    const end = missing ? start : source.range[1];
    propsStart ??= start;

    if (!source || isScalar(source)) {
      const style = STYLES[source?.type ?? 'PLAIN'] ?? 'plain';
      const written = source?.source ?? '';
      const text = style === 'double' ? flatten(written) : written;
      return this.anchors.note<YamlScalar>({ type: 'scalar', start, end, propsStart, anchor, tag, style, text });
    }
    if (isAlias(source)) {
      const [name, target] = [source.source, undefined];
      return this.anchors.note<YamlAlias>({ type: 'alias', start, end, propsStart, anchor, tag, name, target });
    }
    const flow = source.flow === true;
    if (isMap(source)) {
      const pairs: YamlPair[] = [];
      const map = this.anchors.note({ type: 'map' as const, start, end, propsStart, anchor, tag, flow, pairs });
      for (const pair of source.items) pairs.push(this.pair(pair, start));
      // The one pair of `[a: 1]` is a map without braces, and without a token of its own.
      return flow && source.srcToken ? map : fit(map, pairs[0]?.start, pairs.at(-1)?.value.end);
    }
    const [items, dashes]: [YamlNode[], number[]] = [[], []];
    const list = this.anchors.note({ type: 'list' as const, start, end, propsStart, anchor, tag, flow, items, dashes });
    this.fill(source, items, dashes);
    return flow ? list : fit(list, dashes[0], items.at(-1)?.end);
  }

  private pair(pair: ParsedPair, fallback: number): YamlPair {
    const lead = (pair.srcToken?.start ?? []).filter((token) => token.type !== 'comma');
    const separator = pair.srcToken?.sep ?? [];
    const colon = separator.find((token) => token.type === 'map-value-ind')?.offset;
    const key = this.node(pair.key, lead, colon ?? fallback);
    const value = this.node(pair.value, separator, key.end);
    const start = lead.find((token) => token.type === 'explicit-key-ind')?.offset ?? key.propsStart;
    return { key, value, start, colon };
  }

  private fill(source: YAMLSeq.Parsed, items: YamlNode[], dashes: number[]): void {
    const entries = (source.srcToken as CST.BlockSequence | CST.FlowCollection).items as CST.CollectionItem[];
    const written = entries.filter((entry) => entry.value ?? entry.sep ?? entry.start.some(startsItem));
    source.items.forEach((item, index) => {
      const entry = written[index];
      const dash = entry?.start.find((token) => token.type === 'seq-item-ind');
      if (dash) dashes.push(dash.offset);
      items.push(this.node(item, isMap(item) && !item.srcToken ? [] : (entry?.start ?? [])));
    });
  }
}

/** The library joins a double-quoted string one character at a time. V8 keeps a node for each until it is searched. */
function flatten(text: string): string {
  /^/.test(text);
  return text;
}

function startsItem({ type }: CST.SourceToken): boolean {
  return type === 'seq-item-ind' || type === 'anchor' || type === 'tag' || type === 'explicit-key-ind';
}

/** The library's ranges for collections without brackets run on over comments and line breaks. */
function fit<T extends YamlNode>(node: Mutable<T>, start = node.start, end = node.end): T {
  if (node.propsStart === node.start) node.propsStart = start;
  node.start = start;
  node.end = end;
  return node;
}

/** Offsets into the whole file's text, in UTF-16 code units. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The span of a node covers its content: the anchor and tag stand before `start`, from `propsStart` on. */
interface NodeBase extends Span {
  readonly propsStart: number;
  readonly anchor: string | undefined;
  /** As written, such as `!!str` or `!Ref`. */
  readonly tag: string | undefined;
}

export type ScalarStyle = 'plain' | 'single' | 'double' | 'literal' | 'folded';

/**
 * A missing value (`key:`) is a plain scalar with an empty span, just after the indicator, anchor or tag. A block
 * scalar's span runs from its header to the end of its last line, line break included.
 */
export interface YamlScalar extends NodeBase {
  readonly type: 'scalar';
  readonly style: ScalarStyle;
  /** The content after unquoting and folding, before any typing: `8` and `"8"` both give "8". */
  readonly text: string;
}

export interface YamlPair {
  readonly key: YamlNode;
  readonly value: YamlNode;
  /** Where the entry starts: at its `?`, or else at the key's anchor, tag or content. */
  readonly start: number;
  /** The offset of the `:`. Undefined for a lone key, as in `{a}` or `? a`. */
  readonly colon: number | undefined;
}

/** Repeated keys are all kept. A block collection ends where its last value does, before any comment. */
export interface YamlMap extends NodeBase {
  readonly type: 'map';
  readonly flow: boolean;
  readonly pairs: readonly YamlPair[];
}

export interface YamlList extends NodeBase {
  readonly type: 'list';
  readonly flow: boolean;
  readonly items: readonly YamlNode[];
  /** The offset of each item's `-`. Empty for a flow list. */
  readonly dashes: readonly number[];
}

export type Collection = YamlMap | YamlList;

export interface YamlAlias extends NodeBase {
  readonly type: 'alias';
  readonly name: string;
  /** The anchored node. It may contain this alias, so a walk that follows targets must guard against cycles. */
  readonly target: YamlNode | undefined;
}

export type YamlNode = YamlScalar | YamlMap | YamlList | YamlAlias;

export interface YamlProblem {
  /** `limit` is a refusal to read on; `syntax` means that the text is not YAML. */
  readonly kind: 'syntax' | 'limit';
  /** Never quotes the file, which may hold a secret. */
  readonly message: string;
  readonly offset: number;
}

export interface YamlDocument extends Span {
  /** Undefined when the document is empty or has a problem. */
  readonly root: YamlNode | undefined;
  readonly aliases: readonly YamlAlias[];
  readonly problem: YamlProblem | undefined;
}

/** The node itself or, for an alias, the node that it names. */
export function dealias(node: YamlNode | undefined): YamlNode | undefined {
  return node?.type === 'alias' ? node.target : node;
}

export function textOf(node: YamlNode | undefined): string | undefined {
  const resolved = dealias(node);
  return resolved?.type === 'scalar' ? resolved.text : undefined;
}

export function isMergeKey(key: YamlNode): boolean {
  return key.type === 'scalar' && key.style === 'plain' && key.text === '<<';
}

/** The value that a reader finds under `keys`: aliases and merge keys are followed, and a repeated key's last wins. */
export function valueAt(node: YamlNode | undefined, ...keys: string[]): YamlNode | undefined {
  return keys.reduce((current, key) => dealias(lookUp(current, key)), dealias(node));
}

/** The elements of a list, aliases followed. Anything else has none. */
export function itemsOf(node: YamlNode | undefined): YamlNode[] {
  const list = dealias(node);
  return list?.type === 'list' ? list.items.map(dealias).filter((item) => item !== undefined) : [];
}

/** The entries of a map as `valueAt` finds them. Anything else has none. */
export function entriesOf(node: YamlNode | undefined): Map<string, YamlNode> {
  const strongestFirst = new Set<YamlMap>();
  for (const pending = [dealias(node)]; pending.length > 0;) {
    const map = pending.pop();
    if (map?.type !== 'map' || strongestFirst.has(map)) continue;
    strongestFirst.add(map);
    for (const source of mergedMaps(map).reverse()) pending.push(source);
  }
  const entries = new Map<string, YamlNode>();
  for (const { pairs } of [...strongestFirst].reverse())
    for (const { key, value } of pairs) if (!isMergeKey(key)) entries.set(textOf(key) ?? '', dealias(value) ?? value);
  return entries;
}

/** A string that stands in no file. */
export function stringNode(text: string): YamlScalar {
  return { type: 'scalar', style: 'double', text, start: 0, end: 0, propsStart: 0, anchor: undefined, tag: undefined };
}

function lookUp(node: YamlNode | undefined, key: string): YamlNode | undefined {
  if (node?.type !== 'map') return undefined;
  const found = node.pairs.findLast((pair) => textOf(pair.key) === key);
  if (found || !hasMergeKey(node)) return found?.value;
  const pending: (YamlNode | undefined)[] = [node];
  let seen: Set<YamlNode> | undefined;
  while (pending.length > 0) {
    const map = pending.pop();
    if (map?.type !== 'map' || seen?.has(map)) continue;
    const own = map.pairs.findLast((pair) => textOf(pair.key) === key);
    if (own) return own.value;
    (seen ??= new Set()).add(map);
    for (const source of mergedMaps(map).reverse()) pending.push(source);
  }
  return undefined;
}

function hasMergeKey({ pairs }: YamlMap): boolean {
  return pairs.some(({ key }) => isMergeKey(key));
}

/** The maps that `<<` brings into `map`, the strongest first. */
export function mergedMaps(map: YamlMap): YamlMap[] {
  if (!hasMergeKey(map)) return [];
  return map.pairs
    .filter((pair) => isMergeKey(pair.key))
    .flatMap(({ value }) => (dealias(value)?.type === 'list' ? itemsOf(value) : [dealias(value)]))
    .filter((source) => source?.type === 'map');
}

/** Visits `node` and all that is written inside it, keys too. Aliases are not followed. */
export function walk(node: YamlNode, visit: (node: YamlNode) => void): void {
  visit(node);
  if (node.type === 'list') for (const item of node.items) walk(item, visit);
  if (node.type !== 'map') return;
  for (const { key, value } of node.pairs) {
    walk(key, visit);
    walk(value, visit);
  }
}

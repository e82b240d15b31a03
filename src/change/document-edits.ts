import { append } from '../text/multimap.js';
import { formatFieldPath } from '../yaml/field-path.js';
import { type Fragment, nodeOf } from '../yaml/insert.js';
import { sortedPlaces } from '../yaml/layout.js';
import { type Literal, stringLiteral } from '../yaml/literal.js';
import { itemsOf, textOf, type YamlNode } from '../yaml/node.js';
import { collectionOf, type Entry } from '../yaml/reshape.js';
import { applySplices } from '../yaml/splice.js';
import { checkNotShared, checkRemovable } from './anchors.js';
import { type Field, type Position, syntaxIn } from './field.js';
import { NewKeys } from './new-keys.js';
import { asRefusal, Refusal } from './refusal.js';
import { type Assignment, type Rewrite, rewriteDocument } from './rewrite.js';
import type { Subject } from './source.js';

interface Shape {
  readonly position: Position;
  readonly removed: Set<number>;
  readonly keys: NewKeys;
  readonly elements: Map<number, Entry[]>;
}

/** Collects the edits to one document, which all address it as it was. Each method throws `Refusal`. */
export class DocumentEdits {
  private readonly assignments: Assignment[] = [];
  private readonly shapes = new Map<YamlNode, Shape>();
  private readonly strings = new Map<YamlNode, { site: Field; edits: DocumentEdits }>();
  /** The nodes that are set or removed, and those with an edit somewhere inside. */
  private readonly taken = new Set<YamlNode>();
  private readonly entered = new Set<YamlNode>();
  private readonly checks = new Map<YamlNode, (edited: YamlNode) => void>();
  private text: string | undefined;

  constructor(
    readonly subject: Subject,
    /** `last` puts a new key at the end even among sorted ones. */
    private readonly newKeys: 'in-order' | 'last' = 'in-order',
  ) {}

  get isEmpty(): boolean {
    const inner = [...this.strings.values()];
    return this.assignments.length + this.shapes.size === 0 && inner.every(({ edits }) => edits.isEmpty);
  }

  /** Whether the node is set or removed. */
  has(node: YamlNode): boolean {
    return this.taken.has(node);
  }

  /** Without a value, the field stays as it is, but no other edit may have it. */
  set(site: Field, value: Literal | undefined): void {
    this.take(site);
    if (value) this.assignments.push({ site, value });
  }

  /** Adds the key that `keys` lead to from a map, and the maps on the way. */
  add(holder: Position, keys: readonly string[], value: Fragment): void {
    this.shapeOf(holder, 'map').keys.add(keys, value, (taken) => this.twice(holder, taken));
  }

  /** Without `before`, at the end. */
  insert(list: Position, value: Fragment, before?: number): void {
    const end = list.node.type === 'list' ? list.node.items.length : 0;
    append(this.shapeOf(list, 'list').elements, before ?? end, { value });
  }

  remove(position: Position): void {
    const { parent, pair, pointer } = position;
    if (parent?.node.type !== 'map' && parent?.node.type !== 'list')
      throw this.noPlace(position, 'is a whole document');
    checkRemovable(this.subject, position);
    const { removed } = this.shapeOf(parent, parent.node.type);
    this.take(position);
    removed.add(parent.node.type === 'map' && pair ? parent.node.pairs.indexOf(pair) : Number(pointer.at(-1)));
  }

  /** The edits to the document that a string holds. `open` is asked only the first time. */
  inside(site: Field, open: () => Subject | undefined): DocumentEdits | undefined {
    const known = this.strings.get(site.node);
    const subject = known ? undefined : open();
    if (!subject) return known?.edits;
    this.enter(site);
    const edits = new DocumentEdits(subject);
    this.strings.set(site.node, { site, edits });
    return edits;
  }

  /** Has `rewrite` check a collection as all edits leave it. One check is kept for each. */
  expect({ node, entryStart }: Position, check: (edited: YamlNode) => void): void {
    this.checks.set(node, (edited) => {
      try {
        check(edited);
      } catch (error) {
        throw asRefusal(error).at(this.subject.source.placeAt(entryStart));
      }
    });
  }

  /** The whole text once edited. For when all edits are in. */
  editedText(): string {
    return (this.text ??= applySplices(this.subject.source.text, this.rewrite().splices));
  }

  /** All edits at once, proved by one parse. */
  rewrite(): Rewrite {
    const { source, document } = this.subject;
    if (this.checks.size > 0) {
      const values = new Map<YamlNode, Literal>(this.assignments.map(({ site, value }) => [site.scalar, value]));
      for (const [node, check] of this.checks) check(this.asEdited(node, values));
    }
    const strings = [...this.strings.values()].flatMap(({ site, edits }) => {
      if (edits.isEmpty) return [];
      try {
        return { site, value: stringLiteral(edits.editedText()) };
      } catch (error) {
        throw asRefusal(error).at(source.placeAt(site.entryStart));
      }
    });
    const reshapings = [...this.shapes.values()].map((shape) => {
      const { node, pair, syntax, entryStart } = shape.position;
      const inner = node.type === 'map' || node.type === 'list' ? syntaxIn(this.subject, node) : syntax;
      const isRoot = node === document.root;
      const added = placed(shape, this.newKeys === 'in-order');
      return { node, pair, syntax, inner, entryStart, isRoot, removed: shape.removed, added };
    });
    return rewriteDocument(source, document, [...this.assignments, ...strings], reshapings);
  }

  /** The node's data once edited, with new entries last. What is edited inside a string is left out. */
  private asEdited(node: YamlNode, values: ReadonlyMap<YamlNode, Literal>): YamlNode {
    if (!this.entered.has(node)) return node;
    const [value, shape] = [values.get(node), this.shapes.get(node)];
    const stays = (_: unknown, at: number): boolean => !shape?.removed.has(at);
    const added = nodeOf(value ?? collectionOf(shape ? [...placed(shape, false).values()].flat() : []));
    if (node.type === 'list') {
      const items = node.items.filter(stays).map((item) => this.asEdited(item, values));
      return { ...node, items: [...items, ...itemsOf(added)] };
    }
    if (node.type !== 'map') return (value ?? shape) ? added : node;
    const pairs = node.pairs.filter(stays).map((pair) => ({ ...pair, value: this.asEdited(pair.value, values) }));
    return { ...node, pairs: [...pairs, ...(added.type === 'map' ? added.pairs : [])] };
  }

  private shapeOf(position: Position, type: 'map' | 'list'): Shape {
    const { node, pair } = position;
    const known = this.shapes.get(node);
    const isOther = known && (type === 'map' ? known.elements : known.keys.entries).size > 0;
    if (node.type !== type && (!pair || node.start < node.end || isOther))
      throw this.noPlace(position, `is a ${node.type}, not a ${type}`);
    if (known) return known;
    checkNotShared(this.subject, position);
    this.enter(position);
    const shape = { position, removed: new Set<number>(), keys: new NewKeys(), elements: new Map() };
    this.shapes.set(node, shape);
    return shape;
  }

  private take(position: Position): void {
    if (this.entered.has(position.node)) throw this.twice(position);
    this.enter(position);
    this.taken.add(position.node);
  }

  private enter(position: Position): void {
    for (let at: Position | undefined = position; at; at = at.parent) {
      if (this.taken.has(at.node)) throw this.twice(at);
      this.entered.add(at.node);
    }
  }

  private twice({ path, entryStart }: Position, keys: readonly string[] = []): Refusal {
    const { source } = this.subject;
    const here = formatFieldPath([...path, ...keys.map((key) => ({ type: 'key' as const, key }))]);
    const message = `Two changes set ${here} in ${source.file}. Keep one.`;
    return new Refusal('invalid-change', message, { ...source.placeAt(entryStart), path: here });
  }

  private noPlace({ path, entryStart }: Position, problem: string): Refusal {
    const here = formatFieldPath(path);
    const place = { ...this.subject.source.placeAt(entryStart), path: here };
    return new Refusal('field-not-found', `${here} ${problem}.`, place);
  }
}

/** A new key takes the place of a removed one of its name. Any other goes last, or in order among sorted ones. */
function placed(
  { position: { node }, removed, keys: { entries: keys }, elements }: Shape,
  sorts: boolean,
): Map<number, Entry[]> {
  if (keys.size === 0) return elements;
  const pairs = node.type === 'map' ? node.pairs : [];
  const inOrder = sorts && node.type === 'map' ? sortedPlaces(node) : undefined;
  const vacant = new Map([...removed].map((at) => [textOf(pairs[at]?.key), at]));
  const added = new Map<number, Entry[]>();
  for (const [key, value] of inOrder ? [...keys].sort(([a], [b]) => (a < b ? -1 : 1)) : keys)
    append(added, vacant.get(key) ?? inOrder?.(key) ?? pairs.length, { key, value });
  return added;
}

import { countBefore } from '../text/order.js';
import { isUntouched } from '../yaml/deferred.js';
import type { Fragment } from '../yaml/insert.js';
import { indentsOf, quotesOf } from '../yaml/layout.js';
import { type Literal, literalOf, sameLiteral } from '../yaml/literal.js';
import { textOf, type YamlNode } from '../yaml/node.js';
import { type Parsed, parseLazily, type YamlDocument } from '../yaml/parse.js';
import type { Syntax } from '../yaml/quoting.js';
import { collectionOf, type Entry, keepingLastLine, reshape, type Reshaping } from '../yaml/reshape.js';
import { holds, keepsTag, type ScalarSite, setScalar } from '../yaml/set-scalar.js';
import { applySplices, offsetBefore, type Splice } from '../yaml/splice.js';
import { splitDocuments } from '../yaml/split.js';
import { Refusal } from './refusal.js';
import type { SourceFile } from './source.js';

export interface Assignment {
  readonly site: ScalarSite;
  /** From `valueOnceWritten`. */
  readonly value: Literal;
}

export interface ShapeEdit extends Reshaping {
  /** Of the collection itself. */
  readonly inner: Syntax;
  readonly entryStart: number;
}

interface Intent {
  readonly values: ReadonlyMap<YamlNode, Literal>;
  readonly shapes: ReadonlyMap<YamlNode, Reshaping>;
  /** Where all those nodes start, in order. */
  readonly starts: readonly number[];
}

export interface Rewrite {
  readonly splices: readonly Splice[];
  /** The document's new root. */
  readonly root: YamlNode;
  /** The new document, as a text of its own. */
  readonly result: Parsed;
}

/**
 * Makes the edits in one document. Throws `Refusal` unless the result, parsed again, has each new value and no
 * other difference.
 */
export function rewriteDocument(
  source: SourceFile,
  document: YamlDocument,
  assignments: readonly Assignment[],
  reshapings: readonly ShapeEdit[] = [],
): Rewrite {
  const values = new Map<YamlNode, Literal>(assignments.map(({ site, value }) => [site.scalar, value]));
  const shapes = new Map(reshapings.map((shape) => [shape.node, shape]));
  const starts = [...values.keys(), ...shapes.keys()].map(({ start }) => start).sort((a, b) => a - b);
  for (const onOneLine of [false, true]) {
    const splices = [
      ...assignments.map(({ site, value }) => setScalar(source.text, site, value, onOneLine)),
      ...shapeSplices(source.text, document.root, reshapings, onOneLine),
    ];
    const result = splicedDocument(source, document, splices);
    const root = result?.document.root;
    if (root && isAsIntended(document.root, root, { values, shapes, starts })) return { splices, root, result };
  }
  const message =
    'The value cannot be written here without changing how the rest is read. Write the field as "key: value" first.';
  throw new Refusal(
    'invalid-yaml',
    message,
    source.placeAt((assignments[0]?.site ?? reshapings[0])?.entryStart ?? document.start),
  );
}

function shapeSplices(
  text: string,
  root: YamlNode | undefined,
  shapes: readonly ShapeEdit[],
  onOneLine: boolean,
): Splice[] {
  if (!root || shapes.length === 0) return [];
  const [indents, quotes] = [indentsOf(text, root), quotesOf(root)];
  // Where two collections end on one line, the new lines of the inner one come first.
  const splices = shapes
    .toSorted((a, b) => b.node.start - a.node.start)
    .flatMap((shape) =>
      reshape(text, shape, { ...indents, syntax: shape.inner, quotes: quotesOf(shape.node) ?? quotes, onOneLine }),
    );
  return keepingLastLine(
    text,
    root,
    splices.filter(({ start, end, text }) => start < end || text !== ''),
  );
}

/** Whether a node reads as exactly this data. */
export function isWritten(value: Fragment, node: YamlNode | undefined): boolean {
  if ('type' in value) return node?.type === 'scalar' && holds(node, value);
  const entries = Array.isArray(value)
    ? value.map((item) => ({ value: item }))
    : [...value].map(([key, item]) => ({ key, value: item }));
  const found = node?.type === (Array.isArray(value) ? 'list' : 'map') ? membersOf(node) : undefined;
  return found?.length === entries.length && entries.every((entry, at) => isEntry(entry, found[at]));
}

interface Member {
  readonly key?: YamlNode;
  readonly value: YamlNode;
}

function membersOf(node: YamlNode): readonly Member[] {
  return node.type === 'map' ? node.pairs : node.type === 'list' ? node.items.map((value) => ({ value })) : [];
}

function isEntry({ key, value }: Entry, found: Member | undefined): boolean {
  return key === textOf(found?.key) && isWritten(value, found?.value);
}

/** A document parsed again with splices of its file in place. Undefined unless it is still one document. */
function splicedDocument(source: SourceFile, document: YamlDocument, splices: readonly Splice[]): Parsed | undefined {
  const ordered = splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
  if (ordered.some(({ start }, at) => start < (ordered[at - 1]?.end ?? document.start))) return undefined;
  const shifted = ordered.map(({ start, end, text }) => ({
    start: start - document.start,
    end: end - document.start,
    text,
  }));
  const text = applySplices(source.text.slice(document.start, document.end), shifted);
  const [span, extra] = splitDocuments(text);
  if (!span || extra) return undefined;
  const before = offsetBefore(shifted);
  const earlier = { root: document.root, offsetOf: (offset: number): number => document.start + before(offset) };
  return { text, document: parseLazily(text, span, earlier) };
}

function hasEdit({ start, end }: YamlNode, { starts }: Intent): boolean {
  return (starts[countBefore(starts, (each) => each < start)] ?? Infinity) <= end;
}

function isKept(own: Member, other: Member | undefined, intent: Intent): boolean {
  return (!own.key || isAsIntended(own.key, other?.key, intent)) && isAsIntended(own.value, other?.value, intent);
}

function isAsIntended(before: YamlNode | undefined, after: YamlNode | undefined, intent: Intent): boolean {
  if (!before || !after || before.anchor !== after.anchor) return false;
  if (isUntouched(before, after) && !hasEdit(before, intent)) return true;
  const value = intent.values.get(before);
  const shape = intent.shapes.get(before);
  if (value && before.type === 'scalar') {
    return (
      after.type === 'scalar' && holds(after, value) && after.tag === (keepsTag(before, value) ? before.tag : undefined)
    );
  }
  if (before.tag !== after.tag) return false;
  if (shape && before.type === 'scalar') return isWritten(collectionOf([...shape.added.values()].flat()), after);
  switch (before.type) {
    case 'scalar':
      if (after.type !== 'scalar' || before.style !== after.style) return false;
      return before.text === after.text || sameLiteral(literalOf(before), literalOf(after));
    case 'alias':
      return after.type === 'alias' && before.name === after.name;
    case 'list':
    case 'map': {
      const [old, found] = [membersOf(before), membersOf(after)];
      if (!shape)
        return (
          after.type === before.type &&
          old.length === found.length &&
          old.every((own, at) => isKept(own, found[at], intent))
        );
      let next = 0;
      const hasAdded = (at: number): boolean =>
        shape.added.get(at)?.every((entry) => isEntry(entry, found[next++])) ?? true;
      return (
        after.type === before.type &&
        old.every((own, at) => hasAdded(at) && (shape.removed.has(at) || isKept(own, found[next++], intent))) &&
        hasAdded(old.length) &&
        next === found.length
      );
    }
  }
}

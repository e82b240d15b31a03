import { type Literal, literalOf, sameLiteral } from '../yaml/literal.js';
import type { YamlNode } from '../yaml/node.js';
import { parseDocuments, type YamlDocument } from '../yaml/parse.js';
import { holds, keepsTag, type ScalarSite, setScalar } from '../yaml/set-scalar.js';
import { applySplices, type Splice } from '../yaml/splice.js';
import { Refusal } from './refusal.js';
import type { SourceFile } from './source.js';

export interface Assignment {
  readonly site: ScalarSite;
  /** From `valueOnceWritten`. */
  readonly value: Literal;
}

export interface Rewrite {
  readonly splices: readonly Splice[];
  /** The document's new root. */
  readonly root: YamlNode;
}

/**
 * Makes the assignments in one document. Throws `Refusal` unless the result, parsed again, has each new value and no
 * other difference.
 */
export function rewriteDocument(
  source: SourceFile,
  document: YamlDocument,
  assignments: readonly Assignment[],
): Rewrite {
  const values = new Map<YamlNode, Literal>(assignments.map(({ site, value }) => [site.scalar, value]));
  for (const onOneLine of [false, true]) {
    const splices = assignments.map(({ site, value }) => setScalar(source.text, site, value, onOneLine));
    const root = splicedDocument(source, document, splices);
    if (root && isAsIntended(document.root, root, values)) return { splices, root };
  }
  const message =
    'The value cannot be written here without changing how the rest is read. Write the field as "key: value" first.';
  throw new Refusal('invalid-yaml', message, source.placeAt(assignments[0]?.site.entryStart ?? document.start));
}

/** A document parsed again with splices of its file in place. Undefined unless it is still one valid document. */
export function splicedDocument(
  source: SourceFile,
  document: YamlDocument,
  splices: readonly Splice[],
): YamlNode | undefined {
  const shifted = splices.map(({ start, end, text }) => ({
    start: start - document.start,
    end: end - document.start,
    text,
  }));
  const [result, extra] = parseDocuments(applySplices(source.text.slice(document.start, document.end), shifted));
  return extra ? undefined : result?.root;
}

function isAsIntended(
  before: YamlNode | undefined,
  after: YamlNode | undefined,
  values: ReadonlyMap<YamlNode, Literal>,
): boolean {
  if (!before || !after || before.anchor !== after.anchor) return false;
  const value = values.get(before);
  if (value && before.type === 'scalar') {
    return (
      after.type === 'scalar' && holds(after, value) && after.tag === (keepsTag(before, value) ? before.tag : undefined)
    );
  }
  if (before.tag !== after.tag) return false;
  const allAsIntended = (old: readonly YamlNode[], next: readonly YamlNode[]): boolean =>
    old.length === next.length && old.every((node, index) => isAsIntended(node, next[index], values));
  switch (before.type) {
    case 'scalar':
      return (
        after.type === 'scalar' && before.style === after.style && sameLiteral(literalOf(before), literalOf(after))
      );
    case 'alias':
      return after.type === 'alias' && before.name === after.name;
    case 'list':
      return after.type === 'list' && allAsIntended(before.items, after.items);
    case 'map': {
      const parts = ({ pairs }: typeof before): YamlNode[] => pairs.flatMap(({ key, value }) => [key, value]);
      return after.type === 'map' && allAsIntended(parts(before), parts(after));
    }
  }
}

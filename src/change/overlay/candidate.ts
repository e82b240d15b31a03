import type { FieldPath } from '../../yaml/field-path.js';
import { type Literal, stringLiteral } from '../../yaml/literal.js';
import type { YamlNode } from '../../yaml/node.js';
import { valueOnceWritten } from '../../yaml/set-scalar.js';
import { applySplices } from '../../yaml/splice.js';
import { type Field, findField } from '../field.js';
import { rewriteDocument } from '../rewrite.js';
import { Source, type Subject } from '../source.js';
import { subjectsIn } from './overlay.js';

/** One way to reach a goal, by changing one file. Only a build shows whether it does. */
export interface Revision {
  readonly file: string;
  readonly line: number | undefined;
  /** Whether the file shows that the value is a secret, if it is one. */
  readonly evident: boolean;
  /** The file's new text. Throws `Refusal` where the edit is unsafe. */
  readonly apply: () => string;
}

/** The path to a node by keys and positions, which needs no element to have a name. */
export function pathTo(from: YamlNode, node: YamlNode): FieldPath {
  const holds = (child: YamlNode): boolean =>
    child === node || (child.type !== 'scalar' && child.start <= node.start && node.end <= child.end);
  if (from.type === 'list' && from !== node) {
    const index = from.items.findIndex(holds);
    if (index !== -1) return [{ type: 'index', index }, ...pathTo(from.items[index]!, node)];
  }
  const pair = from.type === 'map' && from !== node ? from.pairs.find(({ value }) => holds(value)) : undefined;
  return pair?.key.type === 'scalar' ? [{ type: 'key', key: pair.key.text }, ...pathTo(pair.value, node)] : [];
}

/** Gives values to scalars of one document. */
export function setting(subject: Subject, values: readonly (readonly [FieldPath, Literal])[], at: YamlNode): Revision {
  const { source, document } = subject;
  const assign = (site: Field, value: Literal): { site: Field; value: Literal } => ({
    site,
    value: valueOnceWritten(site.scalar, value),
  });
  return {
    file: source.file,
    line: source.lineAt(at.start),
    evident: source.isSecret(document, at),
    apply: () => {
      const assignments = values.map(([path, value]) => assign(findField(subject, path), value));
      return applySplices(source.text, rewriteDocument(source, document, assignments));
    },
  };
}

/** The revisions that `find` has for the documents in a string, such as an inline patch, as revisions of its file. */
export function inString(
  outer: Subject,
  scalar: YamlNode | undefined,
  find: (inner: Subject) => Revision[],
): Revision[] {
  if (scalar?.type !== 'scalar') return [];
  const { source, document, node } = outer;
  return subjectsIn(new Source(source.file, scalar.text))
    .flatMap(find)
    .map((inner) => ({
      file: source.file,
      line: source.lineAt(scalar.start) + (scalar.style === 'literal' ? (inner.line ?? 0) : 0),
      evident: source.isSecret(document, scalar),
      apply: () => setting(outer, [[pathTo(node, scalar), stringLiteral(inner.apply())]], scalar).apply(),
    }));
}

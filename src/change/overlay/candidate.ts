import type { FieldPath } from '../../yaml/field-path.js';
import type { Fragment } from '../../yaml/insert.js';
import { type Literal, stringLiteral } from '../../yaml/literal.js';
import type { YamlNode } from '../../yaml/node.js';
import { applyOperations, type Operation, setScalars } from '../operation.js';
import { SourceFile, type Subject, subjectsIn } from '../source.js';

/** An edit to one file that may give the wanted output. Only a build shows whether it does. */
export interface Candidate {
  readonly file: string;
  readonly line?: number | undefined;
  /** Whether the file itself shows that the value is a secret, if it is one, so that a diff can mask just that. */
  readonly marksSecret: boolean;
  /** The file's new text. Throws `Refusal` where the edit is unsafe. */
  readonly apply: () => string;
}

/** The path to a node by keys and positions, and on from there by `keys`. */
export function pathTo(from: YamlNode, node: YamlNode, ...keys: string[]): FieldPath {
  const holds = (child: YamlNode): boolean =>
    child === node || (child.type !== 'scalar' && child.start <= node.start && node.end <= child.end);
  if (from.type === 'list' && from !== node) {
    for (const [index, item] of from.items.entries())
      if (holds(item)) return [{ type: 'index', index }, ...pathTo(item, node, ...keys)];
  }
  const pair = from.type === 'map' && from !== node ? from.pairs.find(({ value }) => holds(value)) : undefined;
  if (pair?.key.type === 'scalar') return [{ type: 'key', key: pair.key.text }, ...pathTo(pair.value, node, ...keys)];
  return keys.map((key) => ({ type: 'key', key }));
}

/** Gives values to scalars of one document. `at` is the node that findings point to. */
export function setting(subject: Subject, values: readonly (readonly [FieldPath, Literal])[], at: YamlNode): Candidate {
  const { source, document } = subject;
  return {
    file: source.file,
    line: source.lineAt(at.start),
    marksSecret: source.isSecret(document, at),
    apply: () => setScalars(subject, values),
  };
}

export function applying(subject: Subject, operation: () => Operation): Candidate {
  return { file: subject.source.file, marksSecret: true, apply: () => applyOperations(subject, [operation()]) };
}

/** The candidates that `find` has for the documents in a string, such as an inline patch, as edits to its file. */
export function inString(
  outer: Subject,
  scalar: YamlNode | undefined,
  find: (inner: Subject) => Candidate[],
): Candidate[] {
  if (scalar?.type !== 'scalar') return [];
  const { source, document, node } = outer;
  return subjectsIn(new SourceFile(source.file, scalar.text))
    .flatMap(find)
    .map((inner) => ({
      file: source.file,
      line: source.lineAt(scalar.start) + (scalar.style === 'literal' ? (inner.line ?? 0) : 0),
      marksSecret: source.isSecret(document, scalar),
      apply: () => setScalars(outer, [[pathTo(node, scalar), stringLiteral(inner.apply())]]),
    }));
}

/** Adds an element to the list under `key` of the document or of a map in it. The list is made if it is missing. */
export function appending(subject: Subject, key: string, value: Fragment, map = subject.node): Candidate {
  return applying(subject, () => ({ action: 'append', at: pathTo(subject.node, map, key), value }));
}

/** Without the keys whose value is undefined. */
export function mapOf(entries: Readonly<Record<string, Fragment | string | undefined>>): Map<string, Fragment> {
  return new Map(
    Object.entries(entries).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, typeof value === 'string' ? stringLiteral(value) : value]],
    ),
  );
}

// Strings that hold YAML or JSON, such as an inline patch.
import type { FieldPath } from '../yaml/field-path.js';
import type { YamlDocument, YamlNode, YamlScalar } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { templateOffset } from '../yaml/template.js';
import { checkNotShared } from './anchors.js';
import type { DocumentEdits } from './document-edits.js';
import { follow, type Position } from './field.js';
import { SourceFile, type Subject } from './source.js';

/** The one map or list that a string holds. A line of prose with a colon in it is none. */
export function embeddedIn(node: YamlNode): (YamlDocument & { readonly root: YamlNode }) | undefined {
  if (node.type !== 'scalar' || !(node.style === 'literal' || /\n|^\s*[[{]/.test(node.text))) return undefined;
  const [document, second] = parseDocuments(node.text).filter(({ root, problem }) => root ?? problem);
  if (!document?.root || second || templateOffset(node.text, document) !== undefined) return undefined;
  return document.root.type === 'scalar' ? undefined : { ...document, root: document.root };
}

/** Where a path leads, in the innermost document on its way. */
export interface Destination {
  readonly edits: DocumentEdits;
  /** With `from` and `path`, what `follow` takes to get there. */
  readonly subject: Subject;
  readonly from: Position | undefined;
  readonly path: FieldPath;
  /** The strings on the way, the outermost first, with the edits inside each. */
  readonly strings?: readonly { readonly position: Position; readonly edits: DocumentEdits }[];
}

/** Follows a path into strings. With `opensLast`, also into the one that it ends on. Throws `Refusal`. */
export function destinationOf(start: Destination, opensLast: boolean): Destination {
  const { edits, subject, from, path } = start;
  const { position, missing } = follow(subject, path, from);
  const { node } = position;
  if (node.type !== 'scalar' || (missing.length === 0 && !opensLast)) return start;
  const inner = edits.inside({ ...position, scalar: node }, () => {
    const opened = openString(subject, node);
    if (opened) checkNotShared(subject, position);
    return opened;
  });
  if (!inner) return start;
  const entry = entryOf(inner.subject, position);
  const strings = [...(start.strings ?? []), { position, edits: inner }];
  return destinationOf({ edits: inner, subject: inner.subject, from: entry, path: missing, strings }, opensLast);
}

/** The document that a string of `subject` holds. */
export function openString(subject: Subject, node: YamlScalar): Subject | undefined {
  const document = embeddedIn(node);
  if (!document) return undefined;
  const inSecretFile = subject.inSecretFile || subject.source.isSecret(subject.document, node);
  const source = new SourceFile(subject.source.file, node.text);
  return { source, document, node: document.root, inSecretFile, inSecretString: inSecretFile };
}

/** Where a path goes on from in an opened string, which stands at `position`. */
export function entryOf({ node }: Subject, position: Position): Position {
  return { ...position, node, pair: undefined, syntax: 'block', entryStart: node.start };
}

import { fieldsOf } from '../kubernetes/lists/selectors.js';
import { type FieldPath, formatFieldPath, type Segment } from '../yaml/field-path.js';
import type { Fragment, Layout } from '../yaml/insert.js';
import { indentsOf } from '../yaml/layout.js';
import { type Literal, stringLiteral } from '../yaml/literal.js';
import type { DocumentEdits } from './document-edits.js';
import { follow } from './field.js';
import { Refusal } from './refusal.js';
import type { Subject } from './source.js';

/**
 * Adds a missing field, and the maps and list elements on its way. Pick elements by selectors in `path`: a bare key is
 * a map's unless the list exists. With `asElement`, `path` is a list that gains `value`. Throws `Refusal`.
 */
export function insertField(edits: DocumentEdits, path: FieldPath, value: Fragment, asElement: boolean): void {
  const { position, missing } = follow(edits.subject, path);
  const [first, ...rest] = missing;
  if (!first && !asElement) {
    const here = formatFieldPath(position.path);
    const place = { ...edits.subject.source.placeAt(position.entryStart), path: here };
    throw new Refusal('field-not-found', `${here} exists already.`, place);
  }
  const step: Segment | undefined =
    first && position.node.type === 'list' ? { type: 'selector', fields: fieldsOf(first) } : first;
  const more = nest(step ? [step, ...rest] : [], asElement ? [value] : value);
  if (Array.isArray(more)) for (const element of more) edits.insert(position, element);
  if (more instanceof Map) for (const [key, child] of more) edits.add(position, [key], child);
}

/** `value` inside the maps and lists that `path` goes through. */
export function nest(path: FieldPath, value: Fragment): Fragment {
  return path.reduceRight<Fragment>((inner, segment) => {
    if (segment.type === 'key') return new Map([[segment.key, inner]]);
    const keys = fieldsOf(segment).map(([key, text]): [string, Fragment] => [key, keyValue(key, text)]);
    return [inner instanceof Map ? new Map([...keys, ...inner]) : inner];
  }, value);
}

/** A selector has only text, and of the keys that identify an element only ports are numbers. */
function keyValue(key: string, text: string): Literal {
  return /port$/i.test(key) && /^[1-9]\d*$/.test(text) ? { type: 'number', text } : stringLiteral(text);
}

export function listIndentOf({ source, document, node }: Subject): Layout['listIndent'] {
  return indentsOf(source.text, document.root ?? node).listIndent;
}

import { nearest } from '../text/nearest.js';
import { count, quote } from '../text/phrases.js';
import { isWithin, resolvePath } from '../tree/file-tree.js';
import { type FieldPath, FieldPathError, parseFieldPath } from '../yaml/field-path.js';
import type { Literal } from '../yaml/literal.js';
import { CHANGE_KEYS } from './change-schema.js';
import { isLiteral, type Json, readJson } from './json.js';
import { Refusal } from './refusal.js';

const MAX_CHANGES = 10_000;

/** What picks a resource. A part that is undefined matches anything. */
export interface ResourceQuery {
  readonly kind?: string | undefined;
  readonly name?: string | undefined;
  readonly namespace?: string | undefined;
}

export interface FieldChange extends ResourceQuery {
  /** Like `overlay`, from the repository's root. */
  readonly file?: string | undefined;
  readonly overlay?: string | undefined;
  readonly path: FieldPath;
  readonly value: Literal;
  readonly expected?: Literal | undefined;
  readonly reason?: string | undefined;
}

export const BY_NAME = 'Pick the element by its name or its keys, as in containers[name=api] or ports[port=80].';

function invalid(message: string): never {
  throw new Refusal('invalid-change', message);
}

/** The changes in a text, each still to be read by `readChange`. */
export function readBatch(text: string): Json[] {
  const json = readJson(text);
  const batch = Array.isArray(json) ? json : [json];
  if (batch.length === 0) invalid('The array of changes is empty.');
  if (batch.length > MAX_CHANGES) invalid(`The batch is over the limit of ${count(MAX_CHANGES, 'change')}. Split it.`);
  return batch;
}

/** `directory` is the working directory, as a path of the tree. Messages never quote a value, which may be a secret. */
export function readChange(json: Json, directory: string): FieldChange {
  if (!(json instanceof Map)) invalid(`A change is a JSON object with the keys ${CHANGE_KEYS.join(', ')}.`);
  const unknown = [...json.keys()].find((key) => !CHANGE_KEYS.includes(key));
  if (unknown !== undefined) {
    const known = `The nearest is "${nearest(unknown, CHANGE_KEYS).join()}"; the keys are ${CHANGE_KEYS.join(', ')}.`;
    invalid(`A change has no key ${quote(unknown)}. ${known}`);
  }

  const scalar = (key: string): Literal | undefined => {
    const value = json.get(key);
    if (value && !isLiteral(value)) invalid(`${key} cannot be an object or an array. Send one change for each scalar.`);
    if (value && /\p{Cs}/u.test(value.text)) invalid(`${key} has half of a surrogate pair, which UTF-8 cannot hold.`);
    return value;
  };
  const text = (key: string): string | undefined => {
    const value = json.get(key);
    if (!value || (isLiteral(value) && value.type === 'null')) return undefined;
    if (!isLiteral(value) || value.type !== 'string') invalid(`${key} takes a string or null.`);
    return value.text.trim() === '' ? undefined : value.text;
  };
  const change = {
    kind: text('kind'),
    name: text('name'),
    namespace: text('namespace'),
    file: confine('file', text('file'), directory),
    overlay: confine('overlay', text('overlay'), directory),
    path: readPath(json.get('field_path')),
    value: scalar('new_value') ?? invalid('The change has no new_value. Give a string, a number, a boolean or null.'),
    expected: scalar('old_value'),
    reason: text('reason')?.trim(),
  };
  if (change.file && change.overlay) invalid('Give file or overlay, not both: an overlay decides which file to edit.');
  if (!change.file && !(change.kind && change.name)) invalid('The change needs kind and name, or file.');
  return change;
}

function confine(key: string, given: string | undefined, directory: string): string | undefined {
  if (given === undefined) return undefined;
  const path = resolvePath(directory, given.replaceAll('\\', '/'));
  if (path !== undefined && isWithin(path, directory)) return path;
  return invalid(`${key} ${quote(given)} is absolute or leads outside the working directory. Give a path below it.`);
}

function readPath(json: Json | undefined): FieldPath {
  const segment = (item: Json): string => {
    if (isLiteral(item) && item.type === 'string') return item.text;
    if (isLiteral(item) && item.type === 'number') invalid(`field_path has the list index ${item.text}. ${BY_NAME}`);
    return invalid('Each segment of field_path is a string.');
  };
  if (!json || json instanceof Map || (isLiteral(json) && json.type !== 'string')) {
    invalid('The change needs field_path: a string such as "spec.replicas", or an array of strings.');
  }
  // Models send the array form inside a string too. With a comma after its first segment it is no other path.
  if (isLiteral(json) && /^\s*\[\s*"([^"\\]|\\.)*"\s*,/.test(json.text)) return readPath(readJson(json.text));
  let path: FieldPath;
  try {
    path = parseFieldPath(Array.isArray(json) ? json.map(segment) : json.text);
  } catch (error) {
    throw error instanceof FieldPathError ? new Refusal('invalid-change', error.message) : error;
  }
  if (path.length === 0) invalid('field_path is empty. Name one field, such as "spec.replicas".');
  const index = path.find((part) => part.type === 'index');
  if (index) invalid(`field_path has the list index ${index.index}. ${BY_NAME}`);
  return path;
}

import { nearest } from '../text/nearest.js';
import { count, quote } from '../text/phrases.js';
import { isWithin, resolvePath } from '../tree/file-tree.js';
import { type FieldPath, FieldPathError, parseFieldPath, type Segment } from '../yaml/field-path.js';
import { type Literal, stringLiteral } from '../yaml/literal.js';
import { CHANGE_KEYS, type Op, OPS } from './change-schema.js';
import { isLiteral, type Json, readJson } from './json.js';
import { Refusal } from './refusal.js';

const MAX_CHANGES = 10_000;

/** What picks a resource. A part that is undefined matches anything. */
export interface ResourceQuery {
  readonly kind?: string | undefined;
  readonly name?: string | undefined;
  readonly namespace?: string | undefined;
}

export interface Address extends ResourceQuery {
  /** Like `overlay`, from the repository's root. */
  readonly file?: string | undefined;
  readonly overlay?: string | undefined;
  readonly path: FieldPath;
  readonly reason?: string | undefined;
}

export interface SetChange extends Address {
  readonly op: 'set';
  readonly value: Literal;
  readonly expected?: Literal | undefined;
}

/** An `add` or a `remove` with an empty path is about a whole document. */
export type ShapeChange = Address &
  (
    | { readonly op: 'add'; readonly value: Json }
    | { readonly op: 'insert'; readonly value: Json; readonly before?: Segment | undefined }
    | { readonly op: 'remove'; readonly expected?: Json | undefined }
  );

export type FieldChange = SetChange | ShapeChange;

export const BY_NAME = 'Pick the element by its name or its keys, as in containers[name=api] or ports[port=80].';

const MERGE_KEY = 'has the key <<, which Kustomize takes for a merge key even in quotes. Write its fields out.';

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

  const op = OPS.find((known) => known === (textAt(json, 'op') ?? 'set')) ?? invalid(`op is one of ${OPS.join(', ')}.`);
  const address = readAddress(json, directory);
  if (address.path.length === 0 && op === 'set')
    invalid('field_path is empty. Name one field, such as "spec.replicas".');
  if (address.path.length === 0 && !address.file) invalid('The path $ is a whole document, and needs file.');
  return withOperands(address, op, json, textAt(json, 'before'));
}

/** The keys of a change that say which field is meant. */
export function readAddress(json: Map<string, Json>, directory: string): Address {
  const address = {
    kind: textAt(json, 'kind'),
    name: textAt(json, 'name'),
    namespace: textAt(json, 'namespace'),
    file: confine('file', textAt(json, 'file'), directory),
    overlay: confine('overlay', textAt(json, 'overlay'), directory),
    path: readPath(json.get('field_path')),
    reason: textAt(json, 'reason')?.trim(),
  };
  if (address.file && address.overlay)
    invalid('Give file or overlay, not both: an overlay decides which file to edit.');
  if (!address.file && !(address.kind && address.name)) invalid('The change needs kind and name, or file.');
  return address;
}

function textAt(json: Map<string, Json>, key: string): string | undefined {
  const value = json.get(key);
  if (!value || (isLiteral(value) && value.type === 'null')) return undefined;
  if (!isLiteral(value) || value.type !== 'string') invalid(`${key} takes a string or null.`);
  return value.text.trim() === '' ? undefined : value.text;
}

/** Null stands for a key that the operation does not take. */
function withOperands(address: Address, op: Op, json: Map<string, Json>, before: string | undefined): FieldChange {
  const operand = (key: string): Json | undefined => {
    const value = json.get(key);
    if (value && hasLoneSurrogate(value)) invalid(`${key} has half of a surrogate pair, which UTF-8 cannot hold.`);
    if (value && keysIn(value).includes('<<')) invalid(`${key} ${MERGE_KEY}`);
    return value;
  };
  const [value, expected] = [operand('new_value'), operand('old_value')];
  const isGiven = (given: Json | undefined): boolean => !!given && !(isLiteral(given) && given.type === 'null');
  if (before !== undefined && op !== 'insert') invalid('before is only for the op insert.');
  if (op === 'remove') {
    if (isGiven(value)) invalid('remove takes no new_value. To guard it, give old_value.');
    return { ...address, op, expected };
  }
  if (!value) invalid('The change has no new_value. Give a string, a number, a boolean or null.');
  if (op === 'set') {
    if (isLiteral(value) && (!expected || isLiteral(expected))) return { ...address, op, value, expected };
    invalid(
      `${isLiteral(value) ? 'old' : 'new'}_value cannot be an object or an array. Send one change for each scalar.`,
    );
  }
  if (isGiven(expected)) invalid(`${op} takes no old_value, since it replaces nothing.`);
  if (address.path.some((step) => step.type === 'key' && step.key === '<<')) invalid(`field_path ${MERGE_KEY}`);
  if (op === 'add') return { ...address, op, value };
  const [element, deeper] = before === undefined ? [] : readPath(stringLiteral(before), 'before');
  if (before !== undefined && (!element || deeper))
    invalid('before picks one element, as [name=api] or [=value] does.');
  return { ...address, op, value, before: element };
}

function keysIn(json: Json): string[] {
  if (isLiteral(json)) return [];
  return Array.isArray(json) ? json.flatMap(keysIn) : [...json].flatMap(([key, value]) => [key, ...keysIn(value)]);
}

function hasLoneSurrogate(json: Json): boolean {
  if (isLiteral(json)) return /\p{Cs}/u.test(json.text);
  if (Array.isArray(json)) return json.some(hasLoneSurrogate);
  return [...json].some(([key, value]) => hasLoneSurrogate(stringLiteral(key)) || hasLoneSurrogate(value));
}

function confine(key: string, given: string | undefined, directory: string): string | undefined {
  if (given === undefined) return undefined;
  const path = resolvePath(directory, given.replaceAll('\\', '/'));
  if (path !== undefined && isWithin(path, directory)) return path;
  return invalid(`${key} ${quote(given)} is absolute or leads outside the working directory. Give a path below it.`);
}

function readPath(json: Json | undefined, key = 'field_path'): FieldPath {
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
  if (Array.isArray(json) && path.length === 0)
    invalid('field_path is empty. Name one field, such as "spec.replicas".');
  const index = path.find((part) => part.type === 'index');
  if (index) invalid(`${key} has the list index ${index.index}. ${BY_NAME}`);
  return path;
}

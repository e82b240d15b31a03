// The `changes` of a call. Clients and the SDK parse and print the JSON of a call, which turns 1.10 into 1.1 and 2.0
// into 2, so only a number inside a string is known to be as the agent wrote it.
import { type FieldChange, readBatch, readChange } from '../change/change.js';
import { FIELD_CHANGE_SCHEMA } from '../change/change-schema.js';
import { isLiteral, type Json, readJson } from '../change/json.js';
import type { FieldReader } from '../change/read.js';
import { asRefusal, Refusal } from '../change/refusal.js';
import { formatFieldPath } from '../yaml/field-path.js';
import { literalOf } from '../yaml/literal.js';

const VALUE_KEYS = ['old_value', 'new_value'];
const REMEDY = 'Send a version or a tag as a string, and a number as JSON text in new_value_json, such as "1.10".';

const asText = (key: string): object => ({
  type: ['string', 'null'],
  description: `${key} as JSON text, in its place. A number keeps its spelling only in this form, so one with a fraction or over 15 digits must be sent so.`,
});
const properties = {
  ...FIELD_CHANGE_SCHEMA.properties,
  ...Object.fromEntries(VALUE_KEYS.map((key) => [`${key}_json`, asText(key)])),
};

export const CHANGES_SCHEMA = {
  description: 'The FieldChanges, which are applied all or nothing: a list, or that list as JSON text.',
  anyOf: [{ type: 'array', items: { ...FIELD_CHANGE_SCHEMA, properties }, minItems: 1 }, { type: 'string' }],
};

export interface Changes {
  /** For apply-field-change. */
  readonly json: string;
  /** Those that are well formed. apply-field-change refuses the others. */
  readonly readable: readonly FieldChange[];
  /** Those among them whose new value has been through a parser. */
  readonly parsed: readonly FieldChange[];
}

/** Throws `Refusal`. */
export function readChanges(given: unknown, directory: string): Changes {
  const isText = typeof given === 'string';
  const batch = readBatch(isText ? given : JSON.stringify(given ?? []));
  const [readable, parsed]: [FieldChange[], FieldChange[]] = [[], []];
  for (const json of batch) {
    const exact = json instanceof Map ? VALUE_KEYS.filter((key) => takeText(json, key)) : [];
    try {
      const change = readChange(json, directory);
      readable.push(change);
      if (!isText && !exact.includes('new_value')) parsed.push(change);
    } catch (error) {
      asRefusal(error);
    }
  }
  return { json: print(batch), readable, parsed };
}

/** Throws `Refusal` for a number that may have been written otherwise, where that would be another value. */
export async function checkSpelling(parsed: readonly FieldChange[], reader: FieldReader): Promise<void> {
  const refusal = ({ path }: FieldChange, problem: string): Refusal =>
    new Refusal('invalid-change', `${problem} ${REMEDY}`, { path: formatFieldPath(path) });
  const doubtful = parsed.find((change) => 'value' in change && hasInexactNumber(change.value));
  if (doubtful)
    throw refusal(doubtful, 'new_value has a number with a fraction or over 15 digits, which may have lost digits.');

  const numbers = parsed.filter((change) => change.op === 'set' && change.value.type === 'number');
  const find = await reader.finder(numbers);
  for (const change of numbers) {
    const node = (await find(change).catch((error: unknown) => void asRefusal(error)))?.position.node;
    if (node?.type === 'scalar' && /^\d+\.\d+$/.test(literalOf(node).text))
      throw refusal(change, 'The field has a number with a point, and new_value may have lost a ".0".');
  }
}

/** Moves `<key>_json` to `key`, and says whether there was one. Under a strict schema, the unused one is null. */
function takeText(change: Map<string, Json>, key: string): boolean {
  const [text, plain] = [`${key}_json`, key].map((name) => change.get(name));
  change.delete(`${key}_json`);
  if (!isGiven(text)) return false;
  if (isGiven(plain)) throw new Refusal('invalid-change', `Give ${key} or ${key}_json, not both.`);
  const invalid = new Refusal('invalid-change', `${key}_json takes a string of JSON, such as "1.10" or "\\"v2\\"".`);
  if (!isLiteral(text) || text.type !== 'string') throw invalid;
  try {
    change.set(key, readJson(text.text));
  } catch (error) {
    asRefusal(error);
    throw invalid;
  }
  return true;
}

function isGiven(json: Json | undefined): json is Json {
  return json !== undefined && !(isLiteral(json) && json.type === 'null');
}

function hasInexactNumber(json: Json): boolean {
  if (!isLiteral(json)) return [...json.values()].some(hasInexactNumber);
  return json.type === 'number' && !/^-?\d{1,15}$/.test(json.text);
}

function print(json: Json): string {
  if (isLiteral(json)) return json.type === 'string' ? JSON.stringify(json.text) : json.text;
  if (Array.isArray(json)) return `[${json.map(print).join()}]`;
  return `{${[...json].map(([key, value]) => `${JSON.stringify(key)}:${print(value)}`).join()}}`;
}

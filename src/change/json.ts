import { stripBom } from '../text/decode.js';
import { quote } from '../text/phrases.js';
import { type Literal, NULL, stringLiteral } from '../yaml/literal.js';
import { MAX_DEPTH } from '../yaml/parse.js';
import { Refusal } from './refusal.js';

export type Json = Literal | Json[] | Map<string, Json>;

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:[\]{}]+/g;

export function isLiteral(json: Json): json is Literal {
  return !Array.isArray(json) && !(json instanceof Map);
}

/** Reads JSON, bare or in one Markdown fence. Unlike `JSON.parse`, it keeps a number's digits and refuses a repeated key. */
export function readJson(source: string): Json {
  const text = unfenced(stripBom(source).trim());
  checkSyntax(text);
  const tokens = text.match(TOKEN)!;
  let at = 0;

  const value = (depth: number): Json => {
    if (depth > MAX_DEPTH) throw new Refusal('invalid-change', `The change is over the limit of ${MAX_DEPTH} levels.`);
    const token = tokens[at++]!;
    if (token !== '[' && token !== '{') return scalar(token);
    const items: Json[] = [];
    while (tokens[at] !== ']' && tokens[at] !== '}') items.push(value(depth + 1));
    at++;
    return token === '[' ? items : objectOf(items);
  };
  return value(0);
}

function scalar(token: string): Literal {
  if (token.startsWith('"')) return stringLiteral(JSON.parse(token) as string);
  return token === 'null' ? NULL : { type: /^[tf]/.test(token) ? 'boolean' : 'number', text: token };
}

function objectOf(keysAndValues: readonly Json[]): Map<string, Json> {
  const object = new Map<string, Json>();
  for (let at = 0; at < keysAndValues.length; at += 2) {
    const key = (keysAndValues[at] as Literal).text;
    if (object.has(key)) throw new Refusal('invalid-change', `The change has the key ${quote(key)} twice. Keep one.`);
    object.set(key, keysAndValues[at + 1]!);
  }
  return object;
}

/** Prose around the fence is dropped. A second fence may be a correction of the first, so neither is taken. */
function unfenced(text: string): string {
  if (/^[[{]/.test(text)) return text;
  const parts = text.split(/^[ \t]*(?:`{3,}|~{3,})[ \t]*\w*[ \t]*\r?$/m);
  if (parts.length > 3) throw new Refusal('invalid-change', 'The change has several fences. Send one JSON array.');
  return parts.length === 3 ? parts[1]! : (/^```(?:json)?(.*)```$/is.exec(text)?.[1] ?? text);
}

function checkSyntax(text: string): void {
  try {
    JSON.parse(text);
  } catch (error) {
    // The engine's message may quote the text, which may hold a secret.
    const detail = /^[^"]* at position \d+|^Unexpected end/.exec((error as Error).message)?.[0];
    const remedy =
      'Send one object or an array of objects, with double quotes and without comments or trailing commas.';
    throw new Refusal('invalid-change', `The change is not valid JSON${detail ? ` (${detail})` : ''}. ${remedy}`);
  }
}

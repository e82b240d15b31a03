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
  const tokens = (text.match(TOKEN) ?? []).values();

  const value = (token: string, depth: number): Json => {
    if (depth > MAX_DEPTH) throw new Refusal('invalid-change', `The change is over the limit of ${MAX_DEPTH} levels.`);
    if (token !== '[' && token !== '{') return scalar(token);
    const items: Json[] = [];
    const object = new Map<string, Json>();
    let key: string | undefined;
    for (const next of tokens) {
      if (next === ']' || next === '}') break;
      if (token === '[') items.push(value(next, depth + 1));
      else if (key === undefined) key = scalar(next).text;
      else if (object.has(key))
        throw new Refusal('invalid-change', `The change has the key ${quote(key)} twice. Keep one.`);
      else {
        object.set(key, value(next, depth + 1));
        key = undefined;
      }
    }
    return token === '[' ? items : object;
  };
  return value(tokens.next().value ?? 'null', 0);
}

function scalar(token: string): Literal {
  if (token.startsWith('"')) return stringLiteral(JSON.parse(token) as string);
  return token === 'null' ? NULL : { type: /^[tf]/.test(token) ? 'boolean' : 'number', text: token };
}

/** Prose around the fence is dropped. A second fence may be a correction of the first, so neither is taken. */
function unfenced(text: string): string {
  if (/^[[{]/.test(text)) return text;
  const parts = text.split(/^[ \t]*(?:`{3,}|~{3,})[ \t]*\w*[ \t]*\r?$/m);
  if (parts.length > 3) throw new Refusal('invalid-change', 'The change has several fences. Send one JSON array.');
  return (parts.length === 3 ? parts[1] : /^```(?:json)?(.*)```$/is.exec(text)?.[1]) ?? text;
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

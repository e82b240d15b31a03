import { textValue, type Value } from '../model/value.js';
import type { Mutation } from './operation.js';

const TOKENS = /"""[^]*?(?:"""|$)|"[^"\n]*"?|#[^\n]*|[$@]?\w+|[{}():]/g;

/** The fields that a GraphQL document's mutations select, each with its offset. A schema or a query has none. */
export function mutationFields(document: string): { name: string; start: number; end: number }[] {
  const fields: { name: string; start: number; end: number }[] = [];
  let [depth, parentheses, mutating, previous] = [0, 0, false, ''];
  for (const { 0: token, index } of document.matchAll(TOKENS)) {
    if (/^["#]/.test(token)) continue;
    if (token === '(' || token === ')') parentheses = Math.max(parentheses + (token === '(' ? 1 : -1), 0);
    else if (parentheses > 0) continue;
    else if (token === '{') depth++;
    else if (token === '}') [depth, mutating] = [Math.max(depth - 1, 0), mutating && depth > 1];
    else if (depth === 0) mutating ||= token === 'mutation' || (token === 'Mutation' && previous === 'on');
    else if (mutating && depth === 1 && token === ':') fields.pop();
    else if (mutating && depth === 1) fields.push({ name: token, start: index, end: index + token.length });
    previous = token;
  }
  return fields;
}

/** The mutations in a text that is a GraphQL document, alone, as `query=…` or in a JSON body. Prose has none. */
export function mutationsIn(text: string, data: readonly Value[]): Mutation[] {
  if (!text.includes('mutation')) return [];
  const start =
    /(?:^|\n|query\\?["']?[ \t]{0,9}[:=][ \t]{0,9}\\?["']?|\u1433|\} ?|--arg \w+ )(?:[ \t]|\\n){0,99}mutation\b(?=\s{0,99}\w{0,99}\s{0,99}[({])/.exec(
      text,
    );
  if (!start || text.lastIndexOf('```', start.index) !== -1) return [];
  const document = text
    .slice(start.index + start[0].length - 'mutation'.length)
    .replace(/\\n/g, '\n')
    .replace(/\\"/g, '"');
  return mutationFields(document).map(({ name }) => ({ kind: 'mutation', name, data: [textValue(document), ...data] }));
}

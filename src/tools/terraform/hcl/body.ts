import { isMark } from './expression.js';
import { MAX_DEPTH, type Scan, scanTemplate, type Token } from './scan.js';

export interface Attribute {
  /** The blocks around it from the top, each as its type and then its labels. */
  readonly blocks: readonly (readonly string[])[];
  readonly name: string;
  readonly value: readonly Token[];
  readonly offset: number;
}

/** Every attribute of a body and of the blocks in it. */
export function attributesOf(
  tokens: readonly Token[],
  blocks: Attribute['blocks'] = [],
  found: Attribute[] = [],
): Attribute[] {
  for (let start = 0, end = 0; start < tokens.length; start = ++end) {
    while (end < tokens.length && !isMark(tokens[end], '\n')) end++;
    const [first, last] = [tokens[start], tokens[end - 1]];
    if (first?.type !== 'word') continue;
    if (isMark(tokens[start + 1], '=')) {
      found.push({ blocks, name: first.text, value: tokens.slice(start + 2, end), offset: first.offset });
    } else if (last?.type === 'group' && last.open === '{') {
      attributesOf(last.tokens, [...blocks, tokens.slice(start, end - 1).map(labelOf)], found);
    }
  }
  return found;
}

function labelOf(token: Token): string {
  if (token.type === 'template') return typeof token.parts[0] === 'string' ? token.parts[0] : '';
  return token.type === 'word' ? token.text : '';
}

/** How many labels follow each type of block, which JSON does not show. */
const LABELS: Readonly<Record<string, number>> = {
  resource: 2,
  data: 2,
  module: 1,
  variable: 1,
  run: 1,
  provisioner: 1,
};

/** The same for the JSON syntax, in which each string is a template. Offsets are not known, and are 0. */
export function attributesOfJson(text: string): { attributes: Attribute[]; problem: Scan['problem'] } {
  const attributes: Attribute[] = [];
  let problem: Scan['problem'];
  const visit = (value: unknown, blocks: string[][], depth: number): void => {
    const last = blocks.at(-1) ?? [];
    const [type = ''] = last;
    if (depth > MAX_DEPTH) problem ??= { message: `Nesting is over the limit of ${MAX_DEPTH} levels`, offset: 0 };
    else if (typeof value === 'string') {
      attributes.push({ blocks: blocks.slice(0, -1), name: type, value: scanTemplate(value).tokens, offset: 0 });
    } else if (Array.isArray(value)) for (const item of value) visit(item, blocks, depth + 1);
    else if (typeof value === 'object' && value !== null) {
      const takesLabel =
        last.length > 0 && last.length <= (blocks[0]?.[0] === 'run' && blocks.length > 1 ? 0 : (LABELS[type] ?? 0));
      for (const [key, item] of Object.entries(value).filter(([name]) => name !== '//'))
        visit(item, takesLabel ? [...blocks.slice(0, -1), [...last, key]] : [...blocks, [key]], depth + 1);
    }
  };
  try {
    visit(JSON.parse(text), [], 0);
  } catch {
    problem = { message: 'It is not JSON', offset: 0 };
  }
  return { attributes, problem };
}

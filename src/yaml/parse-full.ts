import { Composer, type CST, Lexer, Parser } from 'yaml';
import { BOM } from '../text/decode.js';
import { lineStart, nextLineStart } from '../text/lines.js';
import { Anchors } from './anchors.js';
import { buildNodes } from './build-nodes.js';
import type { Span, YamlDocument, YamlProblem } from './node.js';

export const MAX_DEPTH = 200;

type Part = Pick<YamlDocument, 'root' | 'problem'>;

/** The failsafe schema keeps every scalar as text, and the library's own duplicate check is quadratic. */
const OPTIONS = {
  schema: 'failsafe',
  resolveKnownTags: false,
  merge: false,
  uniqueKeys: false,
  keepSourceTokens: true,
};

/** Reads any document, through the library. */
export function parseFull(text: string, { start, end }: Span): YamlDocument {
  const anchors = new Anchors();
  const { root, problem } = parsePart(text, { start, end }, anchors, 0);
  const aliases = anchors.link();
  const dangling = aliases.find((alias) => alias.target === undefined);
  if (!dangling) return { start, end, root, aliases, problem };
  const message = 'An alias has no anchor before it';
  return { start, end, root: undefined, aliases: [], problem: { kind: 'syntax', message, offset: dangling.start } };
}

/** Reads a part of a document that has `depth` levels around it. Its aliases are noted, and lead nowhere yet. */
export function parsePart(text: string, { start, end }: Span, anchors: Anchors, depth: number): Part {
  const failed = (problem: YamlProblem): Part => ({ root: undefined, problem });
  const contentStart = text[start] === BOM ? start + 1 : start;

  const tokens = tokenize(text.slice(contentStart, end), contentStart, MAX_DEPTH - depth);
  if (!Array.isArray(tokens)) return failed(tokens);

  const [document, second] = new Composer(OPTIONS).compose(tokens, true, end);
  const error = document?.errors[0];
  if (error)
    return failed({ kind: 'syntax', message: causeOf(error.message, text, error.pos[0]), offset: error.pos[0] });
  if (second) return failed({ kind: 'syntax', message: 'Unexpected start of a document', offset: second.range[0] });

  return { root: buildNodes(document?.contents ?? null, tokens, anchors), problem: undefined };
}

/** Stops as soon as the nesting passes the limit, before anything recurses into it. */
function tokenize(source: string, offset: number, most: number): CST.Token[] | YamlProblem {
  const parser = new Parser();
  parser.offset = offset;
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > most && parser.stack.filter((open) => 'items' in open).length > most) {
      return { kind: 'limit', message: `Nesting is over the limit of ${MAX_DEPTH} levels`, offset: parser.offset };
    }
  }
  tokens.push(...parser.end());
  return tokens;
}

/** Text copied from a web page has no-break spaces, which look right and give an error that seems to make no sense. */
function causeOf(message: string, text: string, offset: number): string {
  const line = text.slice(lineStart(text, offset), nextLineStart(text, offset));
  const hint = /(^ *-?|:)\u00a0/.test(line) ? ' (the line has a no-break space, U+00A0, in place of a space)' : '';
  return withoutSource(message) + hint;
}

/** Some of the library's messages end with the offending text. */
function withoutSource(message: string): string {
  return message.replace(/(: |(?<=escape sequence|Unsupported YAML version|Unknown directive) ).*$/s, '');
}

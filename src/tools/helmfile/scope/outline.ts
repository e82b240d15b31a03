import { type Action, piecesOf, unquote, withoutSpaces } from '../templates/tokens.js';

/** What stands for an action in an outline. These are private characters, which YAML takes as plain text. */
export const MARKS = { unknown: '\uE000', environment: '\uE001', release: '\uE002', name: '\uE003' } as const;
const [CONTROL, DATA] = ['\uE004', '\uE005'];

const FIELDS: ReadonlyMap<string, string> = new Map([
  ['.Environment.Name', MARKS.environment],
  ['.Release.Name', MARKS.release],
  ['.Release.Namespace', MARKS.name],
  ['.Namespace', MARKS.name],
]);

export function markOf(expression: string): string {
  return FIELDS.get(expression.replace(/^\$/, '')) ?? MARKS.unknown;
}

/** Unwraps the actions that a state quotes, so that helmfile fills them in later for each release. */
export function unescaped(template: string): string {
  const unwrap = (action: Action): string => {
    const [only, ...rest] = withoutSpaces(action);
    return only?.kind === 'string' && rest.length === 0 ? unquote(only.text) : action.source;
  };
  return piecesOf(template)
    .map((piece) => (typeof piece === 'string' ? piece : unwrap(piece)))
    .join('');
}

/** A template as YAML, with all of its branches, and with a mark for each action that gives text. */
export function outlineOf(template: string): string {
  const marked = piecesOf(template).map((piece) =>
    typeof piece === 'string' ? piece : markAction(piece) + piece.source.replace(/[^\n]+/g, ''),
  );
  return marked.join('').split('\n').map(outlineLine).join('\n');
}

function markAction(action: Action): string {
  const words = withoutSpaces(action).map(({ text }) => text);
  const [first = 'end', second] = words;
  if (/^(if|else|end|range|with|define|block|break|continue)$/.test(first) || second === ':=' || second === '=')
    return CONTROL;
  if (words.some((word) => /^(toYaml|toJson|n?indent)$/.test(word))) return DATA;
  return markOf(words.join('').replace(/\|s?quote$/, ''));
}

function outlineLine(line: string): string {
  if (/^[\s\uE000-\uE005]*$/.test(line)) return '';
  const [first, last] = [line.indexOf(CONTROL), line.lastIndexOf(CONTROL)];
  const choosesText = first < last && line.slice(0, first).trim() !== '';
  const chosen = choosesText ? line.slice(0, first) + MARKS.unknown + line.slice(last) : line;
  return chosen.replaceAll(CONTROL, '').replaceAll(DATA, '');
}

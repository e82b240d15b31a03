import { quote } from '../../../text/phrases.js';
import { Stop } from '../evaluation.js';
import { ANSWERS } from './answers.js';
import { COMPUTING } from './functions.js';
import type { Action, Piece } from './tokens.js';

const ASK = 'trunkguard.ask';

/** What a confined template fails with when it makes a call that has no answer yet. */
export const QUESTION = /error calling fail: trunkguard\.ask (?<call>[\w+/=]+)/;

/**
 * Writes a template anew from its tokens, so that it calls nothing but `COMPUTING` functions. A call of one of the
 * `ANSWERS` becomes a lookup in `answerTable`. `tpl TEXT` becomes `include TEXT`, which only finds a template that
 * was defined under that name, and so was confined too.
 */
export function confine(pieces: readonly Piece[], file: string): string {
  // A brace at the end of a text would join the braces of whatever is put after it.
  return pieces
    .map((piece) => (typeof piece === 'string' ? piece.replace(/\{$/, '{{"{"}}') : confineAction(piece, file)))
    .join('');
}

function confineAction({ open, tokens, close, source }: Action, file: string): string {
  if (tokens.every(({ kind }) => kind === 'space'))
    return `${open === '{{' ? open : '{{- '}/*${source.replace(/[^\n]+/g, '')}*/${close}`;
  // For each open parenthesis, what is added where its current command ends.
  const endings = [''];
  const written = tokens.map(({ kind, text }) => {
    if (kind === 'invalid')
      throw new Stop({ failure: `${file} has an action that is not closed, or has a stray character.`, file });
    if (text === '(') endings.push('');
    if (text === ')') return `${endings.pop() ?? ''})`;
    if (text === '|') return `${endings.splice(-1, 1, '').join('')}|`;
    if (kind !== 'word' || COMPUTING.has(text)) return text;
    if (text === 'tpl') return 'include';
    if (!ANSWERS.has(text)) throw new Stop({ failure: `${file} calls the unknown function ${quote(text)}.`, file });
    endings.splice(-1, 1, ` | toJson | include "${ASK}" | b64dec${text === 'readFile' ? '' : ' | fromJson'} `);
    return `list "${text}"`;
  });
  return open + written.join('') + endings.join('') + close;
}

export function definition(name: string, confined: string): string {
  return `{{define ${JSON.stringify(name)}}}${confined}{{end}}`;
}

/** Takes each call as the JSON of its name and arguments. */
export function answerTable(answers: ReadonlyMap<string, unknown>): string {
  const pairs = [...answers].map(([call, answer]) => {
    const bytes = Buffer.isBuffer(answer) ? answer : Buffer.from(JSON.stringify(answer ?? null));
    return `${JSON.stringify(call)} "${bytes.toString('base64')}"`;
  });
  const ask = `{{fail (print "${ASK} " (b64enc .))}}`;
  return definition(
    ASK,
    `{{$all := dict ${pairs.join(' ')}}}{{if hasKey $all .}}{{index $all .}}{{else}}${ask}{{end}}`,
  );
}

import { childOf } from '../../../tree/paths.js';
import { listAt, textAt } from '../../../yaml/data-access.js';
import { type Evaluation, Stop } from '../evaluation.js';
import { ANSWERS } from './answers.js';
import { answerTable, confine, definition, QUESTION } from './confine.js';
import { runTemplate } from './engine.js';
import { VARYING } from './functions.js';
import { literalArguments, type Piece, piecesOf, unquote } from './tokens.js';

const MOST_RUNS = 50;
const END = '<trunkguard.end>';
const UNDEFINED_TEMPLATE = /template: no template (?<name>"(?:[^"\\]|\\.)*") associated with template/;

export interface Template {
  readonly text: string;
  readonly file: string;
  /** The lines of the file that come before the text. */
  readonly skippedLines?: number;
  /** Where its paths start, and where its `_*.tpl` files are. */
  readonly directory: string;
}

/** Runs a template until it has no more calls without an answer. */
export async function renderTemplate(evaluation: Evaluation, template: Template, data: unknown): Promise<string> {
  const { text, file, directory } = template;
  if (!text.includes('{{')) return text;
  const pieces: Piece[] = [];
  const confined = (source: string, from: string): string => {
    const own = piecesOf(source);
    for (const piece of own) pieces.push(piece);
    return confine(own, from);
  };
  let program = confined(text, file) + END;
  for (const helper of evaluation.glob(childOf(directory, '_*.tpl')))
    program += confined(String(await evaluation.read(helper)), helper);

  const answers = new Map<string, unknown>();
  for (let run = 0; run < MOST_RUNS; run++) {
    const mayVary = program.match(/\w+/g)?.some((word) => VARYING.has(word)) ?? false;
    const result = await runTemplate(evaluation.context, program + answerTable(answers), data, mayVary);
    if (typeof result === 'string') return result.slice(0, result.lastIndexOf(END));

    const call = Buffer.from(QUESTION.exec(result.error)?.groups?.call ?? '', 'base64').toString();
    const [name, argument] = listAt(parseCall(call));
    const answer = ANSWERS.get(textAt(name) ?? '');
    const literal = UNDEFINED_TEMPLATE.exec(result.error)?.groups?.name;
    if (answer) {
      answers.set(call, await answer({ evaluation, directory, argument }));
      // The function's other calls are answered now to save a run for each. One that fails may never be reached.
      for (const other of literalArguments(pieces, String(name))) {
        const early = await evaluation.attempt(async () => ({
          answer: await answer({ evaluation, directory, argument: other }),
        }));
        if (!(early instanceof Stop)) answers.set(JSON.stringify([name, other]), early.answer);
      }
    } else if (literal && !literalArguments(pieces, 'include').includes(unquote(literal))) {
      const inner = unquote(literal);
      if (/\{\{-?\s*define\s/.test(inner)) throw notRendered('it gives tpl a text that defines a template', file);
      program += definition(inner, confined(inner, file));
    } else throw explain(template, result.error);
  }
  throw notRendered(`a template makes over ${MOST_RUNS} calls of tpl or with computed paths`, file);
}

function notRendered(failure: string, file: string): Stop {
  return new Stop({ failure, file, notRendered: true });
}

/** A template may fail with any text, so this need not be JSON. */
function parseCall(call: string): unknown {
  try {
    return JSON.parse(call);
  } catch {
    return undefined;
  }
}

function explain({ file, text, skippedLines = 0 }: Template, error: string): Stop {
  const number = Number(/^template: stringTemplate:(\d+)/.exec(error)?.[1]);
  const line = number <= text.split('\n').length ? number + skippedLines : undefined;
  const cause = error
    .replace(/template: stringTemplate[:\d]* (executing "(?:[^"\\]|\\.)*" )?/g, '')
    .replace(/, offending yaml:.*/s, '');
  return new Stop({ failure: `${file}: ${cause}`, file, line });
}

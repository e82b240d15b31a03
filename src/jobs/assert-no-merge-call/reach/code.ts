// The conditions around a call in code of any language, read from its lines.
import { lineStart } from '../../../text/lines.js';
import { clausesOf } from './reach.js';

const MOST_CHARACTERS = 20_000;
const CONDITION = /^(?:\} *)?(?:else +if|if|elif|elsif|elseif|unless|while|until|when|case)\b(?!:)(.*)/;
const OPENS = /(\{|\bthen|\bdo)$/;
const CLOSES = /^(\}|(fi|done|esac|end)\b)|\b(fi|done)$/;

/** The clauses of each `if` and the like that holds the offset, and of an `&&` or `||` before it on its line. */
export function conditionsAround(source: string, offset: number): string[] {
  const from = lineStart(source, Math.max(0, offset - MOST_CHARACTERS));
  const [own = '', ...above] = source
    .slice(Math.max(from, offset - 2 * MOST_CHARACTERS), offset)
    .split('\n')
    .reverse();
  const before = own.trim().replace(/^(- +)?\w+: +/, '');
  const clauses = CONDITION.test(before) || /(&&|\|\|)$/.test(before) ? clausesOfLine(before) : [];
  let [indent, closed] = [own.search(/\S|$/), 0];
  for (const line of above) {
    const [text, depth] = [line.trim(), line.search(/\S/)];
    if (depth === -1 || depth > indent || /^(#|\/\/)/.test(text)) continue;
    // A body need not be indented, so a block that opens at the same depth and has not closed holds the call too.
    const holds = depth < indent || (OPENS.test(text) && closed === 0);
    if (holds) [indent, closed] = [depth, /^(\}|elif\b|else\b)/.test(text) ? 1 : 0];
    else if (!text.startsWith('elif')) closed += Number(CLOSES.test(text)) - Number(OPENS.test(text));
    if (holds && CONDITION.test(text)) clauses.push(...clausesOfLine(text));
    else if (holds && /^(\} *)?else\b/.test(text)) clauses.push('else');
  }
  return clauses;
}

function clausesOfLine(line: string): string[] {
  const expression = (CONDITION.exec(line)?.[1] ?? line).replace(/(;? ?\b(then|do)|[{:])$/, '').trim();
  return clausesOf(/^\((.*)\)$/.exec(expression)?.[1] ?? expression).map((clause) => clause.replace(/["']/g, ''));
}

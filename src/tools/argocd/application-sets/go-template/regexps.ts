import { type Budget, MOST_SIZE, TooLarge } from '../budget.js';
import { asText, type Functions } from './values.js';

const MOST_STEPS = 100_000_000;
/** What Go and JavaScript read differently. */
const UNLIKE = /\(\?(?!:)|\[\[:|\[\^?\]|\\[^dDwWsSbBnt\W]/;

/**
 * Go matches in linear time and JavaScript backtracks, so a pattern runs only if its worst case is small. Undefined
 * otherwise, and for one that is not valid.
 */
function matchesOf(pattern: unknown, text: unknown, budget: Budget): RegExpExecArray[] | undefined {
  const [source, subject] = [asText(pattern), asText(text)];
  if (source.length > 1000 || UNLIKE.test(source)) return undefined;
  const shape = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gs, 'x').replaceAll('(?:', '(');
  if (/\)[*+{]/.test(shape)) return undefined;
  const [loops, choices] = [shape.split(/[*+{]/).length, shape.split(/[?|]/).length - 1];
  let steps = 2 ** choices * source.length;
  for (let loop = 1; loop <= loops; loop++) steps *= (subject.length + loop) / loop;
  if (steps > MOST_STEPS) return undefined;
  budget.spend(steps / 20);
  try {
    // Go passes over an empty match that touches the one before it.
    return [...subject.matchAll(new RegExp(source, 'g'))].filter((match, at, all) => {
      const previous = all[at - 1];
      return match[0] !== '' || !previous || previous.index + previous[0].length < match.index;
    });
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function replaceAll(text: string, matches: RegExpExecArray[], replacement: (match: RegExpExecArray) => string): string {
  let [output, position] = ['', 0];
  for (const match of matches) {
    output += text.slice(position, match.index) + replacement(match);
    position = match.index + match[0].length;
    if (output.length > MOST_SIZE) throw new TooLarge();
  }
  return output + text.slice(position);
}

export function regexpFunctions(budget: Budget): Map<string, Functions[string]> {
  const expand = (template: string, match: RegExpExecArray): string =>
    template.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, (reference, braced?: string, bare?: string) => {
      const text = reference === '$$' ? '$' : (match[Number(braced ?? bare)] ?? '');
      budget.spend(text.length + reference.length);
      return text;
    });
  const functions: Functions = {
    regexMatch: (pattern, text) => matchesOf(pattern, text, budget)?.some(Boolean),
    regexFind: (pattern, text) => {
      const matches = matchesOf(pattern, text, budget);
      return matches && (matches[0]?.[0] ?? '');
    },
    regexReplaceAll: (pattern, text, template) => {
      const matches = matchesOf(pattern, text, budget);
      return matches && replaceAll(asText(text), matches, (match) => expand(asText(template), match));
    },
    regexReplaceAllLiteral: (pattern, text, literal) => {
      const matches = matchesOf(pattern, text, budget);
      return matches && replaceAll(asText(text), matches, () => asText(literal));
    },
  };
  return new Map(Object.entries(functions));
}

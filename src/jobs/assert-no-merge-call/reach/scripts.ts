// Which parts of a file take effect when it is run, read from its lines.
import { normalizeName } from '../model/value.js';
import { conditionsAround } from './code.js';

const MOST_CHARACTERS = 20_000;
const DEFINITIONS = [
  /\b(?:def|function|fn|fun|func(?: \([^)]*\))?) +(?:self\.)?([\w-]+)/,
  /\b(\w+)(?:: [^=]+)? *[=:] *(?:async *)?(?:function\b|\([^()]*\)[^=]*=>|\w+ *=>)/,
  /^(?:[\w<>[\],?]+ +){0,6}(?!(?:if|for|foreach|while|switch|catch|using)\b)\b([\w-]+) *\([^()]*\)[^=;(]*\{/,
];

/** The names of the functions around an offset, told by indentation. */
export function functionsAround(source: string, offset: number): string[] {
  const lines = source.slice(Math.max(0, offset - MOST_CHARACTERS), offset).split('\n');
  const names: string[] = [];
  let indent = Infinity;
  for (const line of lines.reverse()) {
    const [text, depth] = [line.trim().slice(0, 300), line.search(/\S|$/)];
    // A line that only closes the parameters, or opens the body, belongs to the one above.
    if (indent !== Infinity && (depth >= indent || /^($|[){#]|\/\/)/.test(text))) continue;
    indent = depth;
    const name = DEFINITIONS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    if (name) names.push(normalizeName(name));
  }
  return names;
}

/** A condition on a script's arguments, or on a variable that is named as an option would be. */
const TESTS_AN_OPTION = /\$\{?([1-9]|(\w*_)?(push|merge|commit|mode|cmd|(sub)?command|action)\b)/i;

/** Whether a shell script that is given `args` gets to a command. `offsets` are its own, and those of the calls to it. */
export function isReachedWith(args: readonly string[], script: string, offsets: readonly number[]): boolean {
  if (args.some((word) => /^--dry-?run(=true)?$/.test(word))) return false;
  const given = new Set(args.map((word) => normalizeName(word.replace(/^-+/, ''))));
  const isStarted = (offset: number): boolean => {
    const names = functionsAround(script, offset);
    return names.length === 0 || names.some((name) => given.has(name));
  };
  const isAskedFor = (offset: number): boolean => {
    const tests = conditionsAround(script, offset).filter((clause) => TESTS_AN_OPTION.test(clause));
    // A comparison with `!=`, or a test for nothing, holds when the option is left out. `-n` holds for any argument.
    if (tests.every((clause) => /!|-z/.test(clause) || (args.length > 0 && /-n\$\{?\d/.test(clause)))) return true;
    const above = script.slice(Math.max(0, offset - MOST_CHARACTERS), offset);
    const arm = tests.some((clause) => clause.endsWith('in')) && above.match(/^[ \t]*[\w"'|* -]+\)/gm)?.at(-1);
    const words = [...tests, arm || ''].join(' ').match(/\w[\w-]*/g) ?? [];
    return words.some((word) => given.has(normalizeName(word)));
  };
  return offsets.some(isStarted) && offsets.every(isAskedFor);
}

import type { Language } from '../operations/operation.js';

/** A function at the left margin, from its decorators to its last line. The first group is its name. */
const FUNCTIONS: Partial<Record<Language, RegExp>> = {
  python: /^(?:@.*\r?\n){0,9}(?:async )?def (\w+)\(/,
  go: /^func (?:\([^()\n]*\) )?(\w+)(?=[[(][^]*\n\}\s*$)/,
  javascript: /^(?:export )?(?:async )?function (\w+)(?=[<(].*[({]\r?\n)(?=[^]*\n\}\s*$)/,
  rust: /^(?:pub )?(?:async )?fn (\w+)(?=[<(][^]*\n\}\s*$)/,
};
const STATEMENT_START = /(?<=\n)(?=[^\s#)\]{}])(?<!^@.{0,200}\r?\n)/m;
const NAMES = /[A-Za-z]\w*/g;
const RESERVED_WORDS = new Set(
  'as async await const else export false fn for from func function if import in let new nil null pub return true var'.split(
    ' ',
  ),
);
/** Each round reads the whole source, so after these all of it is kept. */
const MAX_ROUNDS = 8;

interface Statement {
  readonly text: string;
  /** Present for a function. */
  readonly name: string | undefined;
}

export interface Excerpt {
  readonly text: string;
  /** Where an offset of `text` is in the source. */
  readonly locate: (offset: number) => number;
}

/**
 * The source without the top-level functions that cannot affect a finding, or undefined if none can be dropped.
 * Every finding starts at a keyword, and values are passed only by name. So this keeps the statements with a keyword,
 * those that use a name which they define, and every function that a kept statement may call.
 */
export function pruneFunctions(
  language: Language,
  source: string,
  hasKeyword: (text: string) => boolean,
): Excerpt | undefined {
  const header = FUNCTIONS[language];
  if (!header) return undefined;
  const statements = source
    .split(STATEMENT_START)
    .map((text): Statement => ({ text, name: isClosed(text) ? header.exec(text)?.[1]?.match(NAMES)?.[0] : undefined }));
  if (!statements.some(({ name }) => name !== undefined)) return undefined;

  const users = usersOf(
    statements.filter(({ text }) => hasKeyword(text)),
    statements,
  );
  const kept = withCallees([...users, ...statements.filter(({ name }) => name === undefined)], statements);
  if (kept.size === statements.length) return undefined;

  const cuts: { at: number; dropped: number }[] = [];
  let [text, dropped] = ['', 0];
  for (const statement of statements) {
    if (kept.has(statement)) text += statement.text;
    else cuts.push({ at: text.length, dropped: (dropped += statement.text.length) });
  }
  return { text, locate: (offset) => offset + (cuts.findLast(({ at }) => at <= offset)?.dropped ?? 0) };
}

/** Whether quotes and comments are balanced. If not, the split fell inside one, and the text must be kept. */
function isClosed(text: string): boolean {
  if (!/[`"']|\/\*|\*\//.test(text)) return true;
  const times = (mark: string): number => text.split(mark).length - 1;
  return ['`', '"', '"""', "'''"].every((quote) => times(quote) % 2 === 0) && times('/*') === times('*/');
}

/** A function defines its name and the fields that it sets. Any other statement may define any name in it. */
function namesDefinedBy({ text, name }: Statement): string[] {
  if (name === undefined) return (text.match(NAMES) ?? []).filter((word) => !RESERVED_WORDS.has(word));
  return [name, ...(text.match(/(?<=\._{0,2})[A-Za-z]\w*(?= ?=[^=])/g) ?? [])];
}

/** `start`, the statements that use a name which it defines, and so on. */
function usersOf(start: readonly Statement[], all: readonly Statement[]): Iterable<Statement> {
  const reached = new Set(start);
  for (let [round, fresh] = [0, start]; fresh.length > 0; round++) {
    const names = [...new Set(fresh.flatMap(namesDefinedBy))];
    if (names.length === 0) break;
    if (round === MAX_ROUNDS || names.length > 1000) return all;
    const uses = new RegExp(`(?<![A-Za-z])(?:${names.join('|')})\\b`);
    fresh = all.filter((statement) => !reached.has(statement) && uses.test(statement.text));
    for (const statement of fresh) reached.add(statement);
  }
  return reached;
}

/** `start`, the functions that define a name which it uses, and so on. */
function withCallees(start: readonly Statement[], all: readonly Statement[]): Set<Statement> {
  const reached = new Set(start);
  const byName = new Map<string, Statement[]>();
  for (const statement of all.filter((each) => !reached.has(each))) {
    for (const name of namesDefinedBy(statement)) if (!byName.get(name)?.push(statement)) byName.set(name, [statement]);
  }
  for (const { text } of reached) {
    for (const name of text.match(NAMES) ?? []) {
      for (const callee of byName.get(name) ?? []) reached.add(callee);
      byName.delete(name);
    }
  }
  return reached;
}

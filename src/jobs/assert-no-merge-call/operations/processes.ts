import { shellWord } from '../../../text/phrases.js';
import { itemsOf } from '../model/builtins.js';
import { asText, normalizeName, type Reference, memoized, type Value, wordsOf } from '../model/value.js';
import { isTool, programOf, commandsRunBy } from './command-line.js';
import type { Call, Command, Script } from './operation.js';

const STARTING_WORD =
  /^(exec|execa|execute|exec[lv]p?e?|spawn|run|runner|sh|shell|bash|zx|system|popen|command|cmd|process|subprocess|capture|pipeline|getoutput|getstatusoutput|powershell|pwsh|bat)$/;
const BUILDER_STEP = /^(args?|arguments|witharguments|command|add|filename)$/;

/** The command that a call starts, given as one line, as words, or step by step to a builder. */
export function commandsStartedBy(
  { steps, callee, method, args, local }: Call,
  chained: boolean,
): (Command | Script)[] {
  const receiver = steps.at(-2);
  if (receiver && /regexp?$|pattern$|^re$/i.test(receiver.name)) return [];

  const origin = steps.findLastIndex(
    (step, index) => step.args && !BUILDER_STEP.test(normalizeName(step.name)) && startsProcess(step, steps[index - 1]),
  );
  const built = steps.slice(origin + 1).filter((step) => step.args && BUILDER_STEP.test(normalizeName(step.name)));
  const start = steps[origin];
  if (start && built.length > 0)
    return chained
      ? []
      : run(
          [start, ...built].flatMap((step) => wordsIn(step.args ?? [])),
          true,
        );
  const tool = local ? undefined : toolOf(callee);
  if (tool) return run(withProgram(tool, wordsIn(args)), true);
  if (origin === steps.length - 1 || method === 'command') {
    const owner = receiver && toolOf(receiver);
    return run(owner ? withProgram(owner, wordsIn(args)) : wordsIn(args), false);
  }
  // Libraries such as simple-git, GitPython and sh have a method for each subcommand.
  const owner = steps.slice(-3, -1).findLast((step) => toolOf(step) !== undefined);
  if (owner && toolOf(owner) === 'git' && (method === 'push' || method === 'raw'))
    return run(['git', ...(method === 'push' ? ['push'] : []), ...wordsIn(args)], false);
  return [];
}

function startsProcess(step: Reference, before: Reference | undefined): boolean {
  const name = step.name === 'new' || step.name === '' ? (before?.name ?? '') : step.name;
  if (name === '$' || wordsOf(name).some((word) => STARTING_WORD.test(word))) return true;
  return /^(subprocess|process|childprocess|open3|cli|pty)$/.test(normalizeName(before?.name ?? ''));
}

/** The tool that a function such as `gh`, `runGit` or `simpleGit` is named after. */
function toolOf(step: Reference): string | undefined {
  return toolNamed(step.name) || toolNamed(step.alias ?? '') || undefined;
}

const toolNamed = memoized((name) => {
  const [word = '', ...others] = wordsOf(name).filter(
    (word) => !STARTING_WORD.test(word) && !/^(simple|cli|sync|async|call|client)$/.test(word),
  );
  return others.length === 0 && /^(gh|git|glab|hub|curl)$/.test(word) ? word : '';
});

function withProgram(tool: string, words: readonly string[]): string[] {
  const firstKnown = words.findIndex((word) => !word.startsWith('\u1438'));
  const known = words.slice(Math.max(firstKnown, 0));
  return known[0]?.split(' ')[0] === tool ? known : [tool, ...known];
}

function wordsIn(args: readonly Value[]): string[] {
  return args.flatMap((arg) => {
    if (arg.kind === 'function') return [];
    if (arg.kind !== 'map') return itemsOf(arg).flatMap(itemsOf).map(asText);
    const under = (key: RegExp): Value[] =>
      [...arg.entries].filter(([name]) => key.test(normalizeName(name))).map(([, value]) => value);
    return [...under(/^(filename|cmd|command|script|program)$/), ...under(/^(args|argv|arguments|argumentlist)$/)]
      .flatMap(itemsOf)
      .map(asText);
  });
}

/** A first word with a space is a shell script. With `lines`, one string may hold several arguments, as in .NET. */
function run(given: readonly string[], lines: boolean): (Command | Script)[] {
  // A context or a directory may come before the program.
  const start = given.findIndex((word) => !/^\u1438\w*\u1433$/.test(word) || isTool(programOf(word)));
  const [first, ...rest] = given.slice(start);
  if (start === -1 || first === undefined) return [];
  const script = (text: string): Script[] => [{ kind: 'script', language: 'shell', text }];
  if (/\s/.test(first.trim()) && !/\.exe$/i.test(first))
    return script([first.trimEnd(), ...rest.map(shellWord)].join(' '));
  if (
    isTool(programOf(first)) &&
    (lines || rest.length === 1 || /^(pr|mr|api|push) /.test(rest[0] ?? '')) &&
    rest[0]?.includes(' ')
  )
    return script([programOf(first), rest[0], ...rest.slice(1).map(shellWord)].join(' '));
  return commandsRunBy([first, ...rest], undefined);
}

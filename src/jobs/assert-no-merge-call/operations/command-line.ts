import { placeholderLabel, memoized, wordsOf } from '../model/value.js';
import type { Command, Language, Script } from './operation.js';

const TOOLS = /^(gh|hub|glab|tea|az|git|curl|wget|https?|xh|invoke-restmethod|invoke-webrequest|irm|iwr)$/;
/** Programs that run the rest of their words. */
const LAUNCHERS =
  /^(sudo|doas|env|command|builtin|exec|nohup|nice|timeout|stdbuf|xargs|parallel|find|watch|flock|chronic|setsid|docker|podman|kubectl|npx|pnpm|yarn|bunx|uv|poetry|pipenv|bundle|mise|nix|direnv|dotenv|cross-env|op|doppler|aws-vault|ssh|su|call|start|start-process|.*(retry|backoff).*|(run|try|with)([_-].*)?)$/;
/** Programs that print or look up their arguments. Any other unknown program may be a launcher. */
const PRINTS_ARGUMENTS =
  /^(:|man|which|type|tldr|help|rg|ag|say|cowsay)$|echo|print|grep|^_*log(ger)?($|[_:.-])|(^|[_:.-])(die|info|warn|warning|error|err|fail|fatal|abort|debug|notice|note|hint|msg|message|usage|write|throw|assert|expect|refute)($|[_:.-])/;
const INTERPRETERS: readonly (readonly [program: RegExp, option: RegExp, language: Language])[] = [
  [/^(ba|z|da|k|a)?sh$/, /^-[a-z]*c$/, 'shell'],
  [/^cmd$/, /^\/c$/i, 'shell'],
  [/^(pwsh|powershell)$/, /^-c(ommand)?$/i, 'powershell'],
  [/^(node|bun|deno|tsx|zx)$/, /^(-e|-p|--eval|--print|eval)$/, 'javascript'],
  [/^python[\d.]*$/, /^-c$/, 'python'],
  [/^ruby$/, /^-e$/, 'ruby'],
];

export const isTool = (program: string): boolean => TOOLS.test(program);

export function interpreterLanguage(program: string): Language | undefined {
  return INTERPRETERS.find(([pattern]) => pattern.test(program))?.[2];
}

/** A program's bare name. One in a variable is known by the variable's name, as in `$GH_BIN`. */
export const programOf = memoized((word): string => {
  const base = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1);
  const label = placeholderLabel(base);
  if (label === undefined) return base.toLowerCase().replace(/\.exe$/, '');
  const last = wordsOf(label).findLast(
    (part) => !/^(bin|binary|cli|cmd|command|exe|executable|path|program)$/.test(part),
  );
  return last !== undefined && isTool(last) ? last : base;
});

/** What a command line runs, once launchers such as `xargs` and `sudo` are set aside. */
export function commandsRunBy(words: readonly string[], input: string | undefined): (Command | Script)[] {
  const [program, args] = [programOf(words[0] ?? ''), words.slice(1)];
  const command: Command = { kind: 'command', program, args, ...(words[0]?.includes('/') && { path: words[0] }) };
  const script = (language: Language, text: string | undefined): (Command | Script)[] =>
    text === undefined ? [command] : [command, { kind: 'script', language, text }];

  if (/^(eval|invoke-expression|iex)$/.test(program)) return script('shell', args.join(' '));
  if (program === 'trap') return script('shell', args[0]);
  if (program === 'alias') return script('shell', args[0]?.replace(/^[^=]*=/, ''));
  const interpreter = INTERPRETERS.find(([pattern]) => pattern.test(program));
  if (interpreter) {
    const at = args.findIndex((word) => interpreter[1].test(word));
    if (at !== -1) return script(interpreter[2], program === 'cmd' ? args.slice(at + 1).join(' ') : args[at + 1]);
    return script(
      interpreter[2],
      args.includes('-') || args.includes('-s') || args.every((word) => word.startsWith('-')) ? input : undefined,
    );
  }
  const isUnknown = placeholderLabel(program) !== undefined && !/echo|log|print|info|warn/i.test(program);
  if (!LAUNCHERS.test(program) && !isUnknown) {
    const mayLaunch = /^[\w.:-]+$/.test(program) && !isTool(program) && !PRINTS_ARGUMENTS.test(program);
    const rest = args.slice(args.indexOf('--') + 1);
    return mayLaunch && /^(gh|glab|git|curl)$/.test(rest[0] ?? '')
      ? [command, ...commandsRunBy(rest, input)]
      : [command];
  }
  // In `sudo -u git git push`, the first `git` is a user.
  const at = args.findIndex(
    (word, index) =>
      /^(echo|printf)$/.test(word) ||
      (isTool(programOf(word)) && !isTool(args[index + 1] ?? '')) ||
      interpreterLanguage(programOf(word)),
  );
  if (at !== -1) return [command, ...commandsRunBy(args.slice(at), input)];
  return script(
    'shell',
    isUnknown
      ? undefined
      : (args.find((word) => /^(gh|glab|hub|git|curl) |(&&|;) (gh|glab|git) /.test(word)) ??
          (program === 'ssh' ? input : undefined)),
  );
}

export interface ParsedArguments {
  readonly operands: readonly string[];
  /** Each option as written, with its value where it takes one or was given one with `=`. */
  readonly options: readonly (readonly [name: string, value: string | undefined])[];
}

/** Splits arguments as getopt does. `valued` matches the options that take a value. */
export function parseArguments(args: readonly string[], valued: RegExp): ParsedArguments {
  const operands: string[] = [];
  const options: [string, string | undefined][] = [];
  const remaining = args.values();
  for (const word of remaining) {
    const [, long, attached] = /^(--[^=]+)(?:=([^]*))?$/.exec(word) ?? [];
    if (long) options.push([long, attached ?? (valued.test(long) ? remaining.next().value : undefined)]);
    else if (!/^-\w/.test(word)) operands.push(...(word === '--' ? [] : [word]));
    else {
      for (let letter = 1; letter < Math.min(word.length, 12); letter++) {
        const option = `-${word[letter]}`;
        const takesValue = valued.test(option);
        options.push([
          option,
          takesValue ? word.slice(letter + 1).replace(/^=/, '') || remaining.next().value : undefined,
        ]);
        if (takesValue) break;
      }
    }
  }
  return { operands, options };
}

export function valuesOf({ options }: ParsedArguments, pattern: RegExp): string[] {
  return options.filter(([option]) => pattern.test(option)).map(([, value]) => value ?? '');
}

export const hasFlag = (parsed: ParsedArguments, pattern: RegExp): boolean =>
  valuesOf(parsed, pattern).some((value) => value !== 'false');

const FORGE_VALUED =
  /^(-R|--repo|--hostname|-b|--body|-F|--body-file|-t|--title|--subject|--message|--description|--label|--add-label|-l|--status|--vote|--auto-complete)$/;

/** A call of gh, glab, hub, tea or az, with `line` as in "gh pr merge 7". Undefined for others, and for `--help`. */
export function forgeCommand({ program, args }: Command): (ParsedArguments & { readonly line: string }) | undefined {
  if (!/^(gh|glab|hub|tea|az)$/.test(program)) return undefined;
  const parsed = parseArguments(args, FORGE_VALUED);
  const first = parsed.operands.findIndex((word) => placeholderLabel(word) === undefined);
  return hasFlag(parsed, /^--help$|^-h$/)
    ? undefined
    : { ...parsed, line: `${[program, ...parsed.operands.slice(first)].join(' ')} ` };
}

/** A call of git, with the `directories` that `-C` names. Undefined for any other command. */
export function gitCommand({
  program,
  args,
}: Command): { subcommand: string; args: string[]; directories: string[] } | undefined {
  if (program !== 'git' && program !== 'hub') return undefined;
  let at = 0;
  while (args[at]?.startsWith('-') || placeholderLabel(args[at] ?? '') !== undefined)
    at += /^(-[Cc]|--git-dir|--work-tree)$/.test(args[at] ?? '') ? 2 : 1;
  const directories = args.slice(0, at).filter((_, index) => args[index - 1] === '-C');
  if (args[at] === 'subtree') at++;
  return { subcommand: args[at] ?? '', args: args.slice(at + 1), directories };
}

/** The arguments of `git push`. Undefined for any other command, and for a dry run. */
export function gitPush(command: Command): ParsedArguments | undefined {
  const git = gitCommand(command);
  if (git?.subcommand !== 'push') return undefined;
  const parsed = parseArguments(git.args, /^(-o|--push-option|--repo|--receive-pack|--exec|-P|--prefix)$/);
  return hasFlag(parsed, /^(-n|--dry-run|--help)$/) ? undefined : parsed;
}

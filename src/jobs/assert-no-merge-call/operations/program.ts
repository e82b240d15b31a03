import type { Program } from '../documents/document.js';
import { pruneFunctions } from '../languages/prune-functions.js';
import { readProgram } from '../languages/readers.js';
import { evaluate, type Observer, type CallStack } from '../model/evaluate.js';
import { asText, normalizeName, stepsOf, type Value, nestedValues } from '../model/value.js';
import type { Prefilter } from '../prefilter.js';
import { commandsRunBy } from './command-line.js';
import { isHarmless } from './harmless-calls.js';
import { mutationFields, mutationsIn } from './mutations.js';
import type { Call, Command, Language, Operation, Script } from './operation.js';
import { commandsStartedBy } from './processes.js';
import { requestsOfCall, requestsOfCommand } from './requests.js';

export interface ProgramContext {
  readonly mentionsForge: boolean;
  readonly prefilter: Prefilter;
}

/** `locate` gives the place in the program's text of an offset in `stack`, where the two differ. */
export type Report = (operation: Operation, stack: CallStack, locate?: (offset: number) => number) => void;

/** How deep a script may lie in scripts, as `bash -c` in a call of `exec`. */
const MAX_NESTED_SCRIPTS = 4;

/** Reports all that a program does. Returns where it stops parsing, and whether all its wrappers were followed. */
export async function operationsOf(
  program: Omit<Program, 'locate'>,
  context: ProgramContext,
  report: Report,
  depth = 0,
): Promise<{ parseErrorAt: number | undefined; complete: boolean }> {
  const { language, text, environment = new Map<string, string>() } = program;
  if (language === 'graphql') {
    const data: Value[] = [{ kind: 'text', text: text.slice(0, 20_000) }];
    for (const field of mutationFields(text)) report({ kind: 'mutation', name: field.name, data }, [field]);
    return { parseErrorAt: undefined, complete: true };
  }

  // A variable of the environment may bring a keyword into any function.
  const excerpt =
    environment.size > 0 ? undefined : pruneFunctions(language, text, (part) => context.prefilter.hasKeyword(part));
  const part = excerpt && (await readProgram(language, excerpt.text));
  const isPartial = part !== undefined && part.parseErrorAt === undefined;
  const { program: syntax, parseErrorAt } = isPartial ? part : await readProgram(language, text);

  const locate = excerpt && isPartial ? excerpt.locate : (offset: number): number => offset;
  const found: Report = (operation, stack) => report(operation, stack, locate);
  const { observer, scripts } = observe(language, context, found);
  const complete = evaluate(syntax, environment, observer);
  for (const { script, stack } of depth < MAX_NESTED_SCRIPTS ? scripts.values() : []) {
    if (context.prefilter.mayHaveFinding(script.text))
      await operationsOf({ ...script, environment }, context, (operation) => found(operation, stack), depth + 1);
  }
  return { parseErrorAt, complete };
}

/** Turns calls and commands into operations, and gathers the scripts that they start. */
function observe(
  language: Language,
  context: ProgramContext,
  report: Report,
): { observer: Observer; scripts: ReadonlyMap<string, { script: Script; stack: CallStack }> } {
  const scripts = new Map<string, { script: Script; stack: CallStack }>();
  const started = (item: Command | Script, input: Value | undefined, stack: CallStack): void => {
    if (item.kind === 'script')
      return void scripts.set(`${stack.map((site) => site.start).join()} ${item.text}`, { script: item, stack });
    report(item, stack);
    const requests = requestsOfCommand(item, input);
    for (const request of requests) report(request, stack);
    if (
      /^(gh|glab|hub|curl|wget|https?|xh|invoke-\w+|irm|iwr)$/.test(item.program) &&
      (item.args.includes('api') || !/^(gh|glab|hub)$/.test(item.program))
    )
      sent([...item.args.map((arg): Value => ({ kind: 'text', text: arg })), ...(input ? [input] : [])], stack);
  };
  const sent = (data: readonly Value[], stack: CallStack): void => {
    for (const value of nestedValues(data))
      if (value.kind === 'text') for (const mutation of mutationsIn(value.text, data)) report(mutation, stack);
  };
  const observer: Observer = {
    call(reference, { creates, chained, local }, stack) {
      const steps = stepsOf(reference);
      const args = reference.args ?? [];
      if (isHarmless(reference, steps)) return;
      const call: Call = {
        kind: 'call',
        language,
        steps,
        callee: reference,
        method: normalizeName(reference.name),
        args,
        creates,
        local,
        mentionsForge: context.mentionsForge,
      };
      report(call, stack);
      for (const item of commandsStartedBy(call, chained)) started(item, undefined, stack);
      // A method may be handed to another function that calls it, as in `retry(pulls.merge, options)`.
      const handed =
        args[0]?.kind === 'reference' &&
        !args[0].args &&
        /retry|backoff|partial|thread|submit|limit|attempt/i.test(reference.name)
          ? args[0]
          : undefined;
      if (handed) observer.call({ ...handed, args: args.slice(1) }, { creates: false, chained, local: false }, stack);
      if (local) return;
      for (const request of requestsOfCall(call)) report(request, stack);
      sent(args, stack);
    },
    command(words, input, stack) {
      for (const item of commandsRunBy(words.map(asText), input?.kind === 'text' ? input.text : undefined))
        started(item, input, stack);
    },
    constant(value, stack) {
      for (const mutation of mutationsIn(value, [])) report({ ...mutation, stored: true }, stack);
    },
  };

  return { observer, scripts };
}

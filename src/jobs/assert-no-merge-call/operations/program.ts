import type { Program } from '../documents/document.js';
import { readProgram } from '../languages/readers.js';
import { withoutUnrelated } from '../languages/prune-functions.js';
import { evaluate, type Observer, type Trail } from '../model/evaluate.js';
import { asText, fold, stepsOf, type Value, within } from '../model/value.js';
import type { Suspicion } from '../prefilter.js';
import { runBy } from './command-line.js';
import { isInert } from './harmless-calls.js';
import { mutationFields, mutationsIn } from './mutations.js';
import type { Call, Command, Language, Operation, Script } from './operation.js';
import { startedBy } from './processes.js';
import { requestsOfCall, requestsOfCommand } from './requests.js';

export interface ProgramContext {
  readonly nearForge: boolean;
  readonly suspicion: Suspicion;
}

/** `locate` gives the place in the program's text of an offset in `trail`, where the two differ. */
export type Report = (operation: Operation, trail: Trail, locate?: (offset: number) => number) => void;

/** How deep a script may lie in scripts, as `bash -c` in a call of `exec`. */
const MOST_NESTED_SCRIPTS = 4;

/** Reports all that a program does. Returns where it stops parsing, and whether all its wrappers were followed. */
export async function operationsOf(
  program: Omit<Program, 'locate'>,
  context: ProgramContext,
  report: Report,
  depth = 0,
): Promise<{ fault: number | undefined; complete: boolean }> {
  const { language, text, environment = new Map<string, string>() } = program;
  if (language === 'graphql') {
    const data: Value[] = [{ kind: 'text', text: text.slice(0, 20_000) }];
    for (const field of mutationFields(text)) report({ kind: 'mutation', name: field.name, data }, [field]);
    return { fault: undefined, complete: true };
  }

  // A variable of the environment may bring a telling word into any function.
  const excerpt =
    environment.size > 0 ? undefined : withoutUnrelated(language, text, (part) => context.suspicion.isTelling(part));
  const part = excerpt && (await readProgram(language, excerpt.text));
  const isPartial = part !== undefined && part.fault === undefined;
  const { program: syntax, fault } = isPartial ? part : await readProgram(language, text);

  const locate = isPartial ? excerpt!.locate : (offset: number): number => offset;
  const found: Report = (operation, trail) => report(operation, trail, locate);
  const { observer, scripts } = observe(language, context, found);
  const complete = evaluate(syntax, environment, observer);
  for (const { script, trail } of depth < MOST_NESTED_SCRIPTS ? scripts.values() : []) {
    if (context.suspicion.isSuspicious(script.text))
      await operationsOf({ ...script, environment }, context, (operation) => found(operation, trail), depth + 1);
  }
  return { fault, complete };
}

/** Turns calls and commands into operations, and gathers the scripts that they start. */
function observe(
  language: Language,
  context: ProgramContext,
  report: Report,
): { observer: Observer; scripts: ReadonlyMap<string, { script: Script; trail: Trail }> } {
  const scripts = new Map<string, { script: Script; trail: Trail }>();
  const started = (item: Command | Script, input: Value | undefined, trail: Trail): void => {
    if (item.kind === 'script')
      return void scripts.set(`${trail.map((site) => site.start).join()} ${item.text}`, { script: item, trail });
    report(item, trail);
    const requests = requestsOfCommand(item, input);
    for (const request of requests) report(request, trail);
    if (
      /^(gh|glab|hub|curl|wget|https?|xh|invoke-\w+|irm|iwr)$/.test(item.program) &&
      (item.args.includes('api') || !/^(gh|glab|hub)$/.test(item.program))
    )
      sent([...item.args.map((arg): Value => ({ kind: 'text', text: arg })), ...(input ? [input] : [])], trail);
  };
  const sent = (data: readonly Value[], trail: Trail): void => {
    for (const value of within(data))
      if (value.kind === 'text') for (const mutation of mutationsIn(value.text, data)) report(mutation, trail);
  };
  const observer: Observer = {
    call(reference, { creates, continued, local }, trail) {
      const steps = stepsOf(reference);
      const args = reference.args ?? [];
      if (isInert(steps)) return;
      const call: Call = {
        kind: 'call',
        language,
        steps,
        method: fold(reference.name),
        args,
        creates,
        local,
        nearForge: context.nearForge,
      };
      report(call, trail);
      for (const item of startedBy(call, continued)) started(item, undefined, trail);
      // A method may be handed to another function that calls it, as in `retry(pulls.merge, options)`.
      const handed =
        args[0]?.kind === 'reference' &&
        !args[0].args &&
        /retry|backoff|partial|thread|submit|limit|attempt/i.test(reference.name)
          ? args[0]
          : undefined;
      if (handed) observer.call({ ...handed, args: args.slice(1) }, { creates: false, continued, local: false }, trail);
      if (local) return;
      for (const request of requestsOfCall(call)) report(request, trail);
      sent(args, trail);
    },
    command(words, input, trail) {
      for (const item of runBy(words.map(asText), input?.kind === 'text' ? input.text : undefined))
        started(item, input, trail);
    },
    constant(value, trail) {
      for (const mutation of mutationsIn(value, [])) report({ ...mutation, stored: true }, trail);
    },
  };

  return { observer, scripts };
}

import { fold, type Reference, remembered, wordsOf } from '../model/value.js';

/** Receivers and functions that print, assert, stand in for a server or declare a test. */
const INERT_STEP =
  /^(console|log|logger|logging|klog|slog|fmt|errors|warnings|click|chalk|stdout|stderr|expect|assert|should|verify|when|given|allow|nock|sinon|jest|vi|responses|respx|httpmock|httpretty|gock|wiremock|webmock|stubrequest|stubfor|arequest|mux|router|fastify|it|test|describe|received|didnotreceive)$/;
const INERT_WORD =
  /^(print|println|printf|eprintln|puts|echo|log|logf|debug|info|notice|warn|warning|error|errorf|exception|fatal|fatalf|panic|fail|failed|abort|assert|expect|mock|mocked|stub|fake|intercept|route|handle|handler|includes|contains|match|matches|equal|equals|starts|ends|replace|write)$/;

const namesDouble = remembered((name) => wordsOf(name).some((word) => /^(mock|mocks|mocker|fake|stub)$/.test(word)));

/** Whether a call only speaks of its arguments, and so runs and sends nothing. */
export function isInert(steps: readonly Reference[]): boolean {
  const last = steps.at(-1)!;
  const isDouble = (step: Reference): boolean => namesDouble(step.name) || namesDouble(step.alias ?? '');
  // Rust's `expect` unwraps a result, where a test library's starts a chain.
  if (
    steps.some(
      (step, index) => (INERT_STEP.test(fold(step.name)) && (step.name !== 'expect' || index === 0)) || isDouble(step),
    )
  )
    return true;
  const servesRoute =
    /^(app|server|r|rest|http)$/.test(steps.at(-2)?.name ?? '') &&
    last.args?.[1]?.kind === 'function' &&
    last.args[0]?.kind === 'text' &&
    last.name !== 'request';
  const words = wordsOf(last.name);
  if (
    /^(run|exec|put|post|request|send|merge|gh|git)$/.test(words[0] ?? '') ||
    words.some((word) => /^(merge|run|exec|process)$/.test(word))
  )
    return servesRoute;
  const [first] = last.args ?? [];
  const namesVerb = first?.kind === 'text' && /^(PUT|POST|PATCH|DELETE)$/.test(first.text);
  return servesRoute || words.some((word) => INERT_WORD.test(word) && !(word === 'write' && namesVerb));
}

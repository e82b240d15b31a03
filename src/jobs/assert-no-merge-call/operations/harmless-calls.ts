import { normalizeName, type Reference, memoized, wordsOf } from '../model/value.js';

/** Receivers and functions that print, assert, stand in for a server or declare a test. */
const HARMLESS_STEP =
  /^(console|log|logger|logging|klog|slog|fmt|errors|warnings|click|chalk|stdout|stderr|expect|assert|should|verify|when|given|allow|nock|sinon|jest|vi|responses|respx|httpmock|httpretty|gock|wiremock|webmock|stubrequest|stubfor|arequest|mux|router|fastify|it|test|describe|received|didnotreceive)$/;
const HARMLESS_WORD =
  /^(print|println|printf|eprintln|puts|echo|log|logf|debug|info|notice|warn|warning|error|errorf|exception|fatal|fatalf|panic|fail|failed|abort|assert|expect|mock|mocked|stub|fake|intercept|route|handle|handler|includes|contains|match|matches|equal|equals|starts|ends|replace|write)$/;

const namesMock = memoized((name) => wordsOf(name).some((word) => /^(mock|mocks|mocker|fake|stub)$/.test(word)));

/** Whether a call only logs, asserts, mocks or serves a route, and so runs and sends nothing. `steps` ends in `last`. */
export function isHarmless(last: Reference, steps: readonly Reference[]): boolean {
  const isMock = (step: Reference): boolean => namesMock(step.name) || namesMock(step.alias ?? '');
  // Rust's `expect` unwraps a result, where a test library's starts a chain.
  if (
    steps.some(
      (step, index) =>
        (HARMLESS_STEP.test(normalizeName(step.name)) && (step.name !== 'expect' || index === 0)) || isMock(step),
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
  return servesRoute || words.some((word) => HARMLESS_WORD.test(word) && !(word === 'write' && namesVerb));
}

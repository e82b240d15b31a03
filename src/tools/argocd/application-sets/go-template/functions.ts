import type { Budget } from '../budget.js';
import { isKnown, nameOfUnknown, unknown } from '../unknown.js';
import { FORMAT_FUNCTIONS, TOLERANT_FORMAT_FUNCTIONS } from './formats.js';
import { LIST_FUNCTIONS } from './lists.js';
import { LOGIC_FUNCTIONS, TOLERANT_LOGIC_FUNCTIONS } from './logic.js';
import { MAP_FUNCTIONS, TOLERANT_MAP_FUNCTIONS } from './maps.js';
import { regexpFunctions } from './regexps.js';
import { TEXT_FUNCTIONS } from './text.js';
import { TemplateError } from './values.js';

export const CHANGES_ITS_MAP = /^(set|unset|(m|mustM)erge(Overwrite)?)$/;

/** These deal with unknown arguments themselves. */
const TOLERANT = new Map(
  Object.entries({ ...TOLERANT_LOGIC_FUNCTIONS, ...TOLERANT_MAP_FUNCTIONS, ...TOLERANT_FORMAT_FUNCTIONS }),
);
const STRICT = new Map(
  Object.entries({ ...LOGIC_FUNCTIONS, ...TEXT_FUNCTIONS, ...LIST_FUNCTIONS, ...MAP_FUNCTIONS, ...FORMAT_FUNCTIONS }),
);

/** Calls a function of Go, Sprig or Argo CD. One that is not supported gives an unknown value. */
export function callFunction(
  written: string,
  values: unknown[],
  { budget, onUnsupported }: { budget: Budget; onUnsupported: (name: string) => void },
): unknown {
  // Sprig's `mustX` differs from `x` only in how it fails.
  const name = written.replace(/^must([A-Z])/, (_, initial: string) => initial.toLowerCase());
  const call = TOLERANT.get(name) ?? STRICT.get(name) ?? regexpFunctions(budget).get(name);
  if (!call) onUnsupported(written);
  if (call && values.length < call.length) throw new TemplateError(`${written} is given too few arguments`);
  const isCallable = TOLERANT.has(name) || values.every(isKnown);
  const result = call && isCallable ? call(...values) : undefined;
  if (result !== undefined) return result;
  // The name tells `upper .a` from `upper .b` and from `.a`, which may be filled in later.
  return unknown([name, ...values.flatMap((value) => nameOfUnknown(value) ?? [])].join(' '));
}

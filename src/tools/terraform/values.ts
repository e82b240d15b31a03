import { UNKNOWN } from '../../deployment/pattern.js';

/** All that an expression may be. Parts of a text that depend on a run are marked `UNKNOWN`. */
export type Values = readonly Value[];
export type Value = string | List | Members;

export interface List {
  readonly items: readonly Values[];
}

/** An object, whose members are worked out when they are asked for. */
export interface Members {
  member(key: string): Values;
}

export const NOT_KNOWN: readonly string[] = [UNKNOWN];

export function isList(value: Value): value is List {
  return typeof value !== 'string' && 'items' in value;
}

export function membersOf(members: Readonly<Record<string, Value>>): Members {
  const known = new Map(Object.entries(members));
  return { member: (key) => [known.get(key) ?? UNKNOWN] };
}

export function memberOf(value: Value, key: string): Values {
  if (typeof value === 'string' || key.includes(UNKNOWN)) return NOT_KNOWN;
  return isList(value) ? (value.items[Number(key)] ?? NOT_KNOWN) : value.member(key);
}

/** The texts among the values, and in their lists at any depth. */
export function textsOf(values: Values): string[] {
  const [texts, seen] = [new Set<string>(), new Set<Value>()];
  const visit = (value: Value): void => {
    if (seen.has(value)) return;
    seen.add(value);
    if (isList(value)) for (const item of value.items) item.forEach(visit);
    else texts.add(typeof value === 'string' ? value : UNKNOWN);
  };
  values.forEach(visit);
  return [...texts];
}

const MOST_CHOICES = 32;

/** Every way to choose one value for each part. A part that would make too many counts as unknown. */
export function combine(parts: readonly (readonly string[])[]): string[][] {
  let choices: string[][] = [[]];
  for (const values of parts) {
    if (values.length > 1 && choices.length * values.length <= MOST_CHOICES)
      choices = choices.flatMap((choice) => values.map((value) => [...choice, value]));
    else for (const choice of choices) choice.push(...(values.length === 1 ? values : NOT_KNOWN));
  }
  return choices;
}

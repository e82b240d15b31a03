export type Values = Record<string, unknown>;

/** Helm's own limit on the index of a list. */
const MOST_INDEX = 65_536;
const STEP = /((?:\\.|[^.[\\])+)|\[(\d+)\]/gs;
const ASSIGNMENT = /((?:\\.|[^=,\\])+)=(\{(?:\\.|[^}\\])*\}|(?:\\.|[^,\\])*)(?:,|$)/gsy;

/**
 * Does to `values` what `--set path=text` does, in place. Text in quotes stays a string. False where Helm would refuse
 * it, as with a comma that no further assignment follows.
 */
export function setValue(values: Values, path: string, text: string): boolean {
  const isQuoted = /^(["']).*\1$/s.test(text);
  const line = `${path}=${isQuoted ? text.replace(/^["']+|["']+$/g, '') : text}`;
  const read = (item: string): unknown => (isQuoted ? unescaped(item) : typed(unescaped(item)));
  let length = 0;
  for (const [whole, key = '', value = ''] of line.matchAll(ASSIGNMENT)) {
    const items = /^\{.*\}$/s.test(value) && value.slice(1, -1).split(/(?<!\\),/);
    if (!setLiteral(values, key, items ? items.map(read) : read(value))) return false;
    length += whole.length;
  }
  return length === line.length;
}

/** Puts `value` at a path such as `a.b[0].c`, in place. False where the path leads through something else. */
export function setLiteral(values: Values, path: string, value: unknown): boolean {
  const steps = [...path.matchAll(STEP)].map(([, key, index]) => (key === undefined ? Number(index) : unescaped(key)));
  let holder: unknown = values;
  for (const [position, step] of steps.entries()) {
    const fits = typeof step === 'number' ? Array.isArray(holder) && step <= MOST_INDEX : isMap(holder);
    if (!fits || typeof holder !== 'object' || holder === null) return false;
    const next = steps[position + 1];
    const known: unknown = Object.hasOwn(holder, step) ? Reflect.get(holder, step) : undefined;
    const child = next === undefined ? value : (known ?? (typeof next === 'number' ? [] : {}));
    while (Array.isArray(holder) && holder.length < Number(step)) holder.push(null);
    Object.defineProperty(holder, step, { value: child, enumerable: true, writable: true, configurable: true });
    holder = child;
  }
  return steps.length > 0;
}

export function isMap(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/gs, '$1');
}

function typed(text: string): unknown {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  if (/^null$/i.test(text)) return null;
  return /^(0|[1-9]\d*|[-+]\d+)$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

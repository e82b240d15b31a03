/** The value under `keys` in an object's data. */
export function at(data: unknown, ...keys: string[]): unknown {
  const step = (value: unknown, key: string): unknown =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, key)
      ? (value as Record<string, unknown>)[key]
      : undefined;
  return keys.reduce(step, data);
}

export function textAt(data: unknown, ...keys: string[]): string | undefined {
  const value = at(data, ...keys);
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint'
    ? String(value)
    : undefined;
}

export function listAt(data: unknown, ...keys: string[]): unknown[] {
  const value = at(data, ...keys);
  return Array.isArray(value) ? value : [];
}

export function textsAt(data: unknown, ...keys: string[]): string[] {
  return listAt(data, ...keys).flatMap((item) => textAt(item) ?? []);
}

export function entriesAt(data: unknown, ...keys: string[]): [string, unknown][] {
  const value = at(data, ...keys);
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : [];
}

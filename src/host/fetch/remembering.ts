/** Loads each key once, and gives the same outcome ever after, be it a failure. */
export function remembering<Value>(): (key: string, load: () => Promise<Value>) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (key, load) => {
    const value = known.get(key) ?? load();
    known.set(key, value);
    return value;
  };
}

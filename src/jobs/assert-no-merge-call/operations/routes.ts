import { append } from '../../../text/multimap.js';
import type { CallStack } from '../model/evaluate.js';
import { nestedValues, type Value } from '../model/value.js';
import type { Operation } from './operation.js';

/**
 * For a call, the fingerprint of each operation that a chain of wrappers runs through it. Asking again gives nothing,
 * so that no route counts twice.
 */
export function routesBySite(
  matches: readonly { readonly operation: Operation; readonly stack: CallStack }[],
): (stack: CallStack) => string[] {
  const routes = new Map<string, string[]>();
  const seen = new Set<string>();
  for (const { operation, stack } of matches) {
    const [starts, fingerprint] = [stack.map(({ start }) => start), fingerprintOf(operation)];
    if (seen.size === seen.add(`${starts.join()} ${fingerprint}`).size) continue;
    for (const at of starts.keys()) append(routes, starts.slice(at).join(), fingerprint);
  }
  return (stack) => {
    const key = stack.map(({ start }) => start).join();
    const found = routes.get(key) ?? [];
    routes.delete(key);
    return found;
  };
}

/** What an operation does and is given, with its variables filled in. Equal texts mean the same operation. */
function fingerprintOf(operation: Operation): string {
  switch (operation.kind) {
    case 'call':
      return JSON.stringify(operation.steps.map(({ name, args = [] }) => [name, ...knownParts(args)]));
    case 'request':
    case 'mutation':
      return JSON.stringify({ ...operation, data: knownParts(operation.data) });
    case 'action':
      return JSON.stringify({ ...operation, inputs: [...operation.inputs].sort() });
    case 'implicit-push':
      return fingerprintOf(operation.by.kind === 'action' ? { ...operation.by, inputs: new Map() } : operation.by);
    default:
      return JSON.stringify(operation).replace(/(\s|\\[nt])+/g, ' ');
  }
}

function knownParts(values: readonly Value[]): string[] {
  return nestedValues(values).map((value) => {
    if (value.kind === 'text') return value.text.replace(/\s+/g, ' ');
    if (value.kind === 'map') return [...value.entries.keys()].join();
    return value.kind === 'reference' ? value.name : value.kind;
  });
}

import type { ControllerObject } from '../../../deployment/model.js';
import type { ControllerContext } from '../../../deployment/tool.js';
import type { Budget } from './budget.js';
import { normalizeName } from './go-template/text.js';
import { show } from './go-template/values.js';
import type { Templates } from './templates.js';
import { type Fields, isFields, mapFields, openFields, OTHER_KEYS, replaceUnknowns, unknown } from './unknown.js';

/** One result of a generator. */
export interface Parameters {
  /** Nested for Go templates, and else flat. */
  readonly fields: Fields;
  /** The files that they come from. */
  readonly inputs: readonly string[];
  /** The unknown values that a generator was given, as they must be for it to give this result. */
  readonly implies?: ReadonlyMap<string, string>;
}

/** What the generators of one ApplicationSet work with. */
export interface Generation extends ControllerContext {
  readonly object: ControllerObject;
  readonly templates: Templates;
  readonly budget: Budget;
  readonly note: (message: string) => void;
  /** Says why the controller makes no Applications of the set. `file` is at fault, if it is not the set's own. */
  readonly refuse: (failure: string, file?: string, line?: number) => void;
}

export const ANY_PARAMETERS: Parameters = { fields: openFields(''), inputs: [] };

const CLUSTER_KEYS = ['name', 'nameNormalized', 'server'];

/** Every leaf as text, under its keys joined by dots. */
export function flatten(fields: Fields): Fields {
  const leaves = new Map<string, string>();
  const open: ((key: string) => string | undefined)[] = [];
  const walk = (value: unknown, prefix: string): void => {
    if (typeof value !== 'object' || value === null) return void leaves.set(prefix.slice(0, -1), show(value));
    const others = isFields(value) && value[OTHER_KEYS];
    if (others) open.push((key) => (key.startsWith(prefix) ? others(key.slice(prefix.length)) : undefined));
    for (const [key, item] of Object.entries(value)) walk(item, `${prefix}${key}.`);
  };
  walk(fields, '');
  const flat: Fields = Object.fromEntries(leaves);
  if (open.length > 0) flat[OTHER_KEYS] = (key) => open.map((others) => others(key)).find(Boolean);
  return flat;
}

/**
 * The fields, given what some unknown values are. What stays unknown of a cluster is named after what is known, as in
 * `server of north`, so that two clusters are not taken for one.
 */
export function assuming(fields: Fields, known: ReadonlyMap<string, string>): Fields {
  if (known.size === 0) return fields;
  const cluster = CLUSTER_KEYS.map((key) => known.get(key)).find(Boolean);
  const valueOf = (name: string): string => {
    if (cluster === undefined || !CLUSTER_KEYS.includes(name)) return unknown(name);
    if (name === 'nameNormalized' && known.has('name')) return normalizeName(cluster);
    return unknown(`${name} of ${normalizeName(cluster)}`);
  };
  return mapFields(fields, (text) => replaceUnknowns(text, (name) => known.get(name) ?? valueOf(name)));
}

import { readDocuments } from '../../../yaml/documents.js';
import { entriesOf, type YamlNode, type YamlScalar } from '../../../yaml/node.js';
import { MAX_DEPTH } from '../../../yaml/parse.js';
import { isNull, scalarValue } from '../../../yaml/scalar-value.js';
import { Stop } from '../evaluation.js';

export type Values = Readonly<Record<string, unknown>>;

const MOST_NODES = 1_000_000;

export function isMap(data: unknown): data is Values {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

/**
 * The documents of a YAML text, without aliases. In a state, only the maps under `values` have types: helmfile takes
 * any other scalar as it is written, so `version: 1.10` keeps its zero.
 */
export function documentsOf(text: string, file: string, form: 'state' | 'values'): unknown[] {
  const { roots, failure } = readDocuments(text);
  if (failure) {
    const hint = form === 'state' && failure.reason === 'is a template' ? ', but its name lacks .gotmpl' : '';
    const line = file.endsWith('.gotmpl') ? undefined : failure.line;
    throw new Stop({ failure: `${file} ${failure.reason}${hint}.`, file, line });
  }
  let nodes = 0;
  const convert = (node: YamlNode | undefined, depth: number, typed: boolean, inValues = false): unknown => {
    if (++nodes > MOST_NODES || depth > MAX_DEPTH)
      throw new Stop({ failure: `${file} has aliases that expand past the limit.`, file });
    if (node === undefined || isNull(node)) return typed ? null : undefined;
    if (node.type === 'alias') return convert(node.target, depth + 1, typed, inValues);
    if (node.type === 'scalar') return typed ? valueOf(node) : node.text;
    if (node.type === 'list') return node.items.map((item) => convert(item, depth + 1, typed, inValues));
    return Object.fromEntries(
      [...entriesOf(node)].map(([key, value]) => [
        key,
        convert(value, depth + 1, typed || inValues, key === 'values' || key === 'valuesTemplate'),
      ]),
    );
  };
  return roots.map((root) => convert(root, 0, form === 'values') ?? {});
}

/** Go's YAML library also knows the octal numbers of YAML 1.1. */
function valueOf(scalar: YamlScalar): unknown {
  const value = scalarValue(scalar);
  return typeof value === 'number' && /^0[0-7]+$/.test(scalar.text) ? parseInt(scalar.text, 8) : value;
}

export function valuesOf(text: string, file: string): Values {
  const [values = {}] = documentsOf(text, file, 'values');
  if (!isMap(values)) throw new Stop({ failure: `${file} is not a map of values.`, file });
  return values;
}

/** Merges maps at every depth. `combine` decides between any other two values. */
function mergeWith<Data>(combine: (weak: unknown, strong: unknown) => unknown, weak: Data, strong: Data): Data {
  if (!isMap(weak) || !isMap(strong)) return combine(weak, strong) as Data;
  const merged = new Map(Object.entries(weak));
  for (const [key, value] of Object.entries(strong))
    merged.set(key, merged.has(key) ? mergeWith(combine, merged.get(key), value) : value);
  return Object.fromEntries(merged) as Data;
}

/** As the values of one list merge, and the parts of a state: the later one wins. */
export function override<Data>(weak: Data, strong: Data): Data {
  return mergeWith((a, b) => (b === undefined ? a : b), weak, strong);
}

/** As bases and release templates merge: lists are joined. */
export function extend<Data>(weak: Data, strong: Data): Data {
  return mergeWith((a, b) => (Array.isArray(a) && Array.isArray(b) ? a.concat(b) : (b ?? a)), weak, strong);
}

/** As layers of values merge: null changes nothing, and a list that holds one is merged item by item. */
export function overlay<Data>(weak: Data, strong: Data): Data {
  const combine = (a: unknown, b: unknown): unknown =>
    Array.isArray(a) && Array.isArray(b) && b.includes(null)
      ? Array.from({ length: Math.max(a.length, b.length) }, (_, index) => overlay<unknown>(a[index], b[index]) ?? null)
      : (b ?? a);
  return mergeWith(combine, weak, strong);
}

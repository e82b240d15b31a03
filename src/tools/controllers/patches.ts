import { toData } from '../../yaml/data.js';
import { at, listAt, textAt, textsAt } from '../../yaml/data-access.js';
import { readDocuments } from '../../yaml/documents.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { patchesOf } from '../kustomize/kustomization.js';

/** Sets a field below `spec`. The key `-` appends to a list. */
export interface Edit {
  readonly keys: readonly string[];
  readonly value: unknown;
}

/** What a Kustomize patch does to the fields of a Flux or Argo CD object that name files. */
export interface Patch {
  readonly kind: string;
  /** Undefined where the patch does not name its target. */
  readonly name: string | undefined;
  readonly edits: readonly Edit[];
  readonly line: number;
  readonly fingerprint: string;
}

type Found = Pick<Patch, 'kind' | 'name' | 'edits'> & { readonly node: YamlNode };

/** In every JSON patch or replacement that sets such a field. */
export const PATCH_MARK = /spec[/.](?:path|source|components|chart)/;

const MOST_KEYS = 12;
const SOURCE = ['path', 'helm/valueFiles', 'helm/fileParameters', 'kustomize/components'];
const ARGO = [...SOURCE.map((field) => `source/${field}`), 'sources'];
const FIELDS = new Map([
  ['Kustomization', ['path', 'components']],
  ['HelmRelease', ['chart/spec/chart', 'chart/spec/valuesFiles']],
  ['Application', ARGO],
  ['ApplicationSet', ARGO.map((field) => `template/spec/${field}`)],
]);
/** These tell which repository the paths are in. */
const ADDRESS = /(^|\/)(sourceRef|repoURL|targetRevision)(\/|$)/;
const ADDRESSES = ['sourceRef', 'chart/spec/sourceRef', 'source/repoURL', 'source/targetRevision'];

/** The patches of a document: a kustomization, a transformer, a file of operations, or an object that has patches. */
export function patchesIn(root: YamlNode | undefined): Found[] {
  if (root?.type === 'list') return [...fromOperations(root, toData(root), undefined), ...fromReplacements(root)];
  const spec = valueAt(root, 'spec');
  const sources = [valueAt(spec, 'source'), ...itemsOf(valueAt(spec, 'sources'))];
  const entries = [root, spec, ...sources.map((source) => valueAt(source, 'kustomize'))].flatMap((holder) =>
    patchesOf(holder).map(({ node }) => node),
  );
  return [...[root ?? [], entries].flat().flatMap(fromEntry), ...fromReplacements(valueAt(root, 'replacements'))];
}

/** The edits of a strategic merge patch, which looks like an object. None if it names no file. */
export function editsOfMerge(kind: string, spec: unknown): Edit[] {
  const given = (fields: readonly string[]): Edit[] =>
    fields
      .map((field) => field.split('/'))
      .flatMap((keys) => (at(spec, ...keys) ? { keys, value: at(spec, ...keys) } : []));
  const edits = given(FIELDS.get(kind) ?? []);
  return edits.length > 0 ? [...edits, ...given(ADDRESSES)] : [];
}

/** A copy of `data` with the edit made. */
export function edited(data: unknown, { keys: [key, ...keys], value }: Edit): unknown {
  if (key === undefined) return value;
  if (keys.length > MOST_KEYS) return data;
  if (!/^(-|\d+)$/.test(key)) return { ...(data as object), [key]: edited(at(data, key), { keys, value }) };
  const items: unknown[] = Array.isArray(data) ? [...(data as unknown[])] : [];
  // An item that is set is added, since the one that it replaces counts in the original anyway.
  const index = keys.length === 0 || key === '-' ? items.length : Math.min(Number(key), items.length);
  items[index] = edited(items[index], { keys, value });
  return items;
}

function fromEntry(node: YamlNode): Found[] {
  const text = textOf(node.type === 'scalar' ? node : (valueAt(node, 'patch') ?? valueAt(node, 'jsonOp')));
  const target = toData(valueAt(node, 'target'));
  return (text ? readDocuments(text).roots.map((root) => toData(root)) : []).flatMap((data) => {
    if (Array.isArray(data)) return fromOperations(node, data, target);
    if (!/fluxcd\.|argoproj\./.test(textAt(data, 'apiVersion') ?? '')) return [];
    const kind = textAt(target, 'kind') ?? textAt(data, 'kind') ?? '';
    const name = target ? textAt(target, 'name') : textAt(data, 'metadata', 'name');
    const edits = editsOfMerge(kind, at(data, 'spec'));
    return edits.length > 0 ? { node, kind, name, edits } : [];
  });
}

function fromOperations(node: YamlNode, operations: unknown, target: unknown): Found[] {
  const all = listAt(operations).flatMap((operation) => {
    const field = /^\/spec\/(.+)$/.exec(textAt(operation, 'path') ?? '')?.[1];
    const sets = field && ['add', 'replace'].includes(textAt(operation, 'op') ?? '');
    return sets ? { field, keys: field.split('/'), value: at(operation, 'value') } : [];
  });
  for (const [kind, fields] of FIELDS) {
    if (kind !== (textAt(target, 'kind') ?? kind)) continue;
    const namesFiles = ({ field }: { field: string }): boolean => {
      const path = `${field.replace(/sources\/\d+\//, 'source/')}/`;
      return fields.some(
        (known) => path.startsWith(`${known}/`) || (!/^template(\/spec)?$/.test(field) && known.startsWith(path)),
      );
    };
    const edits = all.filter((edit) => namesFiles(edit) || ADDRESS.test(edit.field));
    if (edits.some(namesFiles)) return [{ node, kind, name: textAt(target, 'name'), edits }];
  }
  return [];
}

/** A replacement's value comes from another resource, so here it is a variable. */
function fromReplacements(list: YamlNode | undefined): Found[] {
  return itemsOf(list).flatMap((node) =>
    listAt(toData(valueAt(node, 'targets'))).flatMap((target) => {
      const paths = textsAt(target, 'fieldPaths').map((field) => `/${field.replaceAll('.', '/')}`);
      const operations = paths.map((path) => ({ op: 'replace', path, value: '${REPLACEMENT}' }));
      return fromOperations(node, operations, at(target, 'select'));
    }),
  );
}

// The ways in which an overlay's own files could make one edit to what it renders. Only a build shows which does.
import { follow } from '../field.js';
import { appendElement, listIndentOf, nest } from '../insert-field.js';
import { deciders, documentsOf, inlinePatches } from './in-place.js';
import { literalFor } from './generators.js';
import { goalOf } from './rendered-change.js';
import { overrides } from './overrides.js';
import { inString, pathTo, type Revision } from './candidate.js';
import type { Subject } from '../source.js';
import { resourceId } from '../../kubernetes/resource-id.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { blockLines, type Fragment } from '../../yaml/insert.js';
import { stringLiteral } from '../../yaml/literal.js';
import { itemsOf, textOf, valueAt } from '../../yaml/node.js';
import { applySplices } from '../../yaml/splice.js';
import { keyAt } from '../../jobs/promote-change/images.js';
import type { Render, RenderedResource } from '../../jobs/promote-change/render.js';
import { applyEdits } from '../operation.js';
import type { Edit } from '../../jobs/promote-change/decision.js';

type Writing = Exclude<Edit, { action: 'remove' }>;

const key = (name: string): FieldPath => [{ type: 'key', key: name }];
const texts = (entries: Readonly<Record<string, string>>): [string, Fragment][] =>
  Object.entries(entries).map(([name, text]) => [name, stringLiteral(text)]);

/** The smallest first. Some may be in files of other layers. */
export function revisionsFor(edit: Edit, resource: RenderedResource, { stack }: Render): Revision[] {
  const id = resourceId(resource.real.node)!;
  if (edit.action === 'set') {
    const goal = goalOf({ ...id, path: edit.at, value: edit.value }, [resource.real], stack);
    return [...deciders(stack, goal), ...overrides(stack, goal)];
  }
  const overlay = stack.layers[0]!;
  const { kustomization } = overlay;
  const names = stack.namesOf(id.name ?? '');
  const inDocument = (document: Subject): Revision[] => {
    const other = resourceId(document.node);
    if (other?.kind !== id.kind || !names.has(other.name ?? '')) return [];
    return [revision(document, () => applyEdits(document, [relocated(edit, document)]))];
  };
  const documents = stack.layers.flatMap((layer) => [
    ...documentsOf(stack, layer, 'resource', id.kind),
    ...documentsOf(stack, layer, 'file'),
  ]);
  const existing = [
    ...documents.flatMap(inDocument),
    ...inlinePatches(kustomization).flatMap((patch) => inString(kustomization, patch, inDocument)),
  ];
  if (edit.action === 'remove') return existing;
  const patches = newPatches(edit, resource, kustomization).map((patch) =>
    appending(kustomization, key('patches'), patch),
  );
  return [...(id.kind === 'ConfigMap' ? asLiteral(edit, names, kustomization) : []), ...existing, ...patches];
}

function revision({ source }: Subject, apply: () => string): Revision {
  return { file: source.file, line: undefined, evident: true, apply };
}

function appending(subject: Subject, path: FieldPath, element: Fragment): Revision {
  return revision(subject, () => applySplices(subject.source.text, [appendElement(subject, path, element)]));
}

/** A patch holds only some of the elements, so they are picked by key there, and not by position. */
function relocated(edit: Edit, document: Subject): Edit {
  if (edit.action === 'append') return { ...edit, at: edit.path.slice(0, -1) };
  const { position, missing } = follow(document, edit.path);
  if (edit.action === 'remove' || missing.length === 0) return { ...edit, at: edit.path, own: position.node };
  return { ...edit, action: 'add', at: edit.path };
}

function asLiteral({ path, value }: Writing, names: ReadonlySet<string>, kustomization: Subject): Revision[] {
  if (path.length !== 2 || keyAt(path, 0) !== 'data' || !('text' in value)) return [];
  const literal = stringLiteral(literalFor(keyAt(path, 1), value.text));
  return itemsOf(valueAt(kustomization.node, 'configMapGenerator'))
    .filter((generator) => names.has(textOf(valueAt(generator, 'name')) ?? ''))
    .map((own) => appending(kustomization, [...pathTo(kustomization.node, own), ...key('literals')], literal));
}

/** A strategic merge patch, and then a JSON patch for the lists that Kustomize cannot merge. */
function newPatches(edit: Writing, { node }: RenderedResource, kustomization: Subject): Fragment[] {
  const { kind, name = '' } = resourceId(node)!;
  const isAppend = edit.action === 'append';
  const body = (isAppend ? nest(edit.path.slice(0, -1), [edit.value]) : nest(edit.path, edit.value)) as Map<
    string,
    Fragment
  >;
  const metadata = new Map([
    ...texts({ name }),
    ...((body.get('metadata') as Map<string, Fragment> | undefined) ?? []),
  ]);
  const head = texts({ apiVersion: textOf(valueAt(node, 'apiVersion')) ?? '', kind });
  const strategic = new Map([...head, ['metadata', metadata], ...body]).set('metadata', metadata);

  const pointer = edit.at.map((step, depth) =>
    step.type === 'index' ? `/${step.index}` : `/${keyAt(edit.at, depth).replaceAll('~', '~0').replaceAll('/', '~1')}`,
  );
  const operation = {
    op: edit.action === 'replace' ? 'replace' : 'add',
    path: pointer.join('') + (isAppend ? '/-' : ''),
  };
  const json = [new Map([...texts(operation), ['value', edit.value]])];

  const layout = { syntax: 'block', listIndent: listIndentOf(kustomization) } as const;
  return [strategic, json].map(
    (patch) =>
      new Map([['target', new Map(texts({ kind, name }))], ...texts({ patch: blockLines(patch, layout).join('\n') })]),
  );
}

import { isUtf8 } from 'node:buffer';
import { MERGE_KEYS } from '../../kubernetes/lists/known-keys.js';
import { fullSelector, positionsOf, selectorOf } from '../../kubernetes/lists/selectors.js';
import { describeResource } from '../../kubernetes/resource-id.js';
import { listSome } from '../../text/phrases.js';
import type { ImageChange } from '../../tools/kustomize/images.js';
import { type FieldPath, formatFieldPath, type Segment } from '../../yaml/field-path.js';
import { type Literal, literalOf, stringLiteral } from '../../yaml/literal.js';
import type { YamlNode } from '../../yaml/node.js';
import type { SetChange, ResourceQuery } from '../change.js';
import { type Field, findField, follow } from '../field.js';
import { describeQuery, nearResources } from '../near-resources.js';
import { asRefusal, Refusal } from '../refusal.js';
import { isMatch } from '../search.js';
import type { Subject } from '../source.js';
import type { DataEntry } from './generators.js';
import type { Overlay, RenderedResource } from './overlay.js';

/** A field of an overlay's output, and the value that it is to have. */
export interface RenderedChange extends RenderedResource {
  readonly field: Field;
  /** Such as "$.spec.replicas of Deployment/api". */
  readonly label: string;
  /** The way to the field in a strategic merge patch. */
  readonly patchPath: FieldPath;
  readonly current: Literal;
  readonly wanted: Literal;
  readonly expected: Literal | undefined;
  readonly secret: boolean;
  readonly isReplicas: boolean;
  /** Where the field is an image reference. */
  readonly image: ImageChange | undefined;
  /** Where the field is an entry of `data` whose new value is text. */
  readonly data: DataEntry | undefined;
}

/** Finds a change's field in a rendered resource. Throws `Refusal`. */
export function resolveChange(change: SetChange, rendered: RenderedResource, overlay: Overlay): RenderedChange {
  const { id, resource } = rendered;
  const [top, key, deeper] = change.path;
  const entry = top?.type === 'key' && key?.type === 'key' && !deeper ? { map: top.key, key } : undefined;
  // A generator turns plain text into `data`, which may be addressed as the `stringData` that it stands for.
  const isPlain =
    id.kind === 'Secret' && entry?.map === 'stringData' && follow(resource, change.path).missing.length > 0;
  const field = locate(resource, isPlain ? [{ type: 'key', key: 'data' }, entry.key] : change.path, overlay);
  const isData = (id.kind === 'Secret' || id.kind === 'ConfigMap') && (isPlain || entry?.map === 'data');
  const isEncoded = isData && id.kind === 'Secret';
  // Kustomize wraps long base 64.
  const current = isEncoded ? stringLiteral(field.scalar.text.replaceAll('\n', '')) : literalOf(field.scalar);
  const wanted = isPlain ? encoded(change.value) : change.value;
  const bytes = Buffer.from(wanted.text, isEncoded ? 'base64' : 'utf8');
  const path = formatFieldPath(field.path);
  if (isEncoded && bytes.toString('base64') !== wanted.text.replaceAll('\n', '')) {
    const message = `${path} of a Secret takes base 64. For plain text, change stringData instead.`;
    throw new Refusal('invalid-change', message, { path });
  }
  const isImage = /image$/i.test(String(field.pointer.at(-1))) && current.type === 'string' && wanted.type === 'string';
  return {
    ...rendered,
    field,
    label: `${path} of ${describeResource(id)}`,
    patchPath: patchPathOf(resource, field),
    current,
    wanted,
    expected: isPlain && change.expected ? encoded(change.expected) : change.expected,
    secret: resource.source.isSecret(resource.document, field.scalar, wanted.text, change.expected?.text ?? ''),
    isReplicas: field.pointer.join('/') === 'spec/replicas',
    image: isImage ? { before: current.text, after: wanted.text } : undefined,
    data: isData && isUtf8(bytes) ? { key: entry.key.key, text: bytes.toString() } : undefined,
  };
}

function encoded({ text }: Literal): Literal {
  return stringLiteral(Buffer.from(text).toString('base64'));
}

/** The one resource that a query means, by its rendered name or else by an earlier one. Throws `Refusal`. */
export function pickResource(
  query: ResourceQuery,
  all: readonly RenderedResource[],
  { own }: Overlay,
): RenderedResource {
  const exact = all.filter(({ id }) => isMatch(query, id));
  const renamed = all.filter(
    ({ id, names }) => isMatch({ ...query, name: undefined }, id) && names.has(query.name ?? ''),
  );
  const matches = exact.length > 0 ? exact : renamed;
  if (matches[0] && matches.length === 1) return matches[0];
  const ids = (matches[0] ? matches : all).map(({ id }) => id);
  const message = matches[0]
    ? `${listSome(ids.map(describeQuery), 20)}. Pick one by its rendered name and namespace`
    : `no ${describeQuery(query)}. The nearest: ${listSome(nearResources(query, ids)) || 'none'}`;
  const code = matches[0] ? 'ambiguous-resource' : 'resource-not-found';
  throw new Refusal(code, `${own.directory} renders ${message}.`, { file: own.file });
}

/** A line of the rendered output means nothing to the user, so a refusal points at the overlay. */
function locate(resource: Subject, path: FieldPath, overlay: Overlay): Field {
  try {
    return findField(resource, path);
  } catch (error) {
    throw asRefusal(error).at({ file: overlay.own.file, line: undefined });
  }
}

export function patchPathOf(resource: Subject, { path }: Pick<Field, 'path'>): FieldPath {
  const nodeAt = (depth: number): YamlNode => follow(resource, path.slice(0, depth)).position.node;
  return path.map((segment, depth): Segment => {
    if (segment.type === 'key') return segment;
    const [list, item] = [nodeAt(depth), nodeAt(depth + 1)];
    if (list.type !== 'list') return segment;
    const { fields } = fullSelector(item);
    const keyed = (keys: string[]): Segment => ({
      type: 'selector',
      fields: fields.filter(([key]) => keys.includes(key)),
    });
    const key = MERGE_KEYS.find((candidate) => fields.some(([name]) => name === candidate));
    const choices = key === undefined ? [] : [keyed([key]), keyed([key, 'protocol'])];
    return choices.find((choice) => positionsOf(list, choice).length === 1) ?? selectorOf(list, item) ?? segment;
  });
}

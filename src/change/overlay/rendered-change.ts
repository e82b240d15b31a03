import { isUtf8 } from 'node:buffer';
import { fullSelector, positionsOf, selectorOf } from '../../kubernetes/lists/selectors.js';
import { resourceId, type ResourceId } from '../../kubernetes/resource-id.js';
import { listSome } from '../../text/phrases.js';
import { type FieldPath, formatFieldPath, type Segment } from '../../yaml/field-path.js';
import { type Literal, literalOf, stringLiteral } from '../../yaml/literal.js';
import type { YamlList, YamlNode } from '../../yaml/node.js';
import type { FieldChange } from '../change.js';
import { type Field, findField, follow } from '../field.js';
import { describeQuery, nearResources } from '../near-resources.js';
import { asRefusal, Refusal } from '../refusal.js';
import { isMatch } from '../search.js';
import type { Subject } from '../source.js';
import type { Stack } from './overlay.js';

/** Kubernetes' patch merge keys. A mount and a port have a name too, but are not merged by it. */
const MERGE_KEYS = ['mountPath', 'devicePath', 'containerPort', 'port', 'name', 'ip', 'topologyKey'];

/** A field of an overlay's rendered output, and the value that it is to have. */
export interface Goal {
  readonly id: ResourceId;
  /** Its name as it is rendered, and as the layers may know it. */
  readonly names: ReadonlySet<string>;
  readonly resource: Subject;
  readonly field: Field;
  /** The way to the field in a strategic merge patch. */
  readonly patchPath: FieldPath;
  readonly current: Literal;
  readonly wanted: Literal;
  readonly expected: Literal | undefined;
  /** The key, where the field is an entry of a ConfigMap's or a Secret's `data`. */
  readonly dataKey: string | undefined;
  readonly secret: boolean;
}

/** Finds a change's field among the rendered resources. Throws `Refusal`. */
export function goalOf(change: FieldChange, rendered: readonly Subject[], stack: Stack): Goal {
  const resource = pick(change, rendered, stack);
  const id = resourceId(resource.node)!;
  const [top, key, deeper] = change.path;
  const entry = top?.type === 'key' && key?.type === 'key' && !deeper ? { map: top.key, key: key.key } : undefined;
  // A generator turns plain text into `data`, which may be addressed as the `stringData` that it stands for.
  const isPlain =
    id.kind === 'Secret' && entry?.map === 'stringData' && follow(resource, change.path).missing.length > 0;
  const path: FieldPath = isPlain ? [{ type: 'key', key: 'data' }, key!] : change.path;
  const field = locate(resource, path, stack);
  const isData = (id.kind === 'Secret' || id.kind === 'ConfigMap') && (isPlain || entry?.map === 'data');
  const isEncoded = isData && id.kind === 'Secret';
  const wanted = isPlain ? encoded(change.value) : change.value;
  const place = { path: formatFieldPath(field.path) };
  if (
    isEncoded &&
    !isPlain &&
    Buffer.from(wanted.text, 'base64').toString('base64') !== wanted.text.replaceAll('\n', '')
  ) {
    throw new Refusal(
      'invalid-change',
      `${place.path} of a Secret takes base 64. For plain text, change stringData instead.`,
      place,
    );
  }
  return {
    id,
    names: stack.namesOf(id.name ?? ''),
    resource,
    field,
    patchPath: patchPathOf(resource, field),
    // Kustomize wraps long base 64.
    current: isEncoded ? stringLiteral(field.scalar.text.replaceAll('\n', '')) : literalOf(field.scalar),
    wanted,
    expected: isPlain && change.expected ? encoded(change.expected) : change.expected,
    dataKey: isData ? entry.key : undefined,
    secret: resource.source.isSecret(resource.document, field.scalar),
  };
}

function encoded({ text }: Literal): Literal {
  return stringLiteral(Buffer.from(text).toString('base64'));
}

/** A rendered `data` value as a generator is given it. Undefined for one that is not text. */
export function generatorText({ id }: Goal, { text }: Literal): string | undefined {
  const bytes = Buffer.from(text, id.kind === 'Secret' ? 'base64' : 'utf8');
  return isUtf8(bytes) ? bytes.toString() : undefined;
}

function pick(change: FieldChange, rendered: readonly Subject[], stack: Stack): Subject {
  const ids = rendered.map(({ node }) => resourceId(node));
  const named = (isName: (name: string) => boolean): Subject[] =>
    rendered.filter((_, at) => isMatch({ ...change, name: undefined }, ids[at]) && isName(ids[at]?.name ?? ''));
  const exact = named((name) => name === change.name);
  const matches = exact.length > 0 ? exact : named((name) => stack.namesOf(name).has(change.name!));
  if (matches.length === 1) return matches[0]!;

  const { directory, file } = stack.layers[0]!;
  if (matches.length === 0) {
    const near = listSome(
      nearResources(
        change,
        ids.filter((id) => id !== undefined),
      ),
    );
    throw new Refusal(
      'resource-not-found',
      `${directory} renders no ${describeQuery(change)}. The nearest: ${near || 'none'}.`,
      { file },
    );
  }
  const all = listSome(
    matches.map(({ node }) => describeQuery(resourceId(node)!)),
    20,
  );
  throw new Refusal('ambiguous-resource', `${directory} renders ${all}. Pick one by its rendered name and namespace.`, {
    file,
  });
}

/** A line of the rendered output means nothing to the user, so a refusal points at the overlay. */
function locate(resource: Subject, path: FieldPath, stack: Stack): Field {
  try {
    return findField(resource, path);
  } catch (error) {
    throw asRefusal(error).at({ file: stack.layers[0]!.file, line: undefined });
  }
}

function patchPathOf(resource: Subject, { path }: Field): FieldPath {
  const nodeAt = (depth: number): YamlNode => follow(resource, path.slice(0, depth)).position.node;
  return path.map((segment, depth): Segment => {
    if (segment.type === 'key') return segment;
    const [list, item] = [nodeAt(depth) as YamlList, nodeAt(depth + 1)];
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

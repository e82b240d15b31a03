// The places that may decide a rendered value. The search is generous, since a build settles which one does.
import { resourceId } from '../../kubernetes/resource-id.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { type Literal, literalOf, sameNumber, stringLiteral } from '../../yaml/literal.js';
import { dealias, itemsOf, textOf, valueAt, walk, type YamlNode } from '../../yaml/node.js';
import { follow } from '../field.js';
import { asRefusal } from '../refusal.js';
import type { Subject } from '../source.js';
import { generatorRevisions } from './generators.js';
import type { Goal } from './rendered-change.js';
import { changedParts, imageEntries, isImage, settingParts, withChangedParts } from './images.js';
import { inString, pathTo, type Revision, setting } from './candidate.js';
import { type OpenLayer, type Stack, subjectsIn } from './overlay.js';

/** Each costs a build, and these are only guesses by value. */
const MOST_GUESSES = 12;

/** From the overlay outwards, and in each layer what is applied last comes first. */
export function deciders(stack: Stack, goal: Goal): Revision[] {
  const known = stack.layers.flatMap((layer) => [
    ...inImages(layer.kustomization, goal),
    ...inReplicas(layer.kustomization, goal),
    ...inlinePatches(layer.kustomization).flatMap((patch) =>
      inString(layer.kustomization, patch, (inner) => inPatch(inner, goal)),
    ),
    ...documentsOf(stack, layer, 'file').flatMap((patch) => inPatch(patch, goal)),
    ...generatorRevisions(stack, layer, goal),
    ...documentsOf(stack, layer, 'resource', goal.id.kind).flatMap((resource) =>
      isAbout(resource, goal) ? inResource(resource, goal) : [],
    ),
  ]);
  const places = new Set(known.map(({ file, line }) => `${file}:${line}`));
  const guesses = stack.layers
    .flatMap((layer) => [
      layer.kustomization,
      ...documentsOf(stack, layer, 'config'),
      ...documentsOf(stack, layer, 'file'),
    ])
    .flatMap((subject) => byValue(subject, goal))
    .filter(({ file, line }) => !places.has(`${file}:${line}`));
  return [...known, ...guesses.slice(0, MOST_GUESSES)];
}

export function documentsOf(stack: Stack, layer: OpenLayer, role: string, word?: string): Subject[] {
  return layer.reads
    .toReversed()
    .flatMap((read) => (read.role === role ? subjectsIn(stack.source(read.path), word) : []));
}

export function inlinePatches({ node }: Subject): YamlNode[] {
  return ['patchesJson6902', 'patches', 'patchesStrategicMerge']
    .flatMap((key) => itemsOf(valueAt(node, key)).reverse())
    .flatMap((entry) => (entry.type === 'scalar' ? entry : (valueAt(entry, 'patch') ?? [])));
}

export function isAbout({ node }: Subject, goal: Goal): boolean {
  const id = resourceId(node);
  return id?.kind === goal.id.kind && goal.names.has(id.name ?? '');
}

export function isReplicas({ field }: Goal): boolean {
  return field.pointer.join('/') === 'spec/replicas';
}

function inImages(kustomization: Subject, goal: Goal): Revision[] {
  if (!isImage(goal)) return [];
  return imageEntries(kustomization, goal)
    .filter((entry) => changedParts(goal).every(([key]) => valueAt(entry, key)))
    .map((entry) => settingParts(kustomization, entry, goal));
}

function inReplicas(kustomization: Subject, goal: Goal): Revision[] {
  return (isReplicas(goal) ? itemsOf(valueAt(kustomization.node, 'replicas')) : [])
    .filter((entry) => goal.names.has(textOf(valueAt(entry, 'name')) ?? ''))
    .flatMap((entry) => at(kustomization, [...pathTo(kustomization.node, entry), { type: 'key', key: 'count' }], goal));
}

/** A patch that has a `target` may carry any kind and name, so neither is asked for. */
function inPatch(patch: Subject, goal: Goal): Revision[] {
  if (patch.node.type !== 'list') return inResource(patch, goal);
  const { pointer } = goal.field;
  return patch.node.items
    .flatMap((operation, index) => {
      const steps = (textOf(valueAt(operation, 'path')) ?? '').split('/').slice(1);
      // Other patches may have moved an element, so any position will do.
      const leadsThere = steps.every((step, depth) =>
        typeof pointer[depth] === 'number'
          ? /^(-|\d+)$/.test(step)
          : step.replaceAll('~1', '/').replaceAll('~0', '~') === pointer[depth],
      );
      if (!leadsThere || !/^(add|replace)$/.test(textOf(valueAt(operation, 'op')) ?? '')) return [];
      return at(
        patch,
        [{ type: 'index', index }, { type: 'key', key: 'value' }, ...goal.patchPath.slice(steps.length)],
        goal,
      );
    })
    .reverse();
}

function inResource(subject: Subject, goal: Goal): Revision[] {
  const found = at(subject, goal.patchPath, goal);
  return found.length > 0 ? found : at(subject, goal.field.path, goal);
}

/** The revision of the scalar at `path`, if that could be the source of the rendered value. */
function at(subject: Subject, path: FieldPath, goal: Goal): Revision[] {
  try {
    const { position, missing } = follow(subject, path);
    const value = missing.length === 0 ? replacementFor(position.node, goal) : undefined;
    return value ? [setting(subject, [[path, value]], position.node)] : [];
  } catch (error) {
    // An alias or a duplicate is in the way. That is the answer only if no other place decides.
    const refusal = asRefusal(error);
    const apply = (): never => {
      throw refusal;
    };
    return [{ file: subject.source.file, line: refusal.finding.line, evident: true, apply }];
  }
}

function replacementFor(node: YamlNode, goal: Goal): Literal | undefined {
  const scalar = dealias(node);
  if (scalar?.type !== 'scalar') return undefined;
  const { text } = literalOf(scalar);
  if (text === goal.current.text || (goal.current.type === 'number' && sameNumber(text, goal.current.text)))
    return goal.wanted;
  const image = isImage(goal) ? withChangedParts(text, goal) : undefined;
  return image === undefined ? undefined : stringLiteral(image);
}

/** Any scalar that has the value: common labels, a chart's values, the configuration of a transformer. */
function byValue(subject: Subject, goal: Goal): Revision[] {
  const found: Revision[] = [];
  walk(subject.node, (node) => {
    for (const { key, value } of node.type === 'map' ? node.pairs : []) {
      if (value.type !== 'scalar' || textOf(key) === 'name') continue;
      if (textOf(key) === 'patch') found.push(...inString(subject, value, (inner) => inPatch(inner, goal)));
      else if (value.text === goal.current.text)
        found.push(setting(subject, [[pathTo(subject.node, value), goal.wanted]], value));
    }
  });
  return found;
}

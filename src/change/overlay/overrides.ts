import type { FieldPath } from '../../yaml/field-path.js';
import { blockLines, type Fragment } from '../../yaml/insert.js';
import { type Literal, stringLiteral } from '../../yaml/literal.js';
import { textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { applySplices, type Splice } from '../../yaml/splice.js';
import { appendElement, insertField, listIndentOf, nest } from '../insert-field.js';
import { Source, type Subject } from '../source.js';
import { documentsOf, inlinePatches, isAbout, isReplicas } from './in-place.js';
import { generatorKey, generatorsOf, literalFor } from './generators.js';
import { generatorText, type Goal } from './rendered-change.js';
import { addedParts, imageEntries, imageOf, isImage, settingParts } from './images.js';
import { inString, pathTo, type Revision } from './candidate.js';
import { type Stack, subjectsIn } from './overlay.js';

const keys = (...names: string[]): FieldPath => names.map((key) => ({ type: 'key', key }));

function mapOf(entries: Readonly<Record<string, Fragment | string | undefined>>): Map<string, Fragment> {
  return new Map(
    Object.entries(entries).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, typeof value === 'string' ? stringLiteral(value) : value]],
    ),
  );
}

function insertion({ source }: Subject, splice: () => Splice): Revision {
  return { file: source.file, line: undefined, evident: true, apply: () => applySplices(source.text, [splice()]) };
}

/** Ways to add an override to the overlay, the smallest first. */
export function overrides(stack: Stack, goal: Goal): Revision[] {
  const overlay = stack.layers[0]!;
  const { kustomization } = overlay;
  const add = (key: string, entry: Fragment): Revision =>
    insertion(kustomization, () => appendElement(kustomization, keys(key), entry));
  // The quotes that would keep a number a string are not in the rendered output.
  const value =
    goal.current.type === 'string' && goal.wanted.type !== 'null' ? stringLiteral(goal.wanted.text) : goal.wanted;
  const extend = (patch: Subject): Revision[] =>
    isAbout(patch, goal) ? [insertion(patch, () => insertField(patch, goal.patchPath, value))] : [];
  // The name from before any prefix comes first, as it survives a change of prefix.
  const names = [...goal.names].reverse();

  return [
    ...(isImage(goal) ? imageEntries(kustomization, goal).map((entry) => completing(kustomization, entry, goal)) : []),
    ...(isImage(goal)
      ? [add('images', new Map([...mapOf({ name: imageOf(goal.current.text).newName }), ...addedParts(goal)]))]
      : []),
    ...literalOverrides(stack, goal, add),
    ...documentsOf(stack, overlay, 'file').flatMap(extend),
    ...inlinePatches(kustomization).flatMap((patch) => inString(kustomization, patch, extend)),
    ...(isReplicas(goal) ? names.map((name) => add('replicas', mapOf({ name, count: value }))) : []),
    ...names.flatMap((name) => newPatches(kustomization, goal, name, value).map((patch) => add('patches', patch))),
  ];
}

/** Gives an entry of `images` the parts that it lacks, and the new values of those that it has. */
export function completing(kustomization: Subject, entry: YamlNode, goal: Goal): Revision {
  const { file } = kustomization.source;
  const at = pathTo(kustomization.node, entry);
  const insert = (text: string, [key, value]: [string, Literal]): string =>
    applySplices(text, [insertField(subjectsIn(new Source(file, text))[0]!, [...at, ...keys(key)], value)]);
  const lacking = addedParts(goal).filter(([key]) => !valueAt(entry, key));
  const present = settingParts(kustomization, entry, goal);
  return { ...present, apply: () => lacking.reduce(insert, present.apply()) };
}

function literalOverrides(stack: Stack, goal: Goal, add: (key: string, entry: Fragment) => Revision): Revision[] {
  const text = generatorText(goal, goal.wanted);
  const generator = stack.layers.flatMap((layer) => generatorsOf(layer, goal))[0];
  if (!generator || text === undefined) return [];
  const literal = stringLiteral(literalFor(goal.dataKey!, text));
  const { kustomization } = stack.layers[0]!;
  const [own] = generatorsOf(stack.layers[0]!, goal);
  if (own)
    return [
      insertion(kustomization, () =>
        appendElement(kustomization, [...pathTo(kustomization.node, own), ...keys('literals')], literal),
      ),
    ];
  const [name, namespace, type] = ['name', 'namespace', 'type'].map((key) => textOf(valueAt(generator, key)));
  return [add(generatorKey(goal), mapOf({ name, namespace, type, behavior: 'merge', literals: [literal] }))];
}

/**
 * A strategic merge patch, and then a JSON patch for the lists that Kustomize cannot merge, such as a custom resource's.
 * That one tests each element that it reaches by position, so that it fails loudly if the base is reordered.
 */
function newPatches(kustomization: Subject, goal: Goal, name: string, value: Literal): Fragment[] {
  const { id, field, patchPath } = goal;
  const layout = { syntax: 'block', listIndent: listIndentOf(kustomization) } as const;
  const body = nest(patchPath, value) as Map<string, Fragment>;
  const metadata = new Map([
    ...mapOf({ name }),
    ...((body.get('metadata') as Map<string, Fragment> | undefined) ?? []),
  ]);
  const apiVersion = textOf(valueAt(goal.resource.node, 'apiVersion'));
  const strategic = new Map([...mapOf({ apiVersion, kind: id.kind, metadata }), ...body]).set('metadata', metadata);

  const pointerTo = (steps: readonly (string | number)[]): string =>
    steps.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
  const tests = patchPath.flatMap((segment, depth) => {
    const [element] = segment.type === 'selector' ? (nest([segment], new Map()) as Map<string, Fragment>[]) : [];
    return [...(element ?? [])]
      .slice(0, 1)
      .map(([key, known]) =>
        mapOf({ op: 'test', path: pointerTo([...field.pointer.slice(0, depth + 1), key]), value: known }),
      );
  });
  const json = [...tests, mapOf({ op: 'replace', path: pointerTo(field.pointer), value })];

  return [...new Set([undefined, id.namespace])].flatMap((namespace) =>
    [strategic, json].map((patch) =>
      mapOf({ target: mapOf({ kind: id.kind, name, namespace }), patch: blockLines(patch, layout).join('\n') }),
    ),
  );
}

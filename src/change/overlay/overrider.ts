// Which line makes a deployment keep its own value. A render has shown that one does, and the text says which.
import type { ControllerObject, Deployment, Place } from '../../deployment/model.js';
import { closureOf } from '../../deployment/readers.js';
import type { Graph } from '../../graph/graph.js';
import { isOverrideFile } from '../../tools/argocd/options.js';
import { parseImage } from '../../tools/kustomize/images.js';
import type { FieldPath } from '../../yaml/field-path.js';
import { describeDeployment } from './deployments.js';

export interface Overrider extends Place {
  /** Names the deployment and the line. It holds no value. */
  readonly clause: string;
}

interface Kept {
  readonly path: FieldPath;
  /** Undefined where the deployment removes the field. */
  readonly value: string | undefined;
}

/** A file that shapes a deployment or, with `object`, one document of it. */
interface Region {
  readonly file: string;
  readonly object?: ControllerObject;
  readonly role: string;
}

/** How many lines a value may stand from the key that it is for, as in a JSON patch. */
const NEAR = 2;
const OTHER_KEYS: Readonly<Record<string, readonly string[]>> = {
  replicas: ['count'],
  image: ['images', 'newName', 'newTag', 'digest'],
};

export async function overriderOf(deployment: Deployment, kept: Kept, graph: Graph): Promise<Overrider> {
  const keeps = `${describeDeployment(deployment)} keeps its own`;
  let best = { score: 0, overrider: { file: deployment.file, line: deployment.line, clause: keeps } };
  for (const { file, object, role } of regionsOf(deployment, graph)) {
    const lines = String((await graph.tree.read(file)) ?? '').split('\n');
    const [start, end] = documentAround(lines, object?.line);
    const words = lines.slice(start, end).map(wordsOf);
    for (const index of words.keys()) {
      const [score, line] = [scoreOf(words, index, kept), start + index + 1];
      if (score > best.score)
        best = { score, overrider: { file, line, clause: `${keeps} through ${role} at ${file}:${line}` } };
    }
  }
  return best.overrider;
}

/** What is applied last comes first. */
function regionsOf({ object, unit, path, components }: Deployment, graph: Graph): Region[] {
  const objects: Region[] = [{ file: object.file, object, role: 'what it sets' }];
  for (let parent = object.lineage?.parent?.object; parent; parent = parent.lineage?.parent?.object)
    objects.unshift({ file: parent.file, object: parent, role: `a patch of ${parent.kind}/${parent.name}` });
  const own = graph.filesReadBy(unit);
  const added = [...closureOf(unit.uses.filter((used) => components.includes(used.path)))];
  const built = unit.uses.filter((used) => used.path === path).map(({ file }) => file);
  const regions = (files: readonly string[], role: string): Region[] =>
    files.filter((file) => !objects.some((each) => each.file === file)).map((file) => ({ file, role }));
  return [
    ...regions(own.filter(isOverrideFile).sort(), 'an override file'),
    ...objects,
    ...regions(object.inputs ?? [], 'a patch'),
    ...regions(
      added.flatMap((component) => [component.file, ...graph.filesReadBy(component)]),
      'a component',
    ),
    ...regions([...own, ...built], 'a file that it reads'),
  ];
}

/** Zero for a line without the value, and more the nearer the field's key is. */
function scoreOf(words: readonly (readonly string[])[], index: number, { path, value }: Kept): number {
  const last = path.at(-1);
  const key = last?.type === 'key' ? last.key : '';
  const keys = [key, ...(Object.hasOwn(OTHER_KEYS, key) ? (OTHER_KEYS[key] ?? []) : [])];
  const has = (wanted: readonly string[], distance: number): boolean =>
    words
      .slice(Math.max(0, index - distance), index + distance + 1)
      .some((line) => line.some((word) => wanted.includes(word)));
  if (value === undefined) return has(['remove', 'delete', 'null'], 0) ? 1 + Number(has(keys, NEAR)) : 0;
  const { name, tag, digest } = parseImage(value);
  const hasAll = (text: string): boolean => text !== '' && wordsOf(text).every((word) => has([word], 0));
  const isThere = hasAll(value) || (key === 'image' && [tag, digest].some(hasAll));
  if (!isThere) return key === 'image' && hasAll(name) ? 1 : 0;
  return 2 + Number(has(keys, NEAR)) + Number(has(keys, 0));
}

function wordsOf(line: string): string[] {
  return line.replace(/(^|\s)#.*/, '').match(/[\w.+-]+/g) ?? [];
}

/** As indexes of lines. Without a line, the whole file. */
function documentAround(lines: readonly string[], line: number | undefined): [number, number] {
  const breaks = line === undefined ? [] : lines.flatMap((text, index) => (text.startsWith('---') ? index : []));
  const isBefore = (index: number): boolean => index < (line ?? 0);
  return [breaks.findLast(isBefore) ?? 0, breaks.find((index) => !isBefore(index)) ?? lines.length];
}

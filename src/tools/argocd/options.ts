// The options of one source, as the repo server ends up with them.
import type { Failure } from '../../deployment/rendering.js';
import type { Release } from '../../deployment/source.js';
import { readRoots } from '../../kubernetes/members.js';
import { type Value, valueOf } from '../../kubernetes/values.js';
import type { FileTree } from '../../tree/file-tree.js';
import { childOf, nameOf } from '../../tree/paths.js';
import { at, textAt, textsAt } from '../../yaml/data-access.js';
import { hasKustomization } from '../kustomize/directory.js';

const TYPES = ['kustomize', 'helm', 'directory', 'plugin'] as const;
export type SourceType = (typeof TYPES)[number];

const OVERRIDE_FILE = /^\.argocd-source(?:-(?:.*_)?(?<application>[^_]+))?\.yaml$/;
const MOST_VALUES = 200_000;

export interface Options {
  readonly type: SourceType;
  /** The source, with its override files merged in. */
  readonly data: unknown;
  /** Why Argo CD refuses it. */
  readonly refusal?: Failure;
}

/** `patch` is undefined for a file that is no map. */
export interface Override {
  readonly patch: Value | undefined;
}

export function isOverrideFile(path: string): boolean {
  return OVERRIDE_FILE.test(nameOf(path));
}

/** Undefined for the file that applies to every Application. */
export function applicationOfOverride(path: string): string | undefined {
  return OVERRIDE_FILE.exec(nameOf(path))?.groups?.application;
}

/** In the order in which they apply. The last is for an Application outside Argo CD's own namespace. */
export function overrideFiles(directory: string, name: string | undefined, namespace: string | undefined): string[] {
  const suffixes = name === undefined ? [] : [`-${name}`, ...(namespace ? [`-${namespace}_${name}`] : [])];
  return ['', ...suffixes].map((suffix) => childOf(directory, `.argocd-source${suffix}.yaml`));
}

export function readOverride(bytes: Buffer): Override {
  const [root] = readRoots(bytes.toString()) ?? [];
  return { patch: root?.type === 'map' ? valueOf(root) : undefined };
}

/** `overrides` are by file, in the order in which they apply. */
export function optionsOf(
  source: unknown,
  overrides: ReadonlyMap<string, Override>,
  tree: FileTree,
  directory: string,
): Options {
  const stated = entriesOf(source).filter(([key, value]) => key === 'plugin' || !isBlank(value));
  let data: unknown = Object.fromEntries(stated);
  let refusal: Failure | undefined;
  for (const [file, { patch }] of overrides) {
    if (patch === undefined) refusal ??= { failure: `${file} must be a YAML map of source options.`, file };
    else data = merged(data, patch, false);
  }
  const types = TYPES.filter((type) => isMap(at(data, type)));
  if (types.length > 1)
    refusal ??= { failure: `A source of Argo CD takes one of ${types.join(' and ')}, and this one has more.` };
  const isChart = tree.kind(childOf(directory, 'Chart.yaml')) !== undefined;
  const type = types[0] ?? (hasKustomization(tree, directory) ? 'kustomize' : isChart ? 'helm' : 'directory');
  return { type, data, refusal };
}

/** What the `helm` or `kustomize` options say of the cluster. Argo CD drops a suffix such as `+k3s1`. */
export function capabilitiesOf(options: unknown): Pick<Release, 'kubeVersion' | 'apiVersions'> {
  const apiVersions = textsAt(options, 'apiVersions');
  return {
    kubeVersion: /^v?(\d+(?:\.\d+)+)/.exec(textAt(options, 'kubeVersion') ?? '')?.[1],
    apiVersions: apiVersions.length > 0 ? apiVersions : undefined,
  };
}

export function scalarText(value: unknown): string {
  return typeof value === 'boolean' ? String(value) : (textAt(value) ?? '');
}

/** Undefined where aliases expand past all reason. */
export function toJson(data: unknown): string | undefined {
  let left = MOST_VALUES;
  try {
    const json = JSON.stringify(data ?? null, (_, value: unknown) =>
      left-- < 0 ? undefined : typeof value === 'bigint' ? String(value) : value,
    );
    return left < 0 ? undefined : json;
  } catch {
    // An alias inside its own anchor.
    return undefined;
  }
}

export function entriesOf(data: unknown): [string, unknown][] {
  return isMap(data) ? Object.entries(data) : [];
}

/** Argo CD drops options that set nothing, such as `directory: {recurse: false}`, before it looks at their key. */
function isBlank(options: unknown): boolean {
  const isUnset = (value: unknown): boolean => !value || (typeof value === 'object' && Object.keys(value).length === 0);
  const fields = entriesOf(options).flatMap(([key, value]) =>
    key === 'jsonnet' ? entriesOf(value).map(([, each]) => each) : [value],
  );
  return isMap(options) && fields.every(isUnset);
}

/** A JSON merge patch. Argo CD reads the result into the source as it was, so a null removes only a key of the values. */
function merged(data: unknown, patch: unknown, isInValues: boolean): unknown {
  if (!isMap(patch)) return patch;
  const entries = new Map(entriesOf(data));
  for (const [key, value] of entriesOf(patch)) {
    if (value !== null) entries.set(key, merged(entries.get(key), value, isInValues || key === 'valuesObject'));
    else if (isInValues) entries.delete(key);
  }
  return Object.fromEntries(entries);
}

function isMap(data: unknown): data is object {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

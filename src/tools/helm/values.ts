import { stringify } from 'yaml';
import type { Failure } from '../../deployment/rendering.js';
import type { Release } from '../../deployment/source.js';
import { readRoots } from '../../kubernetes/members.js';
import { type Value, valueOf } from '../../kubernetes/values.js';
import { type FileTree, isRegularFile, resolvePath } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import type { ChartPlace } from './locate.js';

const BESIDE_CHART = '<chart>/';

/** Where the repository's files go in the copy of a chart that lies elsewhere. */
export const BROUGHT = '.repository/';

/** Names a file that comes with a remote chart: from the root of its git repository, or inside its archive. */
export function besideChart(path: string): string {
  return BESIDE_CHART + path;
}

export function readsRepository({ remote, valueFiles = [], fileParameters = [] }: Release): boolean {
  return !remote || [...valueFiles, ...fileParameters.map(({ path }) => path)].some((path) => !isBesideChart(path));
}

function isBesideChart(path: string): boolean {
  return path.startsWith(BESIDE_CHART);
}

/** How a release's values get to Helm. */
export interface GivenValues {
  readonly flags: readonly string[];
  /** The files that the flags name, as paths of the copy. */
  readonly paths: readonly string[];
  /** What must be written to the copy. */
  readonly files: ReadonlyMap<string, string | Buffer>;
}

/** `directory` is the chart's, with symlinks resolved. */
export async function givenValues(
  release: Release,
  repository: FileTree,
  place: ChartPlace,
  directory: string,
): Promise<GivenValues | Failure> {
  const [flags, paths, files]: [string[], string[], Map<string, string | Buffer>] = [
    [],
    [],
    new Map<string, string | Buffer>(),
  ];
  const find = async (written: string): Promise<{ path: string; bytes: Buffer } | undefined> => {
    const isBeside = isBesideChart(written);
    const tree = isBeside ? place.tree : repository;
    const start = isBeside ? resolvePath(place.root, written.slice(BESIDE_CHART.length)) : written;
    const real = start && (await followSymlinks(tree, start)).path;
    const bytes = real && isRegularFile(tree, real) && (await tree.read(real));
    if (!real || !bytes) return undefined;
    const path = tree === place.tree ? real : BROUGHT + real;
    if (tree !== place.tree) files.set(path, bytes);
    paths.push(path);
    return { path, bytes };
  };
  const missing = (what: string, written: string): Failure => {
    const where = isBesideChart(written) && place.tree !== repository ? 'with the chart' : 'in the repository';
    return { failure: `The ${what} ${written.replace(BESIDE_CHART, '')} is not ${where}.` };
  };

  let defaults: Value | undefined;
  for (const written of release.defaultValueFiles ?? []) {
    const found = await find(besideChart(written));
    if (!found && !release.ignoreMissingValueFiles) return missing('values file', besideChart(written));
    const roots = readRoots(String(found?.bytes ?? ''));
    if (!roots) return { failure: `The values file ${written} is not valid YAML.`, file: found?.path };
    if (found) defaults = merged(defaults ?? {}, (roots[0] && valueOf(roots[0])) ?? {});
  }
  if (defaults !== undefined)
    files.set(childOf(directory, 'values.yaml'), stringify(defaults, { version: '1.1', aliasDuplicateObjects: false }));

  for (const written of release.valueFiles ?? []) {
    const found = await find(written);
    // The flag takes a line of CSV.
    if (found) flags.push(`--values="./${found.path.replaceAll('"', '""')}"`);
    else if (!release.ignoreMissingValueFiles) return missing('values file', written);
  }
  if (release.values !== undefined) flags.push('--values=-');
  flags.push(...(release.parameters ?? []).map(parameterFlag));
  for (const { name, path: written } of release.fileParameters ?? []) {
    const found = await find(written);
    if (!found) return missing('file', written);
    // After a comma or an equals sign, Helm would read a path of the name's choosing.
    if (/[=,]/.test(name.replace(/\\./gs, '')) || /\\$/.test(name.replace(/\\./gs, '')))
      return { failure: 'The name of a file parameter must escape each "=", "," and "\\".' };
    flags.push(`--set-file=${name}=./${found.path.replace(/[\\,]/g, '\\$&')}`);
  }
  return { flags, paths, files };
}

/** As Argo CD does, a comma is taken literally unless the value is a `{list}`. */
function parameterFlag({ name, value, forceString }: NonNullable<Release['parameters']>[number]): string {
  const escaped = /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, '\\,');
  return `--${forceString ? 'set-string' : 'set'}=${name}=${escaped}`;
}

/** Maps merge, and anything else is replaced. */
function merged(weak: Value | undefined, strong: Value): Value {
  if (!isMap(weak) || !isMap(strong)) return strong;
  const over = Object.entries(strong).map(([key, value]): [string, Value] => [key, merged(weak[key], value)]);
  return { ...weak, ...Object.fromEntries(over) };
}

function isMap(value: Value | undefined): value is Readonly<Record<string, Value>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

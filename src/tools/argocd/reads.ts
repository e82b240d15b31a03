// The edges of a source: what it reads besides its directory's own kustomization or chart.
import { type Deployer, fromRoot } from '../../deployment/deployer.js';
import type { Unit } from '../../deployment/model.js';
import { resolvePath } from '../../tree/file-tree.js';
import { childOf, isDocumentation } from '../../tree/paths.js';
import { at, listAt, textAt, textsAt } from '../../yaml/data-access.js';
import { KUSTOMIZATION_NAMES } from '../kustomize/kustomization.js';
import type { ApplicationSource } from './application.js';
import { areaOf } from './directory.js';
import { helmFilesOf } from './helm.js';
import type { Jsonnet } from './jsonnet.js';

const GENERATE_PATHS = 'argocd.argoproj.io/manifest-generate-paths';

/** With `lenient`, a missing file is no fault. The files of a source that `isRemote` are none of this repository's. */
export function readValues(
  deployer: Deployer,
  unit: Unit,
  source: ApplicationSource,
  { lenient, isRemote }: { lenient: boolean; isRemote: boolean },
): void {
  const { valueFiles, fileParameters, ignoresMissing } = helmFilesOf(source);
  const { object } = source.application;
  for (const { origin, directory, written } of [...fileParameters.map(({ reference }) => reference), ...valueFiles]) {
    if (origin === 'here' || (origin === 'source' && !isRemote))
      deployer.readFiles(unit, object, directory, written, ignoresMissing || lenient);
  }
}

export function readKustomize(deployer: Deployer, unit: Unit, source: ApplicationSource, lenient: boolean): string[] {
  const { application, data, path } = source;
  const { object } = application;
  for (const patch of listAt(data, 'kustomize', 'patches')) {
    const file = textAt(patch, 'path');
    if (file) deployer.readFiles(unit, object, path, file, lenient);
  }
  const isOptional = lenient || at(data, 'kustomize', 'ignoreMissingComponents') === true;
  return deployer.addComponents(unit, object, path, textsAt(data, 'kustomize', 'components'), isOptional);
}

export function readDirectory({ builder }: Deployer, jsonnet: Jsonnet, unit: Unit, data: unknown): void {
  const area = areaOf(unit.path, data);
  builder.readArea(unit, area);
  // Either would make it a source of another type.
  for (const name of [...KUSTOMIZATION_NAMES, 'Chart.yaml']) unit.files.push(childOf(unit.path, name));
  const libraries = textsAt(data, 'directory', 'jsonnet', 'libs').flatMap((path) => fromRoot(path) ?? []);
  jsonnet.link(unit, area, libraries);
}

/** The annotation lists what the application is made from, so it also bounds what a plugin reads. */
export function readGeneratePaths(deployer: Deployer, unit: Unit, source: ApplicationSource): void {
  const { builder } = deployer;
  const { application, path, type } = source;
  const { object, annotations } = application;
  const listed = (textAt(annotations, GENERATE_PATHS) ?? '')
    .split(';')
    .map((each) => each.trim())
    .filter(Boolean);
  for (const each of listed) {
    // "." says no more than the source's own edges do, and would make a README beside them count.
    if (type === 'plugin' || resolvePath(path, each) !== path)
      deployer.readFiles(unit, object, each.startsWith('/') ? '.' : path, `./${each}`, true);
  }
  if (type !== 'plugin') return;
  builder.readArea(unit, { directory: path, covers: (file) => !isDocumentation(file) });
  if (listed.length === 0)
    builder.widen(unit, 'plugin', object, `A plugin without ${GENERATE_PATHS} may read anything`);
  else builder.note(unit, 'plugin', object, `A plugin builds this, so all in ${GENERATE_PATHS} counts as read.`);
}

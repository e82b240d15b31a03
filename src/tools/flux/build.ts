import { posix } from 'node:path';
import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import { withSubmodules } from '../../deployment/submodules.js';
import { isEncrypted } from '../../secrets/encryption.js';
import { quote } from '../../text/phrases.js';
import { type FileTree, isDirectory, isRegularFile, resolvePath } from '../../tree/file-tree.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { buildKustomization } from '../kustomize/build.js';
import { hasKustomization } from '../kustomize/directory.js';
import { readLayers } from '../kustomize/layers.js';
import { rewriteObjects } from './documents.js';
import { andThen } from './outcome.js';
import { type Overrides, overridesNothing, overridesOf, withOverrides } from './overrides.js';
import { generatedResources, joinResources, refusedFile } from './plain-directory.js';
import { hasVariables } from './post-build.js';
import { readIgnoreFiles, sourceIgnore } from './source-ignore.js';

/** What kustomize-controller builds, before it substitutes. */
export interface Build {
  readonly path: string;
  readonly overrides: Overrides;
  readonly ignoreMissingComponents: boolean;
  /** The source's `spec.ignore`. */
  readonly ignore: string | undefined;
  /** Whether Flux is known to get this very directory, so that it is blamed for what only Flux refuses. */
  readonly isCertain: boolean;
}

const AS_FLUX = { loadRestrictor: 'LoadRestrictionsNone', enableHelm: false } as const;

/** With `substitutes`, an object that has variables is written as Kustomize writes it, even if that did not run. */
export async function build(wanted: Build, given: RenderContext, substitutes: boolean): Promise<Rendering> {
  const context = await withSubmodules([wanted.path], given);
  if ('failure' in context) return context;
  const { tree } = context;
  const directory = (await followSymlinks(tree, wanted.path)).path;
  if (directory === undefined || !isDirectory(tree, directory))
    return { failure: `${wanted.path} is not a directory.` };
  const components = await componentsOf(wanted, tree, directory);
  if ('failure' in components) return components;
  const overrides = { ...wanted.overrides, components: components.found };
  const isIgnored = sourceIgnore(await readIgnoreFiles(tree), wanted.ignore);
  const resources = hasKustomization(tree, directory)
    ? undefined
    : await generatedResources(tree, directory, isIgnored);

  const builds = [
    ...(resources ?? [directory]),
    ...components.found.flatMap((path) => resolvePath(directory, path) ?? []),
  ];
  const refused =
    wanted.isCertain && ((await refusedFile(tree, resources ?? [])) ?? (await leftOutFile(tree, builds, isIgnored)));
  if (refused) return refused;

  const rendering =
    resources && overridesNothing(overrides)
      ? await andThen(
          await joinResources(directory, resources, context, (path) => kustomize(path, overridesOf({}), context)),
          (manifests) => ({
            manifests: substitutes ? rewriteObjects(manifests, hasVariables, (object) => object) : manifests,
          }),
        )
      : await kustomize(directory, overrides, context, resources);
  if (!components.hasPlaceholder) return rendering;
  return { failure: 'a component has a variable that only the cluster knows', notRendered: true, partial: rendering };
}

/** Builds a directory with fields written into its kustomization, or into one that lists `resources`. */
async function kustomize(
  directory: string,
  overrides: Overrides,
  context: RenderContext,
  resources?: readonly string[],
): Promise<Rendering> {
  // A file that is not rewritten keeps its line numbers, which a failure needs.
  const unedited = !resources && overridesNothing(overrides) && (await buildKustomization(directory, context, AS_FLUX));
  if (unedited && !('failure' in unedited && /unknown field|cannot unmarshal|is empty/.test(unedited.failure)))
    return explained(unedited, context.tree);
  const generated = { resources: resources?.map((path) => `./${posix.relative(`/${directory}`, `/${path}`)}`) };
  const edited = await buildKustomization(directory, context, {
    ...AS_FLUX,
    edit: (written) => withOverrides(written ?? generated, overrides),
  });
  return explained(unedited && 'failure' in edited ? unedited : edited, context.tree);
}

async function explained(rendering: Rendering, tree: FileTree): Promise<Rendering> {
  if (!('failure' in rendering) || rendering.notRendered) return rendering;
  if (rendering.failure.includes('must specify --enable-helm'))
    return { ...rendering, failure: 'Flux does not render helmCharts. Use a HelmRelease.' };
  const blamed = rendering.file === undefined ? undefined : await tree.read(rendering.file);
  if (
    isEncrypted(rendering.failure) ||
    (isEncrypted(String(blamed)) && !/yaml: line \d|already registered/.test(rendering.failure))
  )
    return { failure: 'it needs a file that only the cluster can decrypt', file: rendering.file, notRendered: true };
  return rendering;
}

async function componentsOf(
  { overrides, ignoreMissingComponents }: Build,
  tree: FileTree,
  directory: string,
): Promise<{ found: string[]; hasPlaceholder: boolean } | Failure> {
  const found: string[] = [];
  for (const written of overrides.components.filter((path) => !hasVariables(path))) {
    const path = resolvePath(directory, written);
    if (path === undefined || written.includes('://'))
      return {
        failure: `The component ${quote(written.replace(/\/\/.*@/, '//'))} is not a relative path within the source.`,
      };
    const real = (await followSymlinks(tree, path)).path;
    if (real !== undefined && (isDirectory(tree, real) || tree.kind(real))) found.push(written);
    else if (!ignoreMissingComponents) return { failure: `The component ${quote(written)} does not exist.` };
  }
  return { found, hasPlaceholder: overrides.components.some(hasVariables) };
}

async function leftOutFile(
  tree: FileTree,
  builds: readonly string[],
  isIgnored: (path: string) => boolean,
): Promise<Failure | undefined> {
  for (const path of builds.filter((each) => hasKustomization(tree, each))) {
    const file = (await readLayers(tree, path)).inputs.find((input) => isRegularFile(tree, input) && isIgnored(input));
    if (file !== undefined)
      return {
        failure: `The build needs ${file}, which Flux leaves out of the source. See .sourceignore and spec.ignore.`,
        file,
      };
  }
  return undefined;
}

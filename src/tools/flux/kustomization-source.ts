import type { ControllerObject } from '../../deployment/model.js';
import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source, SourceTraits } from '../../deployment/source.js';
import { type FileTree, resolvePath } from '../../tree/file-tree.js';
import { at, textAt } from '../../yaml/data-access.js';
import { partsOf } from '../kustomize/directory.js';
import { kustomizationIn } from '../kustomize/kustomization.js';
import { traitsOfBuilds } from '../kustomize/names.js';
import { build, type Build } from './build.js';
import { commonMetadataOf, withCommonMetadata } from './common-metadata.js';
import { mayHavePlaceholders, type NamedInput } from './named-inputs.js';
import { andThen } from './outcome.js';
import { overridesNothing, overridesOf } from './overrides.js';
import { substitute, variablesOf } from './post-build.js';
import { kindOf } from './source-objects.js';
import type { SourcePath } from './sources.js';
import { placeholdersIn, unknownsOf } from './unknowns.js';

const LACKS_VARIABLE: Failure = { failure: 'it needs a variable that only the cluster has', notRendered: true };

/** A directory as kustomize-controller builds it for one Kustomization. `isGuess` says that a variable may mean it. */
export function kustomizationSource(
  object: ControllerObject,
  { path, ignore, isAssembled = false, locality, repository: named }: SourcePath,
  inputs: readonly NamedInput[],
  isGuess: boolean,
): Source {
  const { spec } = object;
  const repository = locality === 'remote' ? named : undefined;
  const overrides = overridesOf(spec);
  const ignoreMissingComponents = at(spec, 'ignoreMissingComponents') === true || isGuess;
  const isCertain = !!object.lineage && !isGuess && !isAssembled && kindOf(at(spec, 'sourceRef')) === 'GitRepository';
  const wanted: Build = { path, overrides, ignoreMissingComponents, ignore, isCertain };
  const written = mayHavePlaceholders(object) ? JSON.stringify(overrides) : '';
  const placeholders = [...written.matchAll(/(?<!\$)\$\{([_a-z]\w*)/gi)].map(([, name = '']) => name);
  const [variables, common] = [variablesOf(object, inputs, placeholders), commonMetadataOf(spec)];

  /** Tells a fault of the files from one of the object, and from what only the cluster has. */
  const blame = async (failure: Failure, context: RenderContext): Promise<Failure> => {
    if (placeholders.some((name) => failure.failure.includes(`\${${name}`))) return LACKS_VARIABLE;
    if (isAssembled && /no such file or directory|does not exist/.test(failure.failure))
      return { failure: 'it needs files that its source takes from elsewhere', notRendered: true };
    const isPlaced = failure.file !== undefined && context.tree.kind(failure.file) !== undefined;
    if (isPlaced && failure.file !== kustomizationIn(context.tree, path)) return failure;
    const bare = overridesNothing(overrides)
      ? failure
      : await build({ ...wanted, overrides: overridesOf({}) }, context, false);
    if ('failure' in bare && !bare.notRendered) return isPlaced ? failure : { failure: failure.failure };
    return isGuess ? LACKS_VARIABLE : { failure: failure.failure, file: object.file, line: object.line };
  };
  const render = async (context: RenderContext): Promise<Rendering> => {
    const built = await build(wanted, context, variables !== undefined);
    if ('failure' in built && !built.notRendered) return blame(built, context);
    const substituted = variables ? await andThen(built, (manifests) => substitute(manifests, variables)) : built;
    return andThen(substituted, (manifests) => ({ manifests: withCommonMetadata(manifests, common) }));
  };
  const key = JSON.stringify(['flux', wanted, variables, common, isAssembled, repository]);
  const hidden = (variables?.values ?? []).flatMap(([name, value]) => (value === null ? name : placeholdersIn(value)));
  const inFields = placeholdersIn(JSON.stringify([written, common, overrides.components]));
  // As an object is written, a patch may yet give it variables.
  const known = { path, key, isGuess, ...(object.lineage && unknownsOf(object, inputs, [...hidden, ...inFields])) };
  if (!repository) return { render, traits: (tree) => traitsOf(spec, wanted, tree), ...known };
  return {
    ...known,
    readsNoFiles: true,
    async render({ sandbox }) {
      const fetched = await sandbox.remotes.repository(repository);
      if ('failure' in fetched) return fetched;
      const rendering = await render({ tree: fetched.tree, sandbox });
      // The file at fault is one of the other repository.
      return 'failure' in rendering ? { ...rendering, file: undefined, line: undefined } : rendering;
    },
    traits: () => traitsOf(spec, wanted),
  };
}

async function traitsOf(spec: unknown, { path, overrides }: Build, tree?: FileTree): Promise<SourceTraits> {
  const components = overrides.components.flatMap((component) => resolvePath(path, component) ?? []);
  const own = tree && (await traitsOfBuilds(tree, [...partsOf(tree, path), ...components]));
  const [prefix, suffix] = [textAt(spec, 'namePrefix') ?? '', textAt(spec, 'nameSuffix') ?? ''];
  const baseName = (name: string): string => {
    const rest = name.slice(
      name.startsWith(prefix) ? prefix.length : 0,
      name.endsWith(suffix) ? name.length - suffix.length : undefined,
    );
    return own?.baseName(rest || name) ?? (rest || name);
  };
  return { baseName, namespace: textAt(spec, 'targetNamespace'), mayVary: false };
}

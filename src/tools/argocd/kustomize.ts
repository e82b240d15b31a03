import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source, SourceTraits } from '../../deployment/source.js';
import type { Value } from '../../kubernetes/values.js';
import { type FileTree, isDirectory, resolvePath } from '../../tree/file-tree.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { at, listAt, textAt, textsAt } from '../../yaml/data-access.js';
import type { KustomizationEdit } from '../kustomize/edit.js';
import { traitsOfBuilds } from '../kustomize/names.js';
import type { ApplicationSource } from './application.js';
import { buildAsConfigured } from './build-options.js';
import { excused, incomplete, NEEDS_PARAMETER } from './incomplete.js';
import { edited, type KustomizeOptions } from './kustomize-edit.js';
import { capabilitiesOf, entriesOf, scalarText, toJson } from './options.js';
import { isUnknown, Variables } from './variables.js';

/** A kustomization as the repo server edits and builds it. */
export function argoKustomizeSource({ application, data, path, fetched }: ApplicationSource): Source {
  const kustomize = at(data, 'kustomize');
  const variables = new Variables(application, data);
  const options = filledIn(kustomize, variables);
  const [capabilities, ignoresMissing] = [capabilitiesOf(kustomize), at(kustomize, 'ignoreMissingComponents') === true];

  const edit: KustomizationEdit = async (written, tree) => {
    if (!written) return { failure: `${path} has no kustomization.yaml.` };
    const components: string[] = [];
    for (const component of options.components.filter((each) => !isUnknown(each)))
      if (!ignoresMissing || (await isPresent(tree, resolvePath(path, component)))) components.push(component);
    return edited(written, { ...options, components });
  };
  const render = async (context: RenderContext): Promise<Rendering> => {
    const build = { ...capabilities, edit: kustomize ? edit : undefined };
    const rendering = await buildAsConfigured(
      path,
      { ...context, tree: fetched?.tree ?? context.tree },
      build,
      context.tree,
    );
    if (options.components.some(isUnknown)) return incomplete(NEEDS_PARAMETER, rendering);
    return variables.isOpen ? excused(rendering) : rendering;
  };
  const traits = async (tree: FileTree): Promise<SourceTraits> => {
    const { namePrefix, nameSuffix } = options;
    const own = await traitsOfBuilds(tree, [path]);
    const baseName = (name: string): string => {
      const rest = name.startsWith(namePrefix) ? name.slice(namePrefix.length) : name;
      return own.baseName(rest.endsWith(nameSuffix) ? rest.slice(0, rest.length - nameSuffix.length) : rest);
    };
    return { ...own, baseName };
  };
  return {
    path,
    key: JSON.stringify(['argocd-kustomize', path, options, capabilities, ignoresMissing]),
    render,
    traits,
  };
}

function filledIn(kustomize: unknown, variables: Variables): KustomizeOptions {
  const text = (data: unknown, key: string): string => variables.literal(textAt(data, key) ?? '');
  const isOn = (key: string): boolean => at(kustomize, key) === true;
  const pairs = (key: string, fill: 'value' | 'literal'): Record<string, string> =>
    Object.fromEntries(
      entriesOf(at(kustomize, key)).map(([name, value]) => [name, variables[fill](scalarText(value))]),
    );
  return {
    namePrefix: text(kustomize, 'namePrefix'),
    nameSuffix: text(kustomize, 'nameSuffix'),
    namespace: text(kustomize, 'namespace'),
    images: textsAt(kustomize, 'images').map((image) => variables.value(image)),
    replicas: listAt(kustomize, 'replicas').map((each) => ({ name: text(each, 'name'), count: text(each, 'count') })),
    commonLabels: pairs('commonLabels', 'value'),
    commonAnnotations: pairs('commonAnnotations', isOn('commonAnnotationsEnvsubst') ? 'value' : 'literal'),
    patches: JSON.parse(variables.literal(toJson(listAt(kustomize, 'patches')) ?? '[]')) as Value[],
    components: textsAt(kustomize, 'components'),
    forceCommonLabels: isOn('forceCommonLabels'),
    forceCommonAnnotations: isOn('forceCommonAnnotations'),
    labelWithoutSelector: isOn('labelWithoutSelector'),
    labelIncludeTemplates: isOn('labelIncludeTemplates'),
  };
}

async function isPresent(tree: FileTree, path: string | undefined): Promise<boolean> {
  const real = path === undefined ? undefined : (await followSymlinks(tree, path)).path;
  return real !== undefined && isDirectory(tree, real);
}

import { markVariables, UNKNOWN } from '../../deployment/pattern.js';
import type { Rendering } from '../../deployment/rendering.js';
import type { Release, RenderContext, Source } from '../../deployment/source.js';
import type { FileTree } from '../../tree/file-tree.js';
import { at, listAt, textAt, textsAt } from '../../yaml/data-access.js';
import { inlineValues } from '../controllers/inline-values.js';
import { helmSource } from '../helm/template.js';
import type { ApplicationSource } from './application.js';
import { GatheredFiles } from './gathered-files.js';
import { excused, incomplete } from './incomplete.js';
import { capabilitiesOf, scalarText } from './options.js';
import { type FileReference, filesOf, inOrder, referenceTo } from './value-files.js';
import { Variables, withPlaceholders } from './variables.js';

const MOST_RELEASE_CHARACTERS = 53;

export interface HelmFiles {
  readonly valueFiles: readonly FileReference[];
  readonly fileParameters: readonly { readonly name: string; readonly reference: FileReference }[];
  readonly ignoresMissing: boolean;
}

export function helmFilesOf({ application, data, path, refs }: ApplicationSource): HelmFiles {
  const variables = new Variables(application, data);
  const reference = (option: string): FileReference => referenceTo(option, path, refs, variables);
  return {
    valueFiles: textsAt(data, 'helm', 'valueFiles').map(reference),
    fileParameters: listAt(data, 'helm', 'fileParameters').map((parameter) => ({
      name: textAt(parameter, 'name') ?? '',
      reference: reference(textAt(parameter, 'path') ?? ''),
    })),
    ignoresMissing: at(data, 'helm', 'ignoreMissingValueFiles') === true,
  };
}

/** A chart as the repo server templates it. Of `tree`, which has the chart, only the paths are used. */
export function argoHelmSource(source: ApplicationSource, tree: FileTree): Source {
  const files = helmFilesOf(source);
  const variables = new Variables(source.application, source.data);
  const options = releaseOf(source, variables);
  const render = async (context: RenderContext): Promise<Rendering> => {
    const gathered = new GatheredFiles(context, source.fetched?.tree);
    const [found, fileParameters]: [[FileReference, string[]][], { name: string; path: string }[]] = [[], []];
    for (const reference of files.valueFiles)
      found.push([reference, await gathered.add(reference, files.ignoresMissing)]);
    for (const { name, reference } of files.fileParameters)
      for (const path of await gathered.add(reference, false)) fileParameters.push({ name, path });
    if (gathered.failure) return gathered.failure;
    const release = { ...options, remote: source.fetched?.remote, valueFiles: inOrder(found), fileParameters };
    let rendering = await helmSource(release).render({ ...context, tree: gathered.tree });
    if ('failure' in rendering && rendering.file && !context.tree.kind(rendering.file))
      rendering = { ...rendering, file: undefined, line: undefined };
    if (gathered.lacking) return incomplete(gathered.lacking, rendering);
    return variables.isOpen ? excused(rendering) : rendering;
  };
  const key = JSON.stringify(['argocd-helm', options, files]);
  return { ...helmSource({ ...options, ...localFiles(files, tree, ['source', 'here']) }), key, render };
}

/** Those of the files that this repository has, which is where `origins` lead. */
export function localFiles(
  { valueFiles, fileParameters, ignoresMissing }: HelmFiles,
  tree: FileTree,
  origins: readonly FileReference['origin'][],
): Required<Pick<Release, 'valueFiles' | 'fileParameters'>> {
  const local = (reference: FileReference): string[] =>
    origins.includes(reference.origin) ? filesOf(reference, tree) : [];
  return {
    valueFiles: inOrder(valueFiles.map((reference) => [reference, local(reference)])).filter(
      (file) => !ignoresMissing || tree.kind(file),
    ),
    fileParameters: fileParameters.flatMap(({ name, reference }) => local(reference).map((path) => ({ name, path }))),
  };
}

/** All but the files. */
export function releaseOf({ application, data, path }: ApplicationSource, variables: Variables): Release {
  const helm = at(data, 'helm');
  const name = textAt(helm, 'releaseName') || application.name;
  const namespace = textAt(helm, 'namespace') || textAt(application.spec, 'destination', 'namespace');
  const values = inlineValues(at(helm, 'valuesObject') ?? at(helm, 'values'));
  return {
    path,
    releaseName: name && validReleaseName(name),
    targetNamespace: namespace ? withPlaceholders(namespace) : undefined,
    values: values ? variables.literal(values) : undefined,
    parameters: listAt(helm, 'parameters').map((parameter) => ({
      name: variables.literal(textAt(parameter, 'name') ?? ''),
      value: variables.value(scalarText(at(parameter, 'value'))),
      forceString: at(parameter, 'forceString') === true,
    })),
    ...capabilitiesOf(helm),
    skipCrds: at(helm, 'skipCrds') === true,
    skipSchemaValidation: at(helm, 'skipSchemaValidation') === true,
    includeTests: at(helm, 'skipTests') !== true,
  };
}

/** Helm takes no braces in a release's name, so a word stands for each unknown part. */
function validReleaseName(name: string): string {
  const marked = markVariables(name);
  if (!marked.includes(UNKNOWN)) return name;
  return marked
    .replaceAll(UNKNOWN, 'unknown')
    .slice(0, MOST_RELEASE_CHARACTERS)
    .replace(/[.-]+$/, '');
}

import { fromRoot } from '../../deployment/deployer.js';
import type { RemoteChart, RemoteRepository, Remotes } from '../../deployment/remotes.js';
import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source } from '../../deployment/source.js';
import { quote } from '../../text/phrases.js';
import { unpackChart } from '../../tree/chart-archive.js';
import { type FileTree, isDirectory } from '../../tree/file-tree.js';
import { EMPTY_TREE, withFiles } from '../../tree/memory-tree.js';
import { parentOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { at, textAt } from '../../yaml/data-access.js';
import { helmSource } from '../helm/template.js';
import { withValuesChecked } from '../helm/unfetched.js';
import type { Application, ApplicationSource } from './application.js';
import { GatheredFiles } from './gathered-files.js';
import { type HelmFiles, helmFilesOf, localFiles, releaseOf } from './helm.js';
import { incomplete, NEEDS_PARAMETER } from './incomplete.js';
import { optionsOf, type Override, overrideFiles, readOverride, toJson } from './options.js';
import { failingSource, sourceOf } from './source.js';
import type { Refs } from './value-files.js';
import { isUnknown, Variables } from './variables.js';

export function repositoryOf(source: unknown): RemoteRepository {
  const revision = textAt(source, 'targetRevision');
  return { url: textAt(source, 'repoURL') ?? '', ref: revision === 'HEAD' ? undefined : revision || undefined };
}

/** Whether a source is in a chart repository or a registry, and so in no git repository. */
export function isPackaged(source: unknown): boolean {
  return !!textAt(source, 'chart') || repositoryOf(source).url.startsWith('oci://');
}

/**
 * A source in a chart repository, a registry or another git repository. Of `tree`, only the paths are used. With
 * `isDoubtful`, a ref that stands for this repository may be another.
 */
export function remoteSource(
  application: Application,
  data: unknown,
  refs: Refs,
  tree: FileTree,
  isDoubtful: boolean,
): Source {
  const { object, name } = application;
  const [here, written] = [parentOf(object.file), textAt(data, 'path') ?? '.'];
  const path = textAt(data, 'chart') ? '.' : fromRoot(written);
  const { url, ref } = repositoryOf(data);
  if (path === undefined) return failingSource(here, { failure: `${quote(written)} lies outside its repository.` });
  if (isUnknown(`${url} ${ref} ${path} ${textAt(data, 'chart')}`))
    return failingSource(here, incomplete(NEEDS_PARAMETER));

  const remote = isPackaged(data) ? chartOf(data) : { url, ref };
  const render = async (context: RenderContext): Promise<Rendering> => {
    const fetched = await fetchTree(remote, context.sandbox.remotes);
    if ('failure' in fetched) {
      const missing = fetched.notRendered && !isDoubtful && (await missingFile(files, context));
      return missing ? { ...fetched, partial: missing } : withValuesChecked(fetched, release, context);
    }
    const directory = (await followSymlinks(fetched.tree, path)).path;
    if (directory === undefined || !isDirectory(fetched.tree, directory))
      return { failure: `The remote source has no directory ${quote(path)}.` };
    const overrides = new Map<string, Override>();
    await fetched.tree.readEach(overrideFiles(directory, name, object.namespace), (file, bytes) =>
      overrides.set(file, readOverride(bytes)),
    );
    const options = optionsOf(data, overrides, fetched.tree, directory);
    const source = sourceOf(
      { ...options, application, path: directory, refs, fetched: { remote, ...fetched } },
      fetched.tree,
    );
    const rendering = await source.render(context);
    // Only a chart is given files of this repository, so any other file at fault is a remote one.
    return 'failure' in rendering && !source.release ? { ...rendering, file: undefined, line: undefined } : rendering;
  };

  const source: ApplicationSource = { type: 'helm', data, application, path, refs };
  const files = helmFilesOf(source);
  const variables = new Variables(application, data);
  const local = localFiles(files, tree, ['here']);
  const release = { ...releaseOf(source, variables), ...local, path: isPackaged(data) ? here : path, remote };
  const chart = isPackaged(data) || at(data, 'helm') ? helmSource(release) : undefined;
  const references = [...files.valueFiles, ...files.fileParameters.map(({ reference }) => reference)];
  return {
    path: here,
    key: JSON.stringify(['argocd-remote', toJson(data), name, release, files]),
    readsNoFiles: references.every(({ origin }) => origin !== 'here'),
    release: chart?.release,
    render,
    traits: (tree) => chart?.traits(tree) ?? Promise.resolve({ baseName: (name) => name, mayVary: true }),
  };
}

/** A file of this repository that is missing shows without the chart. */
async function missingFile(files: HelmFiles, context: RenderContext): Promise<Failure | undefined> {
  const gathered = new GatheredFiles(context, undefined);
  const required = [
    ...(files.ignoresMissing ? [] : files.valueFiles),
    ...files.fileParameters.map(({ reference }) => reference),
  ];
  for (const reference of required) if (reference.origin === 'here') await gathered.add(reference, false);
  return gathered.failure;
}

async function fetchTree(
  remote: RemoteChart | RemoteRepository,
  remotes: Remotes,
): Promise<{ tree: FileTree } | Failure> {
  if ('url' in remote) return remotes.repository(remote);
  const fetched = await remotes.chart(remote);
  if ('failure' in fetched) return fetched;
  const files = await unpackChart(fetched.archive, '.');
  return files
    ? { tree: withFiles(EMPTY_TREE, files) }
    : { failure: `${quote(remote.name)} is not a packed chart of at most 100 MiB.` };
}

/** A repository without a scheme is a registry, and an `oci://` source without `chart` names the chart itself. */
function chartOf(source: unknown): RemoteChart {
  const { url, ref } = repositoryOf(source);
  const address = (url.includes('://') ? url : `oci://${url}`).replace(/\/$/, '');
  const [chart, slash] = [textAt(source, 'chart'), address.lastIndexOf('/')];
  return {
    ...(chart
      ? { repository: address, name: chart }
      : { repository: address.slice(0, slash), name: address.slice(slash + 1) }),
    ...(ref?.startsWith('sha256:') ? { digest: ref } : { version: ref }),
  };
}

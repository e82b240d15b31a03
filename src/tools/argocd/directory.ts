import { compileName, expandBraces } from '../../deployment/go-glob.js';
import type { Area } from '../../deployment/model.js';
import { filesIn } from '../../deployment/readers.js';
import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source } from '../../deployment/source.js';
import { documentsOf } from '../../kubernetes/manifests.js';
import { resourceId } from '../../kubernetes/resource-id.js';
import { readResources } from '../../kubernetes/resources.js';
import { isRegularFile } from '../../tree/file-tree.js';
import { below } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { at, textAt } from '../../yaml/data-access.js';
import { readDocuments, textOrFailure } from '../../yaml/documents.js';
import type { ApplicationSource } from './application.js';
import { incomplete, NEEDS_PARAMETER } from './incomplete.js';
import { isUnknown } from './variables.js';

const SKIP_MARKER = '+argocd:skip-file-rendering';
const RESOURCE_WORDS = ['apiVersion:', 'kind:', 'metadata:'];

interface Filter {
  readonly recurse: boolean;
  readonly include: string;
  readonly exclude: string;
  readonly anyExtension: boolean;
}

/** The files of a directory that Argo CD opens. A glob with an unknown part leaves out nothing. */
export function areaOf(directory: string, data: unknown): Required<Pick<Area, 'directory' | 'covers'>> {
  const { recurse, anyExtension, ...globs } = filterOf(data);
  const [include = [], exclude = []] = [globs.include, globs.exclude].map((glob) =>
    glob === '' || isUnknown(glob) ? [] : expandBraces(glob).map(compileName),
  );
  const covers = (path: string): boolean => {
    const relative = below(directory, path);
    if (!(anyExtension || /\.(ya?ml|json|jsonnet)$/.test(path)) || (!recurse && relative.includes('/'))) return false;
    return !exclude.some((test) => test(relative)) && (include.length === 0 || include.some((test) => test(relative)));
  };
  return { directory, covers };
}

/** Plain manifests as the repo server reads them. */
export function argoDirectorySource({ data, path, fetched }: ApplicationSource): Source {
  const filter = filterOf(data);
  const render = async (context: RenderContext): Promise<Rendering> => {
    const { tree } = fetched ?? context;
    const documents: string[] = [];
    let lacking = isUnknown(filter.include + filter.exclude) ? NEEDS_PARAMETER : undefined;
    for (const file of filesIn(tree, areaOf((await followSymlinks(tree, path)).path ?? path, data))) {
      const real = (await followSymlinks(tree, file)).path;
      if (real === undefined) return { failure: `${file} leads to no file of the repository.`, file };
      const bytes = isRegularFile(tree, real) ? await tree.read(real) : undefined;
      if (!bytes || bytes.includes(SKIP_MARKER)) continue;
      const read = file.endsWith('.jsonnet') ? incomplete('it needs Jsonnet') : manifestsOf(file, bytes);
      if (!('failure' in read)) documents.push(read.manifests);
      else if (read.notRendered) lacking ??= read.failure;
      else if (lacking !== NEEDS_PARAMETER) return read;
    }
    const manifests = documents.filter(Boolean).join('---\n');
    return lacking ? incomplete(lacking, manifests ? { manifests } : undefined) : { manifests };
  };
  return {
    path,
    key: JSON.stringify(['argocd-directory', path, filter]),
    render,
    traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }),
  };
}

function filterOf(data: unknown): Filter {
  return {
    recurse: at(data, 'directory', 'recurse') === true,
    include: textAt(data, 'directory', 'include') ?? '',
    exclude: textAt(data, 'directory', 'exclude') ?? '',
    anyExtension: at(data, 'directory', 'disableExtensionFilter') === true,
  };
}

/** Empty for a file that is passed over: one whose first document is no resource, and that does not look like one. */
function manifestsOf(file: string, bytes: Buffer): Rendering {
  const text = textOrFailure(bytes);
  const [isJson, seemsResource] = [file.endsWith('.json'), RESOURCE_WORDS.every((word) => bytes.includes(word))];
  if (typeof text !== 'string')
    return isJson || seemsResource ? { failure: `${file} ${text.reason}.`, file } : { manifests: '' };

  const { roots, failure, lineOf } = readDocuments(text);
  const documents = roots.filter((root) => root.type !== 'scalar' || !/^(|~|null)$/.test(root.text));
  const kindless = documents.find((root) => !resourceId(root));
  if (isJson && !failure && documents.length === 1 && kindless?.type === 'map') return { manifests: '' };
  if (failure ?? kindless) {
    const first = documentsOf(text)
      .map(readDocuments)
      .find((each) => each.failure ?? each.roots.some((root) => root.type !== 'scalar' || root.text !== ''));
    if (!isJson && !seemsResource && (first?.failure ?? !resourceId(first?.roots[0]))) return { manifests: '' };
    const { reason = 'has a document without a kind', line = kindless && lineOf(kindless) } = failure ?? {};
    return { failure: `${file} ${reason}.`, file, line };
  }
  const read = text.includes('*') ? readResources(text) : { resources: [] };
  return 'failure' in read
    ? { ...read, file }
    : { manifests: documents.length > 0 ? text.replace(/(?<!\n)$/, '\n') : '' };
}

// Where the value files and file parameters of a Helm source are.
import { globArea } from '../../deployment/go-glob.js';
import { filesIn } from '../../deployment/readers.js';
import type { RemoteRepository } from '../../deployment/remotes.js';
import { type FileTree, resolvePath } from '../../tree/file-tree.js';
import { isUnknown, type Variables } from './variables.js';

/** The repository of each source that has a `ref`, by that name. */
export type Refs = ReadonlyMap<string, 'here' | RemoteRepository>;

export interface FileReference {
  /** `source` is wherever the chart is, and `here` is this repository. */
  readonly origin: 'source' | 'here' | 'url' | RemoteRepository;
  /** Where `written` starts, from the origin's root. */
  readonly directory: string;
  readonly written: string;
}

export function referenceTo(option: string, chart: string, refs: Refs, variables: Variables): FileReference {
  const { ref = '', rest = '' } = /^\$(?<ref>[\w-]+)\/(?<rest>.*)$/s.exec(option)?.groups ?? {};
  const origin = refs.get(ref);
  if (origin) return { origin, directory: '.', written: `./${variables.path(rest)}` };
  // Argo CD refuses a name that is none of the refs, and so does the search for a file of that name.
  if (ref && refs.size > 0) return { origin: 'here', directory: '.', written: `./${option}` };
  // Plugins such as helm-secrets put a scheme before a local path.
  const file = variables.path(option).replace(/^secrets(\+[\w-]+)?:\/\/([^?]*\?)?/, '');
  if (file.includes('://')) return { origin: 'url', directory: '.', written: file };
  return { origin: 'source', directory: file.startsWith('/') ? '.' : chart, written: `./${file}` };
}

/** The files that a reference names in its origin's tree. One that is no glob may be missing. */
export function filesOf(reference: FileReference, tree: FileTree): string[] {
  const path = resolvePath(reference.directory, reference.written);
  if (path === undefined || isUnknown(reference.written)) return [];
  return isGlobReference(reference) ? filesIn(tree, globArea(path)) : [path];
}

export function isGlobReference({ origin, written }: FileReference): boolean {
  return origin !== 'url' && /[*?[]/.test(written);
}

/** Each file applies once: where it is first named, or else where a glob first finds it. */
export function inOrder(found: readonly (readonly [FileReference, readonly string[]])[]): string[] {
  const named = new Set(found.flatMap(([reference, files]) => (isGlobReference(reference) ? [] : files)));
  const all = found.flatMap(([reference, files]) =>
    isGlobReference(reference) ? files.filter((file) => !named.has(file)) : files,
  );
  return [...new Set(all)];
}

import type { DeclaredEnvironments } from '../../../deployment/model.js';
import { spellingIn } from '../../../environments/spellings.js';
import { append } from '../../../text/multimap.js';
import { type FileTree, resolvePath } from '../../../tree/file-tree.js';
import { DEFAULT_ENVIRONMENT } from '../state/files.js';
import { MARKS } from './outline.js';
import type { StateFacts } from './references.js';

const NAME = /^[\w.-]+$/;

/** A state that declares `{{ .Environment.Name }}` takes any name. Those in use have a file in the first path with it. */
export function namedByFiles(
  { environments, references }: StateFacts,
  directory: string,
  tree: FileTree,
  isState: (path: string) => boolean,
): string[] | undefined {
  if (!environments.includes(MARKS.environment)) return undefined;
  const reference = references.find(({ kind, path }) => kind === 'values' && path.includes(MARKS.environment));
  const [start, end] = resolvePath(directory, reference?.path ?? '.')?.split(MARKS.environment) ?? [];
  if (start === undefined || end === undefined) return undefined;
  return tree.paths
    .filter((path) => path.startsWith(start) && path.endsWith(end) && !isState(path))
    .map((path) => path.slice(start.length, path.length - end.length))
    .filter((name) => /^[\w-]+$/.test(name));
}

/** Collects the environments for which a helmfile reads each file. */
export class EnvironmentFiles {
  private readonly own = new Map<string, string[]>();
  private readonly common = new Set<string>();

  /** Without an environment, or with one whose name is a template, the file may be read for any. */
  note(file: string, environment: string | undefined): void {
    if (environment !== undefined && NAME.test(environment)) append(this.own, file, environment);
    else this.common.add(file);
  }

  /** `default` is mostly a placeholder. It counts only where it may be the production of the others. */
  among(declared: readonly string[]): DeclaredEnvironments | undefined {
    const all = declared.filter((name) => NAME.test(name));
    const others = all.filter((name) => name !== DEFAULT_ENVIRONMENT);
    if (others.length === 0) return undefined;
    const names = others.some((name) => spellingIn(name)?.production) ? others : all;
    return { names, onlyFor: new Map([...this.own].filter(([file]) => !this.common.has(file))) };
  }
}

import { createHash } from 'node:crypto';
import type { Failure } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import { quote } from '../../text/phrases.js';
import { type FileTree, isRegularFile, resolvePath } from '../../tree/file-tree.js';
import { withFiles } from '../../tree/memory-tree.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { besideChart } from '../helm/values.js';
import { NEEDS_PARAMETER } from './incomplete.js';
import { type FileReference, filesOf, isGlobReference } from './value-files.js';
import { isUnknown } from './variables.js';

/** Finds the files that a Helm source names, and adds those of a URL or of another repository to this one's tree. */
export class GatheredFiles {
  /** Why a file is left out although nothing is wrong with it. */
  lacking: string | undefined;
  failure: Failure | undefined;
  private readonly copies = new Map<string, Buffer>();

  /** `chartTree` is that of a remote chart. */
  constructor(
    private readonly context: RenderContext,
    private readonly chartTree: FileTree | undefined,
  ) {}

  get tree(): FileTree {
    return withFiles(this.context.tree, this.copies);
  }

  /** Gives them as a `Release` names them. */
  async add(reference: FileReference, isOptional: boolean): Promise<string[]> {
    const { origin, directory, written } = reference;
    const { remotes } = this.context.sandbox;
    if (isUnknown(written) || (typeof origin === 'object' && isUnknown(`${origin.url} ${origin.ref}`)))
      return this.without({ failure: NEEDS_PARAMETER, notRendered: true });
    if (origin === 'url') {
      if (!/^https?:\/\//.test(written))
        return this.without({ failure: 'it needs a Helm plugin to read a values file', notRendered: true });
      const fetched = await remotes.file(written);
      return 'failure' in fetched ? this.without(fetched) : [this.copy(written, 'values.yaml', fetched.bytes)];
    }
    const found =
      typeof origin === 'object'
        ? await remotes.repository(origin)
        : { tree: (origin === 'source' ? this.chartTree : undefined) ?? this.context.tree };
    if ('failure' in found) return this.without(found);

    const files: string[] = [];
    for (const file of filesOf(reference, found.tree)) {
      const { path } = await followSymlinks(found.tree, file);
      if (path === undefined || !isRegularFile(found.tree, path)) continue;
      const bytes = typeof origin === 'object' ? await found.tree.read(path) : undefined;
      if (bytes) files.push(this.copy(JSON.stringify(origin), file, bytes));
      else files.push(found.tree === this.context.tree ? file : besideChart(file));
    }
    const path = resolvePath(directory, written);
    if (path === undefined) return this.without({ failure: `${quote(written.slice(2))} lies outside the repository.` });
    if (files.length > 0 || isOptional) return files;
    const place = found.tree === this.context.tree ? 'the repository' : 'its remote source';
    return this.without({
      failure: isGlobReference(reference)
        ? `No values file in ${place} matches ${path}.`
        : `The values file ${path} is not in ${place}.`,
    });
  }

  private without(failure: Failure): string[] {
    if (failure.notRendered) this.lacking ??= failure.failure;
    else this.failure ??= failure;
    return [];
  }

  private copy(origin: string, file: string, bytes: Buffer): string {
    const path = `.argocd-values/${createHash('sha256').update(origin).digest('hex').slice(0, 8)}/${file}`;
    this.copies.set(path, bytes);
    return path;
  }
}

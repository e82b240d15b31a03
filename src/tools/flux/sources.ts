import { fromRoot } from '../../deployment/deployer.js';
import type { ControllerObject } from '../../deployment/model.js';
import type { Locality, Origin } from '../../deployment/origin.js';
import type { RemoteRepository } from '../../deployment/remotes.js';
import { isWithin } from '../../tree/file-tree.js';
import { below, childOf, parentOf } from '../../tree/paths.js';
import { listAt, textAt } from '../../yaml/data-access.js';
import { type FindSources, kindOf, type SourceObject } from './source-objects.js';

/** A path of a Flux source, as a path of this repository or of another. */
export interface SourcePath {
  readonly path: string;
  readonly locality: Locality;
  /** The source's `spec.ignore`. */
  readonly ignore?: string;
  /** Set when the source is put together from several, so that it holds other files too. */
  readonly isAssembled?: boolean;
  /** Set for an OCI artifact or a bucket, which may have been filled from any directory. */
  readonly isPushed?: boolean;
  /** What to fetch, should the path not be this repository's. */
  readonly repository?: RemoteRepository;
  /** The files that define the source. */
  readonly files?: readonly string[];
}

/** Sources may include each other, in a circle too. */
const MOST_STEPS = 200;

interface Budget {
  left: number;
}

/** Resolves the `sourceRef` of a Flux object, which names another object and not a path. */
export class FluxSources {
  constructor(
    readonly find: FindSources,
    private readonly generators: readonly ControllerObject[],
    private readonly origin: Origin,
  ) {}

  async resolve(reference: unknown, namespace: string | undefined, written: string): Promise<SourcePath[]> {
    const found = await this.step(reference, namespace, fromRoot(written) ?? written, { left: MOST_STEPS });
    const keyOf = ({ path, ignore, locality }: SourcePath): string =>
      JSON.stringify([path, ignore, locality === 'foreign', locality === 'remote']);
    return [...new Map(found.map((each) => [keyOf(each), each])).values()];
  }

  private async step(
    reference: unknown,
    namespace: string | undefined,
    path: string,
    budget: Budget,
  ): Promise<SourcePath[]> {
    if (budget.left-- <= 0) return [];
    const kind = kindOf(reference);
    if (kind === 'ExternalArtifact') return this.inArtifact(textAt(reference, 'name'), path, budget);
    if (kind === 'HelmRepository') return [];
    // An image or a bucket may well be filled from this repository, but nothing here says so.
    if (kind !== 'GitRepository') return path === '.' ? [] : [{ path, locality: 'likely', isPushed: true }];
    const sources = await this.find(reference, namespace);
    if (sources.length === 0) return [{ path, locality: 'likely' }];

    const own = sources.map((source) => this.inRepository(source, path));
    const isCertain = own.every(({ locality, isAssembled }) => locality === 'local' && !isAssembled);
    const found = own.map((each) => (isCertain ? each : inDoubt(each)));
    for (const source of sources) {
      for (const include of listAt(source.spec, 'include')) {
        const name = textAt(include, 'repository', 'name');
        const [start, end] = [textAt(include, 'fromPath') ?? '.', textAt(include, 'toPath') ?? name ?? '.'];
        const mapped = remap(path, fromRoot(end) ?? '.', fromRoot(start) ?? '.');
        const included = mapped === undefined ? [] : await this.step({ name }, source.namespace, mapped, budget);
        found.push(...included.map((each) => ({ ...each, isAssembled: true })));
      }
    }
    return found;
  }

  private inRepository({ spec, files }: SourceObject, path: string): SourcePath {
    const ref = (key: string): string | undefined => textAt(spec, 'ref', key);
    const url = textAt(spec, 'url');
    const isPinned = (ref('commit') ?? ref('semver') ?? ref('tag')) !== undefined;
    const revision = ref('commit') ?? ref('name') ?? ref('semver') ?? ref('tag') ?? ref('branch') ?? 'master';
    return {
      path,
      locality: isPinned ? 'remote' : this.origin.localityOf(url, ref('name') ?? ref('branch')),
      ignore: textAt(spec, 'ignore'),
      isAssembled: listAt(spec, 'include').length > 0,
      repository: url === undefined || `${url} ${revision}`.includes('${') ? undefined : { url, ref: revision },
      files,
    };
  }

  /** An ArtifactGenerator copies `@alias/from` to `@artifact/to`, so a path in the artifact is mapped back. */
  private async inArtifact(name: string | undefined, path: string, budget: Budget): Promise<SourcePath[]> {
    const found: SourcePath[] = [];
    for (const { spec, namespace } of this.generators) {
      const artifacts = listAt(spec, 'artifacts').filter((artifact) => textAt(artifact, 'name') === name);
      for (const copy of artifacts.flatMap((artifact) => listAt(artifact, 'copy'))) {
        const [, alias, glob = ''] = /^@([^/]+)\/?(.*)$/s.exec(textAt(copy, 'from') ?? '') ?? [];
        const to = fromRoot(textAt(copy, 'to')?.replace(/^@artifact/, '') ?? '') ?? '.';
        const wildcard = glob.search(/[*?[{]/);
        const from = fromRoot(wildcard === -1 ? glob : parentOf(glob.slice(0, wildcard + 1))) ?? '.';
        const source = listAt(spec, 'sources').find((each) => textAt(each, 'alias') === alias);
        // As with cp, a directory that is named without a glob may land inside the destination.
        const ends = wildcard === -1 ? [childOf(to, below(parentOf(from), from)), to] : [to];
        const mapped = ends.map((end) => remap(path, end, from)).find((each) => each !== undefined);
        const copied = mapped === undefined || !source ? [] : await this.step(source, namespace, mapped, budget);
        found.push(...copied.map((each) => ({ ...inDoubt(each), isAssembled: true })));
      }
    }
    return found;
  }
}

/** Whether the path is this repository's if it exists here. */
export function mayBeLocal({ path, locality }: SourcePath): boolean {
  return locality === 'local' || locality === 'likely' || (locality === 'mirror' && path !== '.');
}

function inDoubt(source: SourcePath): SourcePath {
  return source.locality === 'local' ? { ...source, locality: 'likely' } : source;
}

/** Where `path` comes from if `from` is copied to `to`. A path above `to` holds all of `from`. */
function remap(path: string, to: string, from: string): string | undefined {
  if (isWithin(to, path)) return from;
  return isWithin(path, to) ? childOf(from, below(to, path)) : undefined;
}

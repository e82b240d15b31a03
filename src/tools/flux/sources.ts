import type { ControllerObject } from '../../deployment/model.js';
import type { RemoteRepository } from '../../deployment/remotes.js';
import { append } from '../../text/multimap.js';
import { isWithin } from '../../tree/file-tree.js';
import { below, childOf, parentOf } from '../../tree/paths.js';
import { listAt, textAt } from '../../yaml/data-access.js';
import { fromRoot } from '../../deployment/deployer.js';
import type { Locality, Origin } from '../../deployment/origin.js';

/** A path of a Flux source, as a path of this repository. */
export interface SourcePath {
  readonly path: string;
  readonly locality: Locality;
  /** The source's `spec.ignore`. */
  readonly ignore?: string;
  /** Set when the source is not known to be one git repository as it stands, so that it may hold other files too. */
  readonly isAssembled?: boolean;
  /** For a source that is another repository or a pinned revision. `path` then starts at its root. */
  readonly repository?: RemoteRepository;
}

/** Sources may include each other, in a circle too. */
const MOST_STEPS = 200;

/** Resolves the `sourceRef` of a Flux object, which names another object and not a path. */
export class FluxSources {
  private readonly byName = new Map<string, ControllerObject[]>();
  private readonly artifacts = new Map<string, { generator: ControllerObject; artifact: unknown }[]>();

  constructor(
    objects: readonly ControllerObject[],
    private readonly origin: Origin,
  ) {
    for (const object of objects) {
      append(this.byName, `${object.kind}/${object.name}`, object);
      if (object.kind !== 'ArtifactGenerator') continue;
      for (const artifact of listAt(object.spec, 'artifacts'))
        append(this.artifacts, textAt(artifact, 'name') ?? '', { generator: object, artifact });
    }
  }

  /** The objects that a reference can mean. Kustomize often sets the namespace later, so one that is missing fits any. */
  named(reference: unknown, from: ControllerObject): ControllerObject[] {
    const all = this.byName.get(`${textAt(reference, 'kind') ?? 'GitRepository'}/${textAt(reference, 'name')}`) ?? [];
    const namespace = textAt(reference, 'namespace') ?? from.namespace;
    const fitting = all.filter((object) => !namespace || !object.namespace || object.namespace === namespace);
    return fitting.length > 0 ? fitting : all;
  }

  resolve(reference: unknown, from: ControllerObject, written: string): SourcePath[] {
    const found = this.step(reference, from, fromRoot(written) ?? written, { left: MOST_STEPS });
    const local = found.filter(({ locality }) => locality !== 'remote');
    return [
      ...new Map(local.map((each) => [`${each.path}\0${each.ignore}\0${each.locality === 'foreign'}`, each])).values(),
    ];
  }

  private step(reference: unknown, from: ControllerObject, path: string, budget: { left: number }): SourcePath[] {
    if (budget.left-- <= 0) return [];
    const kind = textAt(reference, 'kind') ?? 'GitRepository';
    if (kind === 'ExternalArtifact') return this.inArtifact(textAt(reference, 'name') ?? '', path, budget);
    if (kind === 'HelmRepository') return [];
    // An image or a bucket may well be filled from this repository, but nothing here says so.
    if (kind !== 'GitRepository')
      return path === '.' ? [] : [{ path, locality: 'likely', isAssembled: kind !== 'GitRepository' }];
    const sources = this.named(reference, from);
    if (sources.length === 0) return [{ path, locality: 'likely', isAssembled: kind !== 'GitRepository' }];

    const distinct = new Map(sources.map((source) => [source.fingerprint, source]));
    return [...distinct.values()].flatMap((source) => {
      const included = listAt(source.spec, 'include').flatMap((include) => {
        const name = textAt(include, 'repository', 'name');
        const [start, end] = [textAt(include, 'fromPath') ?? '.', textAt(include, 'toPath') ?? name ?? '.'];
        const mapped = remap(path, fromRoot(end) ?? '.', fromRoot(start) ?? '.');
        return mapped === undefined ? [] : this.step({ name }, source, mapped, budget);
      });
      const ref = (key: string): string | undefined => textAt(source.spec, 'ref', key);
      const isPinned = (ref('commit') ?? ref('semver') ?? ref('tag')) !== undefined;
      const own = isPinned
        ? 'remote'
        : this.origin.localityOf(textAt(source.spec, 'url'), ref('name') ?? ref('branch'));
      const certain = distinct.size === 1 && listAt(source.spec, 'include').length === 0;
      const locality = own === 'local' && !certain ? 'likely' : own;
      return [{ path, locality, ignore: textAt(source.spec, 'ignore') }, ...included];
    });
  }

  /** An ArtifactGenerator copies `@alias/from` to `@artifact/to`, so a path in the artifact is mapped back. */
  private inArtifact(name: string, path: string, budget: { left: number }): SourcePath[] {
    return (this.artifacts.get(name) ?? []).flatMap(({ generator, artifact }) =>
      listAt(artifact, 'copy').flatMap((copy) => {
        const [, alias, glob = ''] = /^@([^/]+)\/?(.*)$/s.exec(textAt(copy, 'from') ?? '') ?? [];
        const to = fromRoot(textAt(copy, 'to')?.replace(/^@artifact/, '') ?? '') ?? '.';
        const wildcard = glob.search(/[*?[{]/);
        const from = fromRoot(wildcard === -1 ? glob : parentOf(glob.slice(0, wildcard + 1))) ?? '.';
        const source = listAt(generator.spec, 'sources').find((each) => textAt(each, 'alias') === alias);
        // As with cp, a directory that is named without a glob may land inside the destination.
        const ends = wildcard === -1 ? [childOf(to, below(parentOf(from), from)), to] : [to];
        const mapped = ends.map((end) => remap(path, end, from)).find((each) => each !== undefined);
        if (mapped === undefined || !source) return [];
        return this.step(source, generator, mapped, budget).map((each) =>
          each.locality === 'local' ? { ...each, locality: 'likely' as const } : each,
        );
      }),
    );
  }
}

/** Where `path` comes from if `from` is copied to `to`. A path above `to` holds all of `from`. */
function remap(path: string, to: string, from: string): string | undefined {
  if (isWithin(to, path)) return from;
  return isWithin(path, to) ? childOf(from, below(to, path)) : undefined;
}

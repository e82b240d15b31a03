import type { ApiServer } from '../../../host/api-server.js';
import { once } from '../../../host/once.js';
import { CRD, eachCrd } from '../../../kubernetes/crds.js';
import { annotationOf } from '../../../kubernetes/resource-id.js';
import type { Value } from '../../../kubernetes/values.js';
import { inParallel } from '../../../render/run.js';
import { isSopsValue } from '../../../secrets/encryption.js';
import { append, groupBy } from '../../../text/multimap.js';
import type { FileTree } from '../../../tree/file-tree.js';
import { textAt, textsAt } from '../../../yaml/data-access.js';
import { dryRun, type Endpoint, type Objection } from './dry-run.js';
import { Endpoints } from './endpoints.js';
import { type Fault, jsonOf, type Manifest, type Placed, type Render } from './rendered.js';

/** Most of a request's time is waiting: the server holds back those for a CRD that is new. */
const AT_ONCE = 32;
/** A CRD's group has a dot, so only the server itself can have these. */
const BUILT_IN_ONLY = /^([\w-]+\/)?\w+$/;

/** The base or the head: its files, and all that was rendered of it. */
export interface Side {
  readonly tree: FileTree;
  readonly resources: readonly Placed[];
}

export class SchemaCheck {
  private readonly endpoints: Endpoints;
  private readonly sent = new Map<Manifest, Map<string, Promise<Objection[]>>>();

  constructor(private readonly server: ApiServer) {
    this.endpoints = new Endpoints(server);
  }

  async faultsOf(resources: readonly Placed[], side: Side): Promise<Fault[]> {
    const crdsFor = crdFinder(side);
    const found = await inParallel(resources, AT_ONCE, async (placed) => ({
      placed,
      at: await this.endpointsOf(placed, crdsFor),
    }));
    const faults = await inParallel(found, AT_ONCE, async ({ placed, at }): Promise<Fault[]> => {
      if (!Array.isArray(at)) return [{ ...placed, ...at }];
      const verdicts = await Promise.all(at.map((endpoint) => this.sendOnce(endpoint, placed.manifest)));
      // Where it is not known which of several CRDs a cluster has, the one that objects least counts.
      return verdicts
        .reduce((a, b) => (b.length < a.length ? b : a))
        .filter(({ mayBeCompleted }) => !(mayBeCompleted && isPartial(placed)))
        .map(({ field, message }) => ({ ...placed, level: 'error', code: 'invalid-resource', field, message }));
    });
    return faults.flat();
  }

  private async endpointsOf(placed: Placed, crdsFor: CrdFinder): Promise<Endpoint[] | Omit<Fault, keyof Placed>> {
    const { id, value } = placed.manifest;
    const apiVersion = textAt(value, 'apiVersion') ?? '';
    const [unknown, invalid] = [
      { level: 'warning', code: 'schema-unknown' },
      { level: 'error', code: 'invalid-resource' },
    ] as const;
    if (isSopsValue(id.kind)) return { ...unknown, message: 'SOPS encrypts the kind' };
    if (apiVersion === '') return { ...invalid, message: 'apiVersion is missing' };
    const builtIn = await this.endpoints.builtIn(apiVersion, id.kind);
    if (builtIn) return [builtIn];
    if (BUILT_IN_ONLY.test(apiVersion))
      return { ...invalid, field: 'kind', message: `${apiVersion} has no kind ${id.kind}` };
    if (/\/v1(alpha|beta)\d+$/.test(apiVersion) && (await this.endpoints.builtIn(`${id.group}/v1`, id.kind)))
      return { ...invalid, field: 'kind', message: `${apiVersion} is no longer served. Use ${id.group}/v1` };
    const crds = await crdsFor(placed);
    const custom = await Promise.all(
      crds.map((crd) => this.endpoints.custom(crd, apiVersion.slice(id.group.length + 1))),
    );
    if (custom.some(Boolean)) return custom.flatMap((endpoint) => endpoint ?? []);
    const why =
      crds.length > 0
        ? "the repository's CRD lacks the version, or is not valid"
        : 'neither the server nor a CRD of the repository has the kind';
    return { ...unknown, message: why };
  }

  private sendOnce(endpoint: Endpoint, manifest: Manifest): Promise<Objection[]> {
    const answers = this.sent.get(manifest) ?? new Map<string, Promise<Objection[]>>();
    const answer = answers.get(endpoint.apiVersion) ?? dryRun(this.server, endpoint, manifest.value);
    this.sent.set(manifest, answers.set(endpoint.apiVersion, answer));
    return answer;
  }
}

type CrdFinder = (resource: Placed) => Promise<Value[]>;

/** The CRDs that are rendered with a resource, else those rendered for its cluster, else all others. */
function crdFinder({ tree, resources }: Side): CrdFinder {
  const kindOf = (crd: Value): string => `${textAt(crd, 'spec', 'group')}/${textAt(crd, 'spec', 'names', 'kind')}`;
  const rendered = groupBy(
    resources.filter(({ manifest }) => manifest.id.kind === CRD),
    ({ manifest }) => kindOf(manifest.value),
  );
  const written = once(async () => {
    const crds = new Map<string, Value[]>();
    await eachCrd(tree, (node) => {
      const crd = jsonOf(node);
      append(crds, kindOf(crd), crd);
    });
    return crds;
  });
  const sharesCluster = (a: Render, b: Render): boolean =>
    a.job.placements.some(({ cluster }) => b.job.placements.some((other) => other.cluster === cluster));
  return async ({ render, manifest: { id } }) => {
    const kind = `${id.group}/${id.kind}`;
    const all = rendered.get(kind) ?? [];
    const own = all.filter((crd) => crd.render === render);
    const near = own.length > 0 ? own : all.filter((crd) => sharesCluster(crd.render, render));
    const values = [...new Set((near.length > 0 ? near : all).map(({ manifest }) => manifest.value))];
    return near.length > 0 ? values : [...values, ...((await written()).get(kind) ?? [])];
  };
}

/** Whether it is marked as only some fields of an object that the cluster has. */
function isPartial({ manifest: { node }, render: { variant } }: Placed): boolean {
  if (annotationOf(node, 'kustomize.toolkit.fluxcd.io/ssa').toLowerCase() === 'merge') return true;
  const own = annotationOf(node, 'argocd.argoproj.io/sync-options');
  const options = [own, ...textsAt(variant.deployment?.object.spec, 'syncPolicy', 'syncOptions')].join();
  return options.includes('ServerSideApply=true') && options.includes('Validate=false');
}

import { setTimeout as sleep } from 'node:timers/promises';
import { type ApiServer, serverFailure } from '../../../host/api-server.js';
import { canonical, type Value } from '../../../kubernetes/values.js';
import { at, listAt, textAt } from '../../../yaml/data-access.js';
import { type Endpoint, rootOf } from './dry-run.js';

const ESTABLISH_SECONDS = 60;

/** The kinds that the server takes: its own, and those of the CRDs that it is given. */
export class Endpoints {
  private readonly discovered = new Map<string, Promise<unknown[]>>();
  private readonly installed = new Map<string, Promise<string | undefined>>();

  constructor(private readonly server: ApiServer) {}

  async builtIn(apiVersion: string, kind: string): Promise<Endpoint | undefined> {
    if (!/^([\w.-]+\/)?\w+$/.test(apiVersion)) return undefined;
    const resources = this.discovered.get(apiVersion) ?? this.discover(apiVersion);
    this.discovered.set(apiVersion, resources);
    const found = (await resources).find((each) => at(each, 'kind') === kind && !textAt(each, 'name')?.includes('/'));
    return found
      ? { apiVersion, plural: textAt(found, 'name') ?? '', isNamespaced: at(found, 'namespaced') === true }
      : undefined;
  }

  /**
   * Installs one version of a CRD, without its conversion webhook. Each gets a group of its own, so that the base's and
   * the head's, or those of two clusters, stand side by side. Undefined where the CRD lacks the version, or is refused.
   */
  async custom(crd: Value, version: string): Promise<Endpoint | undefined> {
    const served = listAt(crd, 'spec', 'versions').find(
      (each) => at(each, 'name') === version && at(each, 'served') !== false,
    );
    if (!served) return undefined;
    const [plural = '', kind] = [textAt(crd, 'spec', 'names', 'plural'), at(crd, 'spec', 'names', 'kind')];
    const spec = { names: { plural, kind }, scope: at(crd, 'spec', 'scope'), versions: [{ ...served, storage: true }] };
    const key = canonical(spec);
    const installing =
      this.installed.get(key) ?? this.install(spec, plural, `crd${this.installed.size}.trunkguard.invalid`, version);
    this.installed.set(key, installing);
    const apiVersion = await installing;
    return apiVersion === undefined ? undefined : { apiVersion, plural, isNamespaced: spec.scope === 'Namespaced' };
  }

  private async discover(apiVersion: string): Promise<unknown[]> {
    const { status, body } = await this.server(rootOf(apiVersion));
    if (status !== 200 && status !== 404) throw serverFailure(`it answered with the status ${status}.`);
    return listAt(body, 'resources');
  }

  private async install(spec: object, plural: string, group: string, version: string): Promise<string | undefined> {
    const crd = { metadata: { name: `${plural}.${group}` }, spec: { ...spec, group } };
    const { status } = await this.server('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', crd);
    if (status !== 201) return undefined;
    const apiVersion = `${group}/${version}`;
    for (const deadline = Date.now() + ESTABLISH_SECONDS * 1000; Date.now() < deadline; await sleep(100))
      if ((await this.server(`${rootOf(apiVersion)}/${plural}`)).status === 200) return apiVersion;
    throw serverFailure(`it did not serve ${plural} within ${ESTABLISH_SECONDS} seconds.`);
  }
}

import { type Environments, wordsOf } from '../../../environments/environments.js';
import { quote } from '../../../text/phrases.js';
import { nameOf } from '../../../tree/paths.js';
import { itemsOf, textOf, valueAt, walk } from '../../../yaml/node.js';
import { type ClusterObject, hasVariable } from './cluster-object.js';
import type { ClusterContents } from './contents.js';

const WRITES = ['*', 'create', 'update', 'patch', 'delete', 'impersonate', 'bind', 'escalate'];

/** Judges the controller objects of one environment. */
export class Confinement {
  /** The other environments of the same cluster. */
  private readonly neighbours: readonly ClusterContents[];
  private readonly bindings: readonly ClusterObject[];
  private readonly roles: readonly ClusterObject[];
  private readonly hasDefaultAccount: boolean;

  constructor(
    private readonly contents: ClusterContents,
    all: readonly ClusterContents[],
    private readonly environments: Environments,
  ) {
    const cluster = all.filter(({ home }) => home.clusterDirectory === contents.home.clusterDirectory);
    const objects = cluster.flatMap((each) => each.objects);
    this.neighbours = cluster.filter((each) => each !== contents && each.home.complete && contents.home.complete);
    this.bindings = objects.filter(({ id }) => id.kind.endsWith('RoleBinding'));
    this.roles = objects.filter(({ id }) => id.kind === 'ClusterRole');
    this.hasDefaultAccount = cluster.some(locksFluxDown);
  }

  /** Each way in which the object reaches beyond its environment, with the remedy, as the end of a sentence about it. */
  reasonsFor(object: ClusterObject): string[] {
    const { group, kind } = object.id;
    if (group === 'argoproj.io' && kind === 'AppProject') return this.ofProject(object);
    if (group === 'argoproj.io' && kind.startsWith('Application')) return this.ofApplication(object);
    return isFluxReconciler(object) ? this.ofReconciler(object) : [];
  }

  private ofProject(project: ClusterObject): string[] {
    const texts = (path: string): string[] => project.values(path).map(({ text }) => text);
    const servers = [...texts('spec.destinations.*.server'), ...texts('spec.destinations.*.name')];
    const namespaces = texts('spec.destinations.*.namespace').filter((name) => !name.startsWith('!'));
    const kinds = texts('spec.clusterResourceWhitelist.*.kind');
    return [
      ...servers
        .filter((server) => server.includes('*') && !server.startsWith('!'))
        .map((server) => `may deploy to any server that fits ${quote(server)}. Name this cluster's server.`),
      ...namespaces
        .filter((name) => name === '*' || this.isOfOtherEnvironment(name))
        .map((name) => `may deploy to the namespace ${quote(name)}. List the namespaces of this environment.`),
      ...kinds
        .filter((kind) => kind === '*' || kind === 'ClusterRoleBinding')
        .map(
          (kind) => `may create cluster-wide objects of the kind ${quote(kind)}. List only the kinds that it needs.`,
        ),
    ];
  }

  private ofApplication(application: ClusterObject): string[] {
    const project = projectOf(application);
    if (project === 'default')
      return ['is in the project "default", which allows any destination. Give this environment its own AppProject.'];
    const sharer = this.sharerOf(project, projectOf);
    return project && sharer
      ? [`shares the project ${quote(project)} with ${sharer}. Give each environment its own.`]
      : [];
  }

  private ofReconciler(reconciler: ClusterObject): string[] {
    const name = reconciler.text('spec.serviceAccountName');
    // What bootstraps Flux must be able to install the controllers, and a kubeconfig brings its own rights.
    const isBootstrap = reconciler.id.name === 'flux-system' || nameOf(reconciler.written.file) === 'gotk-sync.yaml';
    if (name === undefined) {
      return isBootstrap || this.hasDefaultAccount || reconciler.has('spec.kubeConfig')
        ? []
        : ['has no serviceAccountName, so Flux applies it as cluster-admin. Name an account of this environment.'];
    }
    if (isBootstrap) return [];
    const runsAs = `runs as ${quote(name)}, which`;
    if (/^(kustomize|helm)-controller$/.test(name))
      return [`${runsAs} is Flux's own cluster-admin. Name an account of this environment.`];
    const sharer = this.sharerOf(accountOf(reconciler), accountOf);
    const grants = this.bindings.filter((binding) => binds(binding, name, reconciler.id.namespace));
    return [
      ...(sharer ? [`${runsAs} ${sharer} uses too. Give each environment its own account.`] : []),
      ...grants.flatMap((binding) => {
        const { kind, namespace = '' } = binding.id;
        if (kind === 'ClusterRoleBinding' && this.writes(binding.text('roleRef.name')))
          return `${runsAs} the ${binding.label} lets write in every namespace. Use RoleBindings.`;
        return kind === 'RoleBinding' && this.isOfOtherEnvironment(namespace)
          ? `${runsAs} the ${binding.label} lets into the namespace ${quote(namespace)}. Remove that binding.`
          : [];
      }),
    ];
  }

  /** The directory of another environment of this cluster that runs under the same identity. */
  private sharerOf(
    identity: string | undefined,
    of: (object: ClusterObject) => string | undefined,
  ): string | undefined {
    if (identity === undefined || hasVariable(identity)) return undefined;
    // What both include from a common base is the cluster's, and belongs to neither.
    const own = new Set(this.contents.objects.map(({ written }) => written.file));
    const shares = (object: ClusterObject): boolean => of(object) === identity && !own.has(object.written.file);
    return this.neighbours.find(({ objects }) => objects.some(shares))?.home.directory;
  }

  private isOfOtherEnvironment(namespace: string): boolean {
    const { environments } = this;
    const { environment } = this.contents.home;
    if (environment === undefined || wordsOf(namespace).includes(wordsOf(environment))) return false;
    if (environments.isProduction(namespace)) return !environments.isProduction(environment);
    const isIn = (text: string, name: string): boolean => wordsOf(text).includes(wordsOf(name));
    return environments.names.some((name) => isIn(namespace, name) && !isIn(environment, name));
  }

  private writes(name: string | undefined): boolean {
    const rules = this.roles.filter(({ id }) => id.name === name).flatMap((role) => role.elements('rules'));
    const verbs = rules.flatMap((rule) => itemsOf(valueAt(rule, 'verbs')));
    return /^(cluster-admin|admin|edit)$/.test(name ?? '') || verbs.some((verb) => WRITES.includes(textOf(verb) ?? ''));
  }
}

function isFluxReconciler({ id }: ClusterObject): boolean {
  return id.group.endsWith('fluxcd.io') && (id.kind === 'Kustomization' || id.kind === 'HelmRelease');
}

function projectOf(object: ClusterObject): string | undefined {
  if (object.id.group !== 'argoproj.io' || !object.id.kind.startsWith('Application')) return undefined;
  return object.text('spec.project') ?? object.text('spec.template.spec.project') ?? 'default';
}

/** Undefined where the namespace is left to a kustomization, so that two of one name may still differ. */
function accountOf(object: ClusterObject): string | undefined {
  const name = isFluxReconciler(object) ? object.text('spec.serviceAccountName') : undefined;
  return name && object.id.namespace && `${object.id.namespace}/${name}`;
}

function binds(binding: ClusterObject, account: string, namespace: string | undefined): boolean {
  return binding.elements('subjects').some((subject) => {
    const [kind, name, own] = ['kind', 'name', 'namespace'].map((key) => textOf(valueAt(subject, key)));
    if (kind !== 'ServiceAccount') return name === `system:serviceaccount:${namespace}:${account}`;
    return name === account && (own === undefined || namespace === undefined || own === namespace);
  });
}

/** Under Flux's multi-tenancy lockdown, an object without an account gets one that has no rights. */
function locksFluxDown({ objects, patches }: ClusterContents): boolean {
  let locked = objects.some(
    (object) => object.id.kind === 'FluxInstance' && object.text('spec.cluster.multitenant') === 'true',
  );
  for (const { node } of patches)
    walk(node, (part) => (locked ||= part.type === 'scalar' && part.text.startsWith('--default-service-account')));
  return locked;
}

import { REACHES_NOTHING } from '../graph/codes.js';

/** Every command that renders a target gives this. */
export const RENDER_FAILED = {
  'render-failed':
    "A target does not render. The message has the program's own words, with any secret masked. check-sync also gives it for a target with no resources, and as a warning when only the parent commit fails, so that every resource counts as added.",
} as const;

export const CHART_VERSION_UNCHANGED = {
  'chart-version-unchanged':
    "A chart that Flux takes from a GitRepository or Bucket is edited, or one of its `valuesFiles` is, and its `version` is not. By default Flux then keeps the chart that it packaged before. Raise `version` in `Chart.yaml`, or set `reconcileStrategy: Revision` beside the HelmRelease's `sourceRef`.",
} as const;

export const HAZARDS = ['namespace-deleted', 'claim-deleted', 'crd-deleted', 'immutable-field'] as const;
export type Hazard = (typeof HAZARDS)[number];

/** What `fail-on` takes. `all` stands for the hazards alone. */
export const FAIL_ON = [
  ...HAZARDS,
  'resource-moved',
  'not-rendered',
  'missing-object',
  'release-reinstalled',
  'all',
] as const;
export type FailOn = (typeof FAIL_ON)[number];

export const RENDER_CODES = {
  ...RENDER_FAILED,
  'already-broken':
    'A deployment renders neither at the head nor at the base, so what the change does to it is unknown. Repair it, or make this a warning with `new-only`.',
  'render-repaired':
    'A target renders at the head but was broken at the base. With nothing to compare, all its resources are shown as new.',
  'not-rendered':
    'What the change does to a deployment is not known. As a warning: it needs something remote that is not fetched, a submodule that is not checked out, a plugin, a command or a value that only the cluster has, or what deploys it does not render. As a notice: it is no Kubernetes target, nothing deploys it, or `render.skip` lists it.',
  'missing-object':
    'A Flux object names a source, a dependency or a ConfigMap that its cluster does not get from the repository. It is an error where the change deletes that object, or mistypes a name that was right. It is a warning where the object is optional, or may come from elsewhere.',
  'reaches-nothing': REACHES_NOTHING,
  'nothing-to-compare': 'There is no base, as on a first push. The targets are rendered, and shown as new.',
  'unstable-value':
    'A value differs between two renders of one commit, as a random password or a timestamp does. It does not count as a change, but every sync may apply a new one.',
  'namespace-deleted': 'A Namespace leaves the output. Pruning it deletes all that it holds.',
  'claim-deleted': 'A PersistentVolumeClaim leaves the output. Pruning it may delete its data.',
  'crd-deleted': 'A CustomResourceDefinition leaves the output. Pruning it deletes every object of its kind.',
  'release-reinstalled':
    "Flux uninstalls a release whose name, namespace or chart's name changes, and this one is not rendered whole, so what it loses is not known. For a new chart, `upgrade.chartNameChangeStrategy: InPlaceUpdate` avoids that.",
  ...CHART_VERSION_UNCHANGED,
  'not-pruned':
    'A resource leaves the output but stays in the cluster, because the controller does not prune it or another deployment still has it. Delete it by hand if it should go.',
  'resource-moved':
    'A resource leaves one deployment and joins another in the same cluster. Where the old one prunes, it deletes the resource if it syncs first: turn pruning off for the resource, merge that, and then move it. It is also given for a deployment whose destination changes.',
  'immutable-field':
    'A field changes that Kubernetes does not let an update change. The apply fails until the object is deleted or renamed.',
} as const;

export type RenderCode = keyof typeof RENDER_CODES;

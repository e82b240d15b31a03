import type { ControllerObject } from '../../deployment/model.js';
import type { Need, ObjectName } from '../../deployment/needs.js';
import { at, listAt, textAt } from '../../yaml/data-access.js';
import { referencesIn } from './named-inputs.js';
import { kindOf } from './source-objects.js';

const SOURCES = 'source.toolkit.fluxcd.io';
/** What `flux bootstrap` calls its source, its Kustomization and their namespace. */
const BOOTSTRAP = 'flux-system';
const BOOTSTRAPPED = ['GitRepository', 'OCIRepository', 'Bucket', 'Kustomization'];
const CONSUMERS = ['Kustomization', 'HelmRelease', 'HelmChart'];

/** The objects that Flux looks up to reconcile one. A suspended one is not reconciled. */
export function needsOf({ group, kind, namespace: own, spec }: ControllerObject): Need[] {
  if (!CONSUMERS.includes(kind) || at(spec, 'suspend') === true) return [];
  const need = (role: Need['role'], reference: unknown, type = { group: SOURCES, kind: kindOf(reference) }): Need[] => {
    const [name, namespace] = [textAt(reference, 'name'), textAt(reference, 'namespace') || own];
    const isBuiltIn = name === BOOTSTRAP && (namespace ?? name) === name && BOOTSTRAPPED.includes(type.kind);
    return name ? [{ ...type, role, name, namespace, isBuiltIn }] : [];
  };
  const source = at(spec, 'chartRef') ?? at(spec, 'chart', 'spec', 'sourceRef') ?? at(spec, 'sourceRef');
  return [
    ...need('source', source),
    ...listAt(spec, 'dependsOn').flatMap((reference) => need('dependency', reference, { group, kind })),
    // A Secret that leaves the repository is often made by an operator instead.
    ...referencesIn({ spec })
      .filter((reference) => textAt(reference, 'kind') !== 'Secret')
      .flatMap((reference) =>
        need('input', reference, { group: '', kind: 'ConfigMap' }).map((each) => ({
          ...each,
          isOptional: at(reference, 'optional') === true,
        })),
      ),
  ];
}

/** Whether a controller may make the named object out of this one. A ResourceSet's names are templates. */
export function mayMake({ kind, name, namespace, spec }: ControllerObject, wanted: ObjectName): boolean {
  if (kind === 'FluxInstance') return wanted.name === (textAt(spec, 'sync', 'name') ?? namespace);
  if (kind === 'HelmRelease') return wanted.kind === 'HelmChart' && wanted.name.endsWith(`-${name}`);
  if (kind === 'ArtifactGenerator') {
    const names = listAt(spec, 'artifacts').map((artifact) => textAt(artifact, 'name') ?? '');
    return wanted.kind === 'ExternalArtifact' && names.some((each) => each === wanted.name || each.includes('{'));
  }
  if (kind !== 'ResourceSet') return false;
  const isWanted = (resource: unknown): boolean => {
    const made = textAt(resource, 'metadata', 'name') ?? '';
    return textAt(resource, 'kind') === wanted.kind && (made === wanted.name || made.includes('<<'));
  };
  return listAt(spec, 'resources').some(isWanted) || !!textAt(spec, 'resourcesTemplate')?.includes(wanted.kind);
}

import type { ControllerObject } from '../../deployment/model.js';
import type { Metadata, Pruning } from '../../deployment/pruning.js';
import { at, textAt } from '../../yaml/data-access.js';

const GROUP = 'kustomize.toolkit.fluxcd.io';
const SPARING = Object.entries({ prune: 'disabled', reconcile: 'disabled', ssa: 'Ignore' });

/** The Kustomization that a FluxInstance makes for its `sync` prunes. */
export function pruningOfKustomization({ kind, spec }: ControllerObject): Pruning {
  const prune = at(spec, 'prune');
  // Text here is a variable, which may well be true.
  const prunes = kind === 'FluxInstance' || prune === true || typeof prune === 'string';
  const policy = textAt(spec, 'deletionPolicy') ?? 'MirrorPrune';
  return {
    recreates: at(spec, 'force') === true,
    keeps(resource, isRemoved) {
      const [key, value] = SPARING.find(([name, setting]) => isMarked(resource, name, setting)) ?? [];
      if (key) return `it has ${GROUP}/${key}: ${value}`;
      if (isRemoved && at(spec, 'suspend') === true) return 'the Kustomization is suspended';
      if (isRemoved && policy !== 'MirrorPrune') return policy === 'Orphan' ? 'deletionPolicy is Orphan' : undefined;
      return prunes ? undefined : 'prune is off';
    },
  };
}

/** An upgrade deletes what leaves the output, whatever the Kustomization that holds the release says. */
export function pruningOfRelease({ spec }: ControllerObject): Pruning {
  return {
    keeps({ annotations }, isRemoved) {
      if (textAt(annotations, 'helm.sh/resource-policy')?.trim().toLowerCase() === 'keep')
        return 'it has helm.sh/resource-policy: keep';
      if (textAt(annotations, 'helm.sh/hook')) return 'a hook is no part of its release';
      return isRemoved && at(spec, 'suspend') === true ? 'the HelmRelease is suspended' : undefined;
    },
  };
}

function isMarked({ labels, annotations }: Metadata, key: string, value: string): boolean {
  return [labels, annotations].some((map) => textAt(map, `${GROUP}/${key}`)?.toLowerCase() === value.toLowerCase());
}

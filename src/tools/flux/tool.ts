import type { Tool } from '../../deployment/tool.js';
import { textAt } from '../../yaml/data-access.js';
import { linkFlux } from './link.js';
import { mayMake, needsOf } from './needs.js';
import { referencesOf, releasesIn } from './remote-releases.js';

export const flux: Tool = {
  controller: {
    owns: (group) => group.includes('fluxcd.'),

    deploys: (kind) => kind === 'Kustomization' || kind === 'FluxInstance',

    addressesOf({ kind, spec }) {
      if (kind === 'GitRepository') return [textAt(spec, 'url') ?? []].flat();
      return kind === 'FluxInstance' ? [textAt(spec, 'sync', 'url') ?? []].flat() : [];
    },

    link: linkFlux,
    needsOf,
    mayMake,
    referencesOf,
    releasesIn,
  },
};

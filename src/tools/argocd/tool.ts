import type { Tool } from '../../deployment/tool.js';
import { at, textAt } from '../../yaml/data-access.js';
import { sourcesOf } from '../controllers/argo-sources.js';

export const argocd: Tool = {
  controller: {
    owns: (group) => group === 'argoproj.io',

    deploys: (kind) => kind === 'Application' || kind === 'ApplicationSet',

    addressesOf: ({ spec }) =>
      sourcesOf(at(spec, 'template', 'spec') ?? spec).flatMap((source) => textAt(source, 'repoURL') ?? []),

    link: async (objects, context) => (await import('./link.js')).linkArgo(objects, context),
  },
};

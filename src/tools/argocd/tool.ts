import type { Tool } from '../../deployment/tool.js';
import { at, textAt } from '../../yaml/data-access.js';
import { sourcesOf } from '../controllers/argo-sources.js';
import { applicationsOf } from './application-set.js';
import { Jsonnet } from './jsonnet.js';
import { ApplicationLinks } from './link.js';
import { Overrides } from './overrides.js';

export const argocd: Tool = {
  controller: {
    owns: (group) => group === 'argoproj.io',

    deploys: (kind) => kind === 'Application' || kind === 'ApplicationSet',

    addressesOf: ({ spec }) =>
      sourcesOf(at(spec, 'template', 'spec') ?? spec).flatMap((source) => textAt(source, 'repoURL') ?? []),

    async link(objects, context) {
      const { deployer, origin } = context;
      const { builder } = deployer;
      const links = new ApplicationLinks(deployer, origin, await Jsonnet.load(builder), await Overrides.load(builder));
      for (const object of objects) {
        const { kind, name, spec, annotations, labels, finalizers } = object;
        if (kind === 'Application') links.link({ object, name, spec, annotations, labels, finalizers, inputs: [] });
        if (kind !== 'ApplicationSet') continue;
        for (const application of await applicationsOf(object, context)) links.link(application);
      }
    },
  },
};

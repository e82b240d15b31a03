import type { Tool } from '../../deployment/tool.js';
import { append } from '../../text/multimap.js';
import { nameOf, parentOf } from '../../tree/paths.js';
import { at, textAt } from '../../yaml/data-access.js';
import { sourcesOf } from '../controllers/argo-sources.js';
import { ApplicationSet, readData } from './application-set.js';
import { ArgoLinks } from './applications.js';
import { Jsonnet } from './jsonnet.js';

export const argocd: Tool = {
  controller: {
    owns: (group) => group === 'argoproj.io',

    deploys: (kind) => kind === 'Application' || kind === 'ApplicationSet',

    addressesOf: ({ spec }) =>
      sourcesOf(at(spec, 'template', 'spec') ?? spec).flatMap((source) => textAt(source, 'repoURL') ?? []),

    async link(objects, { deployer, origin }) {
      const { builder } = deployer;
      const overrides = new Map<string, { file: string; source: unknown }[]>();
      const overriding = builder.tree.paths.filter((path) => nameOf(path).startsWith('.argocd-source'));
      for (const [file, source] of await builder.sources.load(overriding, readData))
        append(overrides, parentOf(file), { file, source });

      const links = new ArgoLinks(deployer, origin, await Jsonnet.load(builder), overrides);
      for (const object of objects) {
        const { kind, spec, name, annotations } = object;
        if (kind === 'Application') links.link({ object, spec, name, annotations, fill: (text) => text, inputs: [] });
        if (kind !== 'ApplicationSet') continue;
        for (const application of await new ApplicationSet(deployer, origin, object).applications())
          links.link(application);
      }
    },
  },
};

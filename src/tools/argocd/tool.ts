import type { Tool } from '../../deployment/tool.js';
import { append } from '../../text/multimap.js';
import { nameOf, parentOf } from '../../tree/paths.js';
import { toData } from '../../yaml/data.js';
import { at, textAt } from '../../yaml/data-access.js';
import { readDocuments } from '../../yaml/documents.js';
import { sourcesOf } from '../controllers/argo-sources.js';
import { applicationsOf } from './application-set.js';
import { ArgoLinks } from './applications.js';
import { Jsonnet } from './jsonnet.js';

const readData = (bytes: Buffer): unknown => toData(readDocuments(bytes).roots[0]);

export const argocd: Tool = {
  controller: {
    owns: (group) => group === 'argoproj.io',

    deploys: (kind) => kind === 'Application' || kind === 'ApplicationSet',

    addressesOf: ({ spec }) =>
      sourcesOf(at(spec, 'template', 'spec') ?? spec).flatMap((source) => textAt(source, 'repoURL') ?? []),

    async link(objects, context) {
      const { deployer, origin } = context;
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
        for (const application of await applicationsOf(object, context))
          links.link({ ...application, fill: (text) => text });
      }
    },
  },
};

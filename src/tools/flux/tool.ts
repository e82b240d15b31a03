import type { Tool } from '../../deployment/tool.js';
import { textAt } from '../../yaml/data-access.js';
import { linkFlux } from './link.js';
import { inputQueriesOf } from './named-inputs.js';
import { isPathless, rootDeployers } from './pathless.js';

export const flux: Tool = {
  controller: {
    owns: (group) => group.includes('fluxcd.'),

    deploys: (kind) => kind === 'Kustomization' || kind === 'FluxInstance',

    addressesOf({ kind, spec }) {
      if (kind === 'GitRepository') return [textAt(spec, 'url') ?? []].flat();
      return kind === 'FluxInstance' ? [textAt(spec, 'sync', 'url') ?? []].flat() : [];
    },

    async link(objects, { deployer, origin, written, clusterOf }) {
      const withPath = objects.filter((object) => !isPathless(object));
      await linkFlux(deployer, objects, withPath, origin, clusterOf);
      await linkFlux(deployer, objects, await rootDeployers(deployer.builder, objects, written), origin, clusterOf);
      for (const { controller, object, unit } of deployer.all) {
        for (const query of controller === 'flux' ? inputQueriesOf(object) : [])
          for (const file of (await clusterOf(object).find(query)).files) deployer.builder.read(unit, file);
      }
    },
  },
};

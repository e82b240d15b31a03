import type { Tool } from '../../deployment/tool.js';
import { textAt } from '../../yaml/data-access.js';
import { linkFlux } from './link.js';
import { linkNamedInputs } from './named-inputs.js';
import { isPathless, rootDeployers } from './pathless.js';

export const flux: Tool = {
  controller: {
    owns: (group) => group.includes('fluxcd.'),

    addressesOf({ kind, spec }) {
      if (kind === 'GitRepository') return [textAt(spec, 'url') ?? []].flat();
      return kind === 'FluxInstance' ? [textAt(spec, 'sync', 'url') ?? []].flat() : [];
    },

    async link(objects, { deployer, origin, written }) {
      const withPath = objects.filter((object) => !isPathless(object));
      await linkFlux(deployer, objects, withPath, origin);
      await linkFlux(deployer, objects, await rootDeployers(deployer.builder, objects, written), origin);
    },

    linkNamedInputs: ({ deployer, environments }) => linkNamedInputs(deployer.builder, deployer.objects, environments),
  },
};

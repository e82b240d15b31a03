import type { Tool } from '../../deployment/tool.js';
import { childOf } from '../../tree/paths.js';
import { kustomizeSource } from './build.js';
import { directorySource, hasKustomization, partsOf } from './directory.js';
import { kustomizationIn } from './kustomization.js';
import { linkKustomizations } from './link.js';

export const kustomize: Tool = {
  link: linkKustomizations,
  target: {
    type: 'kustomize',
    includesOverlays: true,
    yieldsObjects: true,
    variants(tree, path, deployments) {
      if (deployments.length > 0 || !hasKustomization(tree, path)) return [];
      return [
        { source: kustomizeSource(path), file: kustomizationIn(tree, path) ?? childOf(path, 'kustomization.yaml') },
      ];
    },
  },
};

export const plainManifests: Tool = {
  target: {
    type: 'directory',
    variants(tree, path, deployments) {
      const [file] = deployments.length > 0 ? [] : partsOf(tree, path);
      return file === undefined ? [] : [{ source: directorySource(path), file }];
    },
  },
};

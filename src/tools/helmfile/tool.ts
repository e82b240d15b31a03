import type { Tool } from '../../deployment/tool.js';
import { linkHelmfiles } from './scope/link.js';
import { helmfileSource } from './source.js';
import { stateFilesOf } from './state/files.js';

export const helmfile: Tool = {
  link: linkHelmfiles,
  target: {
    type: 'helmfile',
    variants: (tree, path) =>
      stateFilesOf(tree, path)
        .slice(0, 1)
        .map((file) => ({ source: helmfileSource(path), file })),
  },
};

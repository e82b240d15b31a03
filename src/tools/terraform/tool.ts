import type { Tool } from '../../deployment/tool.js';
import { pathsUnder } from '../../tree/file-tree.js';
import { Modules } from './modules.js';
import { Reads } from './reads.js';
import { linkTerragrunt } from './terragrunt.js';

/** Terraform or OpenTofu, and Terragrunt. They are scoped, and never rendered. */
export const terraform: Tool = {
  async link(builder) {
    const reads = new Reads(builder);
    const modules = await Modules.link(builder, reads);
    await linkTerragrunt(builder, modules, reads);
    return (roots) => modules.linkRoots(roots);
  },
  target: {
    type: 'terraform',
    valuesFiles: ({ path, areas }, tree) =>
      pathsUnder(tree, path).filter(
        (file) => file.includes('.tfvars') && areas.some((area) => area.directory === path && area.covers?.(file)),
      ),
  },
};

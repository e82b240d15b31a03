import type { Rule } from './rule.js';

export const unownedTarget: Rule = {
  meaning:
    'No line of CODEOWNERS gives an owner to the file that defines a target, so GitHub asks nobody to approve a change to it.',

  check({ graph, ownership }) {
    const { codeowners } = ownership;
    return graph.targets
      .filter(({ file }) => codeowners.ownersOf(file).length === 0)
      .map(({ path, type, file }) => ({
        message: `The ${type} target ${path} has no owner. ${ownership.remedyFor(file)}`,
        file,
        subject: `${type}:${path}`,
        group: codeowners.file === undefined ? 'all' : undefined,
      }));
  },
};

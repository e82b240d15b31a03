import type { Problem } from '../../../deployment/model.js';
import { childOf, parentOf } from '../../../tree/paths.js';
import type { Rule } from './rule.js';

/** The names under which a post-renderer or a plugin leaves a chart's output for the kustomization beside it. */
const RENDERED = /^"(\.\/)?(all|(helm|rendered)[\w-]*)\.ya?ml" does not exist/;

export const brokenReference: Rule = {
  meaning:
    'A kustomization, chart, module, or Flux or Argo CD object names a file or directory that is not there, or does not parse. Its next build or sync fails.',

  check({ graph, tree }) {
    const isRenderedLater = ({ file, message }: Problem): boolean =>
      RENDERED.test(message) && tree.kind(childOf(parentOf(file), 'Chart.yaml')) !== undefined;
    return graph.problems.flatMap((problem) => {
      const { kind, message, file, line } = problem;
      if (kind === 'broken' && !isRenderedLater(problem))
        return { message: `${message} Correct the reference, or remove it.`, file, line, subject: message };
      const cause = kind === 'unresolved' ? /^The file does not parse \(.*\)(?=, so )/s.exec(message)?.[0] : undefined;
      return cause ? { message: `${cause}, so its references cannot be followed.`, file, line, subject: 'syntax' } : [];
    });
  },
};

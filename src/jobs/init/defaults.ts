import type { Graph } from '../../graph/graph.js';
import type { Config } from '../../runtime/config/schema.js';
import { listSome } from '../../text/phrases.js';
import type { Survey } from './survey.js';

/** The defaults that a repository would otherwise first meet as a failed check or a refused promotion. */
export function defaultsToReview(found: Survey, { environments }: Graph, config: Config, file: string): string[] {
  const steps: string[] = [];
  if (!config.branch) {
    steps.push(`Name branches team/type/description, as in web/fix/timeout, or set "branch.pattern" in ${file}.`);
  }
  const unplaced = found.environments.filter((name) => !environments.resembles(name));
  if (unplaced.length > 0) {
    const order = `Promotions go ${environments.names.join(', ')}, with no place for ${listSome(unplaced)}`;
    steps.push(`${order}. List your stages in order under "environments" in ${file}.`);
  }
  return steps;
}

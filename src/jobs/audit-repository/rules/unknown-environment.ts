import { UNKNOWN_ENVIRONMENT } from '../../../graph/codes.js';
import { describeUnknown, entriesOf, unknownEnvironments } from '../../../graph/environments.js';
import type { Rule } from './rule.js';

export const unknownEnvironment: Rule = {
  meaning: UNKNOWN_ENVIRONMENT,

  check({ graph }) {
    const names = unknownEnvironments(entriesOf(graph), graph.environments);
    return names.length > 0 ? [{ message: describeUnknown(names), subject: names.join() }] : [];
  },
};

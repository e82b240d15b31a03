import { quote } from '../../../text/phrases.js';
import { valueAt } from '../../../yaml/node.js';
import { requiredChecks } from '../workflows/required-checks.js';
import type { Rule } from './rule.js';

export const missingMergeGroup: Rule = {
  meaning:
    'The workflow of a required check does not run on `merge_group`, so a merge queue would wait for it until it times out. Add the trigger.',

  async check(audited) {
    return (await audited.view(requiredChecks))
      .filter(({ workflows }) => !workflows.some(({ triggers }) => triggers.has('merge_group')))
      .flatMap(({ name, workflows }) => {
        const forPulls = workflows.filter(({ triggers }) =>
          [...triggers.keys()].some((event) => event.startsWith('pull_request')),
        );
        return (forPulls.length > 0 ? forPulls : workflows).map(({ node, file, lineOf }) => ({
          message: `The required check ${quote(name)} never reports in a merge queue. Add merge_group to "on:".`,
          file,
          line: lineOf(valueAt(node, 'on') ?? node),
          subject: name,
          group: file,
        }));
      });
  },
};

import { helmFlows } from '../workflows/helm-flows.js';
import { workflowsOf } from '../workflows/workflows.js';
import type { Rule } from './rule.js';

export const untrustedHelmValue: Rule = {
  meaning:
    "Text from the event, such as a title, a branch's name or a typed input, flows into `helm --set` or a values file. A comma or a line break in it sets any other value, and quoting for the shell does not stop that. Use a number or a commit, or first test the text with `[[ $NAME =~ ^…$ ]]`.",

  async check(audited) {
    return (await audited.view(workflowsOf)).flatMap((workflow) =>
      helmFlows(workflow).map(({ job, source, sink, line }) => ({
        message: `Text from ${source} flows into ${sink}, where it can set any value. Use a number or a commit, or first test it with [[ $NAME =~ ^…$ ]].`,
        file: workflow.file,
        line,
        subject: `${job} ${source} ${sink}`,
      })),
    );
  },
};

import { compileWildcard } from '../../../text/wildcard.js';
import { programOf } from '../operations/command-line.js';
import type { Operation } from '../operations/operation.js';
import type { Rule, RuleContext } from './rule.js';

export const forbiddenCall: Rule = {
  level: 'error',
  meaning: 'An action, a call or a command is one of those that `guard.forbid` lists in the configuration.',
  remedy: 'Remove it.',
  judge(operation, { forbid }) {
    const entry = forbid && forbiddenAs(operation, forbid);
    return entry === undefined ? undefined : { does: `is forbidden by the configuration, as ${JSON.stringify(entry)}` };
  },
};

function forbiddenAs(
  operation: Operation,
  { actions, calls, commands }: NonNullable<RuleContext['forbid']>,
): string | undefined {
  switch (operation.kind) {
    case 'action':
      return actions?.find((entry) => {
        const pattern = entry.toLowerCase().replace(/@.*/, '');
        return compileWildcard(pattern)(operation.name) || operation.name.startsWith(`${pattern}/`);
      });
    case 'call':
      return calls?.find((entry) =>
        entry
          .replace(/\(\)/g, '')
          .split(/\.|::/)
          .reverse()
          .every((part, index) => {
            const step = operation.steps.at(-1 - index);
            return step !== undefined && [step.name, step.alias ?? step.name].some(compileWildcard(part));
          }),
      );
    case 'mutation':
      return calls?.find((entry) => entry === operation.name);
    case 'command':
      return commands?.find((entry) => {
        const [program = '', ...words] = entry.trim().split(/\s+/);
        let at = 0;
        return (
          programOf(program) === operation.program &&
          words.every((word) => (at = operation.args.indexOf(word, at) + 1) > 0)
        );
      });
    default:
      return undefined;
  }
}

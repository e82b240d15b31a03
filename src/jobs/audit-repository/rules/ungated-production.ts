import { compilePathGlobs } from '../../../text/glob.js';
import { productionFiles } from '../production.js';
import type { Violation, Rule } from './rule.js';

export const ungatedProduction: Rule = {
  meaning:
    'A production target, or a file that it reads, has no owner or lacks the one that `audit.production-owners` requires there. A change to that file reaches production without the right review.',

  check(audited) {
    const { ownership, settings } = audited;
    const gates = (settings['production-owners'] ?? []).map((gate) => ({
      ...gate,
      covers: compilePathGlobs(gate.paths ?? ['**']),
    }));
    const violations: Violation[] = [];
    for (const [file, target] of audited.view(productionFiles)) {
      const { owners = [], line } = ownership.codeowners.ruleFor(file) ?? {};
      const add = (subject: string, problem: string): void => {
        const role = file === target.file ? 'is defined in' : 'reads';
        const message = `The production target ${target.path} ${role} ${file}, which ${problem}`;
        const group = `${subject}:${line ?? (ownership.codeowners.file && target.path)}`;
        violations.push({ message, file, subject, group });
      };
      if (owners.length === 0) {
        add('unowned', `has no owner. ${ownership.remedyFor(file)}`);
        continue;
      }
      for (const { owner, sole } of gates.filter(({ covers }) => covers(file))) {
        const others = owners.filter((each) => each.toLowerCase() !== owner.toLowerCase());
        const decider = `Line ${line} of ${ownership.file} decides`;
        if (others.length === owners.length)
          add(owner, `${owner} does not own. ${decider}: name it there, or on a later line.`);
        else if (sole && others.length > 0)
          add(
            `${owner} alone`,
            `${others.join(' or ')} can approve without ${owner}. ${decider}: leave ${owner} alone on it.`,
          );
      }
    }
    return violations;
  },
};

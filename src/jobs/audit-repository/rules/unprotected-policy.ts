import { CODEOWNERS_PATHS } from '../../../owners/codeowners.js';
import { pathsUnder } from '../../../tree/file-tree.js';
import { NEW_NAME } from '../ownership.js';
import { WORKFLOW_PATH } from '../workflows/workflows.js';
import type { Violation, Rule } from './rule.js';

const NEW_WORKFLOW = `.github/workflows/${NEW_NAME}.yml`;

export const unprotectedPolicy: Rule = {
  meaning:
    'CODEOWNERS, the configuration, a workflow or a local action has no owner, so a change can switch the checks off without review. It also counts when such a file could be added without one. Give `/.github/` an owner.',

  check({ tree, ownership, policy: { configPath } }) {
    const { codeowners, file: rules } = ownership;
    const isUnowned = (path: string): boolean => codeowners.ownersOf(path).length === 0;
    // A CODEOWNERS in a place that GitHub tries first would replace the present one.
    const policyFiles = [
      ...CODEOWNERS_PATHS.slice(0, CODEOWNERS_PATHS.findIndex((path) => path === rules) + 1).reverse(),
      ...(configPath === undefined ? [] : [configPath]),
    ];
    const otherSpelling = configPath?.replace(/\.yml$/, '.yaml');
    const automation = pathsUnder(tree, '.github').filter(
      (path) => WORKFLOW_PATH.test(path) || path.startsWith('.github/actions/') || path === otherSpelling,
    );
    const unowned = [...new Set([...policyFiles, ...automation, NEW_WORKFLOW])].filter(isUnowned);
    const [present, absent] = [unowned.filter((path) => tree.kind(path)), unowned.filter((path) => !tree.kind(path))];

    const group = codeowners.file === undefined ? 'all' : undefined;
    const violations = present.map((file): Violation => {
      const message = `${file} has no owner, so a change to it can switch the checks off without review. ${ownership.remedyFor(file)}`;
      return { message, file, subject: 'present', group: group ?? (automation.includes(file) ? 'automation' : file) };
    });
    const names = absent.map((path) => (path === NEW_WORKFLOW ? 'a workflow' : path)).join(' or ');
    const remedy = group ? ownership.remedyFor(rules) : `Give /.github/ an owner in ${rules}.`;
    const message = `Anyone can add ${names} without an owner's review, and so switch the checks off. ${remedy}`;
    return [
      ...absent.map((subject) => ({ message, file: codeowners.file, subject, group: group ?? 'absent' })),
      ...violations,
    ];
  },
};

import { runConftest, type Violation } from '../../host/conftest.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { Context } from '../../runtime/context.js';
import { quote } from '../../text/phrases.js';
import { isWithin, resolvePath } from '../../tree/file-tree.js';

/** Judges JSON values, and gives the violations of each. A message may quote its input, so the caller masks it. */
export type Policies = (inputs: readonly unknown[]) => Promise<Violation[][]>;

const DEFAULT_DIRECTORY = 'policy';
/** Other YAML and JSON beside the rules are mostly the fixtures of their tests. */
const DATA = /(^|\/)data(\/.*)?\.(json|ya?ml)$/;

/**
 * The Rego of the base. Undefined where it has none, unless that is a mistake: the policy was asked for, and the change
 * does not bring it either.
 */
export async function loadPolicies(
  { policy, checkout, refs }: Context,
  given: readonly string[] | undefined,
  isAskedFor: boolean,
): Promise<Policies | undefined> {
  const [base, head] = [await policy.tree(), await checkout.tree(await refs.head())];
  const mustJudge = given !== undefined || isAskedFor;
  const files = (given ?? [DEFAULT_DIRECTORY]).flatMap((path) => {
    const directory = resolvePath('.', path);
    const [old = [], now = []] = [base, head].map((tree) =>
      [...tree.paths].filter((file) => directory !== undefined && isWithin(file, directory)),
    );
    if (mustJudge && ![...old, ...now].some(isRego))
      throw new CannotRun('invalid-input', `${quote(path)} holds no Rego. Set policies to its path from the root.`);
    return old;
  });
  const [rules, data] = [files.filter(isRego), files.filter((file) => DATA.test(file))];
  return rules.length > 0 ? (inputs) => runConftest({ tree: base, rules, data, mustJudge }, inputs) : undefined;
}

function isRego(file: string): boolean {
  return file.endsWith('.rego');
}

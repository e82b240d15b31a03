import { join } from 'node:path';
import type { Place, Target } from '../../../deployment/model.js';
import { withCopy } from '../../../host/terraform/copy.js';
import { addUntrackedInputs, givenSecrets, type PlanDocument, planTarget } from '../../../host/terraform/plan.js';
import { terraformProgram } from '../../../host/terraform/program.js';
import { type Block, code } from '../../../report/blocks.js';
import { sensitiveValues } from '../../../secrets/plan-values.js';
import { escapeRegExp } from '../../../text/regexp.js';
import { type FileTree, pathsUnder } from '../../../tree/file-tree.js';
import { childOf, parentOf } from '../../../tree/paths.js';
import type { Run } from '../run.js';
import { describe, type Fault, shownText } from './faults.js';

const EFFECTS = { Add: 'create', Change: 'update', Replace: 'create,delete', Destroy: 'delete' };

export interface Plan {
  readonly target: Target;
  /** Undefined where it failed. */
  readonly changes: readonly { readonly address: string; readonly effect: string }[] | undefined;
  readonly faults: readonly Fault[];
}

/** Plans each target, and has the policy judge each plan. Nothing that it gives back holds a sensitive value. */
export function planTargets(
  { context, policies, selected }: Run,
  tree: FileTree,
  targets: readonly Target[],
): Promise<Plan[]> {
  return withCopy(tree, async (copy) => {
    const program = await terraformProgram(copy.scratch);
    const trees = [tree, selected.head.tree, selected.base?.tree];
    const plans: Plan[] = [];
    for (const target of targets) {
      const { path: root, file } = target;
      context.progress(`Planning ${root}`);
      const isTracked = (name: string): boolean => trees.some((each) => each?.kind(childOf(root, name)));
      addUntrackedInputs(join(context.checkout.root, root), join(copy.root, root), isTracked);
      const { document, errors } = await planTarget(program, copy, target);
      const secrets = [...sensitiveValues(document), ...givenSecrets(!document)];
      if (!document || errors.length > 0) {
        const faults = errors.map((error) => describe(error, target, { tree, copy, secrets }));
        plans.push({
          target,
          changes: undefined,
          faults: faults.map((each) => ({ ...each, level: 'error', code: 'plan-failed' })),
        });
        continue;
      }
      const changes = changesOf(document);
      const faults: Fault[] = [];
      for (const { address, effect } of changes.filter(({ effect }) => effect.includes('delete'))) {
        const message = `The plan would ${effect === EFFECTS.Destroy ? 'destroy' : 'replace'} ${address}.`;
        faults.push({
          level: 'warning',
          code: 'plan-destroys',
          root,
          message,
          ...(await placeOf(address, target, tree)),
        });
      }
      // The policy gets the real values, or a change could pass it by marking one as sensitive.
      for (const { level, message } of (await policies?.([document]))?.[0] ?? [])
        faults.push({ level, code: 'policy-violation', root, message: shownText(message, secrets), file });
      plans.push({ target, changes, faults });
    }
    return plans;
  });
}

export function plansTable(plans: readonly Plan[]): Block {
  const rows = plans.map(({ target, changes }) => [
    code(target.path),
    ...Object.values(EFFECTS).map((each) =>
      String(changes?.filter(({ effect }) => effect === each).length ?? 'failed'),
    ),
  ]);
  return { type: 'table', columns: ['Plan', ...Object.keys(EFFECTS)], rows };
}

function changesOf({ resource_changes: changes = [] }: PlanDocument): NonNullable<Plan['changes']> {
  return changes.map(({ address, change }) => ({ address, effect: [...change.actions].sort().join() }));
}

/** The root's block for the resource, or its call of the module that has it. */
async function placeOf(address: string, { path, file }: Target, tree: FileTree): Promise<Place> {
  const [type = '', name = ''] = address.split(/[.[]/).map(escapeRegExp);
  const header = new RegExp(`^\\s*${type === 'module' ? type : `resource\\s+"?${type}"?`}\\s+"?${name}["\\s]`);
  for (const each of pathsUnder(tree, path).filter((each) => parentOf(each) === path && /\.(tf|tofu)$/.test(each))) {
    const lines = String((await tree.read(each)) ?? '').split('\n');
    const index = lines.findIndex((line) => header.test(line));
    if (index >= 0) return { file: each, line: index + 1 };
  }
  return { file };
}

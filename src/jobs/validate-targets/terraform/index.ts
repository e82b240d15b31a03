import type { Target } from '../../../deployment/model.js';
import { loadBefore } from '../../../runtime/new-only.js';
import { count } from '../../../text/phrases.js';
import type { FileTree } from '../../../tree/file-tree.js';
import type { Part, Run } from '../run.js';
import { existingFaults, type Fault, findingsOf, isTerraform } from './faults.js';
import { lintRoots } from './lint.js';
import { plansTable, planTargets } from './plan.js';

/** `lint` for Terraform roots, and `plan`, with `policy` on each plan, for roots and Terragrunt units. */
export async function validateTerraform(run: Run): Promise<Part> {
  const { head, paths } = run.selected;
  const chosen = head.targets.filter((target) => isTerraform(target) && paths.includes(target.path));
  const roots = run.checks.has('lint') ? chosen.filter(({ type }) => type === 'terraform') : [];
  const linted = roots.length > 0 ? await lintRoots(run, head.tree, roots) : [];
  const plans = run.checks.has('plan') && chosen.length > 0 ? await planTargets(run, head.tree, chosen) : [];
  const planned = plans.flatMap(({ faults }) => faults);

  // A plan that fails is never excused: without credentials, the base's would fail in the same way.
  const violations = planned.filter(({ code }) => code === 'policy-violation');
  const existing = new Set([
    ...(await excused(run, linted, (tree, old) => lintRoots(run, tree, old))),
    ...(await excused(run, violations, async (tree, old) =>
      (await planTargets(run, tree, old)).flatMap(({ faults }) => faults),
    )),
  ]);
  const unseen = new Set(linted.filter(({ code }) => code === 'not-linted').map(({ root }) => root));
  return {
    examined: [
      ...(roots.length > unseen.size ? [count(roots.length - unseen.size, 'Terraform root')] : []),
      ...(plans.length > 0 ? [count(plans.length, 'plan')] : []),
    ],
    findings: findingsOf([...linted, ...planned].filter((fault) => !existing.has(fault))),
    existing: findingsOf([...existing]),
    details: plans.length > 0 ? [plansTable(plans)] : [],
  };
}

async function excused(
  { context, newOnly, selected: { head, base } }: Run,
  faults: readonly Fault[],
  examine: (tree: FileTree, targets: readonly Target[]) => Promise<readonly Fault[]>,
): Promise<Iterable<Fault>> {
  const before = newOnly && faults.length > 0 ? await loadBefore(context) : undefined;
  return before && base ? existingFaults(faults, [head, base], before, (old) => examine(base.tree, old)) : [];
}

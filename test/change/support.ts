import { planChanges } from '../../src/change/plan.js';
import { EditPolicy } from '../../src/change/policy.js';
import { Workspace } from '../../src/change/workspace.js';
import { memoryTree } from '../support/memory-tree.js';

export const manifest = (kind, name, rest) => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}`;

/** Plans a change in memory. Gives the edited `files` by path, or the `codes` and the `message` of its refusals. */
export async function edit(files, change, { settings = [], directory = '.', ops, lists } = {}) {
  const plan = await planChanges(typeof change === 'string' ? change : JSON.stringify(change), {
    workspace: new Workspace(memoryTree(files), directory),
    policy: new EditPolicy(settings, [], ops),
    lists,
    needsReason: false,
    withOverlays: () => Promise.reject(new Error('Overlays need kustomize, and so a system test.')),
  });
  const { refusals = [], proposal } = plan;
  return {
    proposal,
    refusals,
    files: proposal && Object.fromEntries(proposal.files.map(({ path, after }) => [path, after])),
    codes: refusals.map(({ code }) => code),
    message: refusals.map(({ message }) => message).join('\n'),
  };
}

import type { Target } from '../../../deployment/model.js';
import { withCopy } from '../../../host/terraform/copy.js';
import { type Diagnostic, terraformProgram } from '../../../host/terraform/program.js';
import { validateRoot } from '../../../host/terraform/validate.js';
import { type FileTree, resolvePath } from '../../../tree/file-tree.js';
import { ancestorsOf } from '../../../tree/paths.js';
import type { Run } from '../run.js';
import { describe, type Fault } from './faults.js';

const DOWNLOADS = 'To download modules and providers, set fetch, and list their hosts in render.fetch-from.';

/** The errors that tell what this run lacks, and not what is wrong with the root, each with its remedy. */
const OBSTACLES: readonly [RegExp, string][] = [
  [/^Failed to (resolve|query available|install|download|retrieve) |^Error accessing remote module/, DOWNLOADS],
  [/^(Unsupported \w+ Core|Incompatible provider) version/, 'Install a version that the root accepts.'],
  [/^(No value for required variable|Failed to request input)/, 'Only plan is given variables.'],
];
/** A registry's answer that what the root asks for does not exist. */
const REFUSAL = /no available releases match|does not have a provider named|does not match configured version/;

export function lintRoots(run: Run, tree: FileTree, roots: readonly Target[]): Promise<Fault[]> {
  return withCopy(tree, async (copy) => {
    const [program, hosts] = [await terraformProgram(copy.scratch), run.remotes.wholeHosts ?? []];
    const faults: Fault[] = [];
    // One at a time, since they share a plugin cache, which takes no lock.
    for (const target of roots) {
      run.context.progress(`Validating ${target.path}`);
      const errors = await validateRoot(program, copy, target.path, hosts);
      const inSubmodule = errors.some((error) => missesSubmodule(error, target, tree));
      for (const error of errors) {
        const fault = describe(error, target, { tree, copy });
        const isRefused = hosts.length > 0 && REFUSAL.test(fault.message);
        const remedy =
          inSubmodule && error.summary === 'Unreadable module directory'
            ? 'Submodules are not read.'
            : OBSTACLES.find(([summary]) => !isRefused && summary.test(error.summary))?.[1];
        const message = `It was not validated. ${remedy} ${fault.message}`;
        faults.push(
          remedy
            ? { ...fault, level: 'warning', code: 'not-linted', message }
            : { ...fault, level: 'error', code: 'invalid-terraform' },
        );
      }
    }
    return faults;
  });
}

function missesSubmodule({ detail = '' }: Diagnostic, { path }: Target, tree: FileTree): boolean {
  const [, written] = /lstat (.+): no such file/.exec(detail) ?? [];
  const missing = written && resolvePath(path, written);
  if (!missing) return false;
  const isSubmodule = (each: string): boolean => tree.kind(each) === 'submodule';
  // The path that is named ends at its first part that does not exist.
  const isAbove = tree.paths.some((each) => each.startsWith(`${missing}/`) && isSubmodule(each));
  return isAbove || [missing, ...ancestorsOf(missing)].some(isSubmodule);
}

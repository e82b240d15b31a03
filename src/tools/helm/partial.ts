import type { Failure, Rendering } from '../../deployment/rendering.js';
import { documentsOf } from '../../kubernetes/manifests.js';
import type { FileTree } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import type { MissingDependency } from './dependencies.js';
import { lowestAllowed } from './versions.js';

const MARK = 'trunkguard-missing-dependency';

/** Helm runs the deepest template first. */
const FIRST_TEMPLATE = `templates/${'z/'.repeat(12)}missing.yaml`;

/** Faults that Helm finds before it uses any value. */
const NOT_WELL_FORMED = /parse error (at|in) \(|cannot load |failed to parse |validation: chart\.|chart requires kubeV/;

/** One chart's render, to which files can be added. A failure of `run` has Helm's own words. */
export interface Attempt {
  readonly tree: FileTree;
  run(files: ReadonlyMap<string, string>): Promise<Rendering>;
  explain(said: string): Promise<Failure>;
}

/**
 * Renders a chart with an empty stand-in for each missing dependency, so that Helm itself judges conditions and tags.
 * Where it turns them all off, the render is whole.
 */
export async function renderWithout(missing: readonly MissingDependency[], attempt: Attempt): Promise<Rendering> {
  const lacking = (said: string): MissingDependency[] =>
    missing.filter((_, index) => said.includes(`${MARK}-${index}.`));
  const rendering = await attempt.run(standIns(missing, (mark) => `kind: ${mark}`));
  if (!('failure' in rendering)) {
    const needed = lacking(rendering.manifests);
    const manifests = documentsOf(rendering.manifests).filter((document) => !document.includes(MARK));
    return needed.length === 0 ? rendering : outcome(needed, { manifests: manifests.join('---\n') });
  }
  const said = rendering.failure;
  const fault = await attempt.explain(said);
  if (
    missing.every(({ dependency }) => dependency.isOptional) &&
    /templates\//.test(said) &&
    !NOT_WELL_FORMED.test(said)
  ) {
    const probe = await attempt.run(standIns(missing, (mark) => `{{ fail "${mark}" }}`));
    if ('failure' in probe && lacking(probe.failure).length === 0) return fault;
  }
  const isOwnFault = NOT_WELL_FORMED.test(said) || (await failsOnPurpose(attempt.tree, said, fault, missing));
  return outcome(missing, isOwnFault ? fault : undefined);
}

/** A fetch that failed outweighs one that was not allowed. */
function outcome(needed: readonly MissingDependency[], partial: Rendering | undefined): Failure {
  const reasons = needed.map(({ reason }) => reason);
  const failed = reasons.find(({ notRendered }) => !notRendered);
  return failed ?? { failure: '', ...reasons[0], ...(partial && { partial }) };
}

function standIns(missing: readonly MissingDependency[], template: (mark: string) => string): Map<string, string> {
  return new Map(
    missing.flatMap(({ chart, dependency: { name, version } }, index): [string, string][] => {
      const directory = childOf(chart.directory, `charts/missing-dependency-${index}`);
      const manifest = { apiVersion: 'v2', name, version: lowestAllowed(version) ?? '0.0.0' };
      return [
        [`${directory}/Chart.yaml`, JSON.stringify(manifest)],
        [`${directory}/${FIRST_TEMPLATE}`, template(`${MARK}-${index}.`)],
      ];
    }),
  );
}

/** Whether a template calls `fail` or `required`, and takes no value that a missing dependency may have given. */
async function failsOnPurpose(
  tree: FileTree,
  said: string,
  { file, line }: Failure,
  missing: readonly MissingDependency[],
): Promise<boolean> {
  if (!said.includes('execution error at') || file === undefined || line === undefined) return false;
  const text = String((await tree.read(file)) ?? '');
  const actions = text.match(/\{\{.*?\}\}/gs)?.map((action) => action.replace(/(fail|required) +"[^"]*"/g, '')) ?? [];
  const isUsed = ({ dependency: { name, alias = name, exportsValues } }: MissingDependency): boolean =>
    exportsValues || actions.some((action) => action.includes(alias));
  return /\b(fail|required)\b/.test(text.split('\n')[line - 1] ?? '') && !missing.some(isUsed);
}

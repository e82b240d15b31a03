import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source } from '../../deployment/source.js';
import { groupBy } from '../../text/multimap.js';
import { quote } from '../../text/phrases.js';
import { isDirectory } from '../../tree/file-tree.js';
import { Evaluation, LACKS, Stop } from './evaluation.js';
import { releaseSource } from './release-source.js';
import { loadValues } from './state/environment.js';
import { statesIn } from './state/files.js';
import { loadState, type State, type StateRequest } from './state/load.js';
import { isInstalled, isSelected, resolveRelease } from './state/release.js';
import { isTrue, type ReleaseSpec } from './state/schema.js';

const MOST_STATES = 1000;

/** A release, or a state file that could not be loaded. */
export interface Found {
  readonly file: string;
  /** Undefined for a state file. */
  readonly release?: ReleaseSpec;
  readonly outcome: Source | Rendering;
}

interface Visit extends StateRequest {
  readonly selectors: readonly string[];
  /** The helmfiles that lead to it. */
  readonly above: readonly string[];
  readonly budget: { left: number };
}

/** The installed releases of some state files and of their sub-helmfiles. No failure hides another's releases. */
export async function findReleases(
  context: RenderContext,
  files: readonly string[],
  environment: string,
): Promise<Found[]> {
  const start = { environment, selectors: [], above: [], budget: { left: MOST_STATES } };
  return (await Promise.all(files.map((file) => visit(new Evaluation(context), { ...start, file })))).flat();
}

async function visit(evaluation: Evaluation, request: Visit): Promise<Found[]> {
  const { file, above, budget, selectors } = request;
  return isolated(evaluation, { file }, async () => {
    if (above.includes(file) || budget.left-- <= 0)
      throw new Stop({ failure: `${file} includes itself, or is one of over ${MOST_STATES} helmfiles.`, file });
    const wasWhole = !evaluation.lacks.has(LACKS.base);
    const state = await loadState(evaluation, request);
    if (!state) return [];
    const found = await Promise.all([
      ...(state.spec.helmfiles ?? []).map((entry) => visitBelow(evaluation, state, entry, request)),
      ...(state.spec.releases ?? []).map((release) => releaseOf(evaluation, state, release, selectors)),
    ]);
    const repeated = repeatedIn(found.flat().filter((each) => each.file === file));
    if (repeated !== undefined) {
      const failure = `${file} has the release ${quote(repeated)} twice, which helmfile refuses.`;
      found.push([{ file, outcome: await evaluation.explain(new Stop({ failure, file })) }]);
    }
    // A remote base may have releases of its own.
    if (wasWhole && evaluation.lacks.has(LACKS.base))
      found.push([{ file, outcome: { failure: LACKS.base.clause, notRendered: true } }]);
    return found.flat();
  });
}

function repeatedIn(found: readonly Found[]): string | undefined {
  const releases = found.flatMap(({ release, outcome }) => (release && 'render' in outcome ? release : []));
  const byId = groupBy(releases, ({ kubeContext, namespace, name }) => JSON.stringify([kubeContext, namespace, name]));
  return [...byId.values()].find((same) => same.length > 1)?.[0]?.name;
}

function visitBelow(
  before: Evaluation,
  { directory, file, spec }: State,
  { path, values = [], selectors, selectorsInherited }: NonNullable<State['spec']['helmfiles']>[number],
  parent: Visit,
): Promise<Found[]> {
  const evaluation = new Evaluation(before.context, before);
  return isolated(evaluation, { file }, async () => {
    const real = await evaluation.locate(directory, path);
    const files = isDirectory(evaluation.tree, real)
      ? statesIn(evaluation.tree, real)
      : await evaluation.expand(directory, path, spec.missingFileHandler);
    const empty = { name: parent.environment, defaults: {}, values: {} };
    const request = {
      ...parent,
      values: values.length > 0 ? await loadValues(evaluation, directory, { values }, empty) : undefined,
      selectors: selectors && !isTrue(selectorsInherited) ? selectors : parent.selectors,
      above: [...parent.above, file],
    };
    const visits = files.map((each) => visit(new Evaluation(before.context, evaluation), { ...request, file: each }));
    return (await Promise.all(visits)).flat();
  });
}

function releaseOf(
  before: Evaluation,
  state: State,
  written: ReleaseSpec,
  selectors: readonly string[],
): Promise<Found[]> {
  const [evaluation, { file }] = [new Evaluation(before.context, before), state];
  return isolated(evaluation, { file, release: written }, async () => {
    const release = await resolveRelease(evaluation, state, written);
    return isolated(evaluation, { file, release }, async () =>
      isSelected(release, selectors) && isInstalled(state, release)
        ? [{ file, release, outcome: await releaseSource(evaluation, state, release) }]
        : [],
    );
  });
}

async function isolated(
  evaluation: Evaluation,
  place: Omit<Found, 'outcome'>,
  step: () => Promise<Found[]>,
): Promise<Found[]> {
  const result = await evaluation.attempt(step);
  return result instanceof Stop ? [{ ...place, outcome: await evaluation.explain(result) }] : result;
}

import { at, listAt, textAt, textsAt } from '../../../yaml/data-access.js';
import { TooLarge } from './budget.js';
import { fromClusters } from './clusters.js';
import { fromGit } from './git.js';
import { parseYaml } from './go-template/values.js';
import { mergeResults } from './merge.js';
import { ANY_PARAMETERS, assuming, flatten, type Generation, type Parameters } from './parameters.js';
import { mayMatch, requirementsOf } from './selector.js';
import { type Fields, isFields, mapStrings, mergeFields } from './unknown.js';

export const MOST_APPLICATIONS = 20_000;
/** Argo CD allows a matrix or a merge inside one other, and no deeper. */
const MOST_NESTING = 2;
const OUTSIDE = ['pullRequest', 'scmProvider', 'plugin', 'clusterDecisionResource'];
const KINDS = ['list', 'clusters', 'git', 'matrix', 'merge', ...OUTSIDE];

/** The generators of one item of `generators`, which nearly always has one. */
export function kindsOf(item: unknown): (string | undefined)[] {
  const kinds = KINDS.filter((kind) => isFields(at(item, kind)));
  return kinds.length > 0 ? kinds : [undefined];
}

/** The results of an item's generator of that kind, less those that its selector refuses. */
export async function generate(
  item: unknown,
  kind: string | undefined,
  generation: Generation,
  depth = 0,
): Promise<Parameters[]> {
  const results = await resultsOf(kind && at(item, kind), kind, generation, depth);
  if (results.length > MOST_APPLICATIONS) throw new TooLarge();
  const requirements = requirementsOf(at(item, 'selector'));
  if (requirements.length === 0) return results;
  return results.filter(({ fields }) => {
    generation.budget.admit([fields, requirements]);
    return mayMatch(requirements, flatten(fields));
  });
}

async function resultsOf(
  generator: unknown,
  kind: string | undefined,
  generation: Generation,
  depth: number,
): Promise<Parameters[]> {
  const { templates, budget, note } = generation;
  if (kind === 'list') return fromList(generator, generation);
  if (kind === 'clusters') return fromClusters(generator, generation);
  if (kind === 'git') return fromGit(generator, generation);
  if (kind === undefined) return [ANY_PARAMETERS];
  if (OUTSIDE.includes(kind)) {
    note(`Only Argo CD can run the ${kind} generator of this ApplicationSet, so its parameters are unknown.`);
    return [{ fields: templates.withValues(ANY_PARAMETERS.fields, at(generator, 'values')), inputs: [] }];
  }

  const [first, ...others] = listAt(generator, 'generators');
  if (depth >= MOST_NESTING || others.length === 0 || (kind === 'matrix' && others.length > 1)) {
    note(`A ${kind} generator of this ApplicationSet has too few or too many in it, so its parameters are unknown.`);
    return [ANY_PARAMETERS];
  }
  const inner = (item: unknown): Promise<Parameters[]> => generate(item, kindsOf(item)[0], generation, depth + 1);
  let results = await inner(first);
  if (kind === 'merge') {
    const keys = textsAt(generator, 'mergeKeys');
    for (const other of others) results = mergeResults(results, await inner(other), keys, budget);
    return results;
  }
  const pairs: Parameters[] = [];
  for (const left of results) {
    for (const right of await inner(filledGenerator(others[0], left.fields, generation))) {
      const fields = assuming(mergeFields(right.fields, left.fields), right.implies ?? new Map());
      pairs.push({ fields: budget.admit(fields), inputs: [...left.inputs, ...right.inputs] });
    }
  }
  return pairs;
}

/** The second generator of a matrix, with the parameters of the first. Its `values` may also use its own. */
function filledGenerator(item: unknown, outer: Fields, generation: Generation): unknown {
  const { templates, budget } = generation;
  const filled = (key: string, value: unknown): unknown => {
    if (key === 'values') return mapStrings(budget.admit(value), (text) => templates.fillIfAble(text, outer));
    if (key === 'generators') return listAt(value).map((each) => filledGenerator(each, outer, generation));
    return key === 'template' ? undefined : templates.fill(value, outer);
  };
  const [kind] = kindsOf(item);
  if (kind === undefined) return item;
  const entries = Object.entries(at(item, kind) ?? {}).map(([key, value]) => [key, filled(key, value)] as const);
  return { selector: at(item, 'selector'), [kind]: Object.fromEntries(entries) };
}

function fromList(list: unknown, { templates, budget, note, object }: Generation): Parameters[] {
  const text = textAt(list, 'elementsYaml');
  const written = at(list, 'elements') ?? (object.templated && !text ? undefined : []);
  const parsed = text ? budget.admit(parseYaml(text)) : null;
  return [written, parsed === null ? [] : parsed].flat().map((element) => {
    if (isFields(element)) return { fields: templates.isGo ? element : flatten(element), inputs: [] };
    note('The elements of a list generator of this ApplicationSet cannot be told, so its parameters are unknown.');
    return ANY_PARAMETERS;
  });
}

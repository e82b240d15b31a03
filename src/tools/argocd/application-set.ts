import type { ControllerObject } from '../../deployment/model.js';
import type { Failure } from '../../deployment/rendering.js';
import type { ControllerContext } from '../../deployment/tool.js';
import { quote } from '../../text/phrases.js';
import { at, listAt, textAt } from '../../yaml/data-access.js';
import type { Application } from './application.js';
import { Budget, TooLarge } from './application-sets/budget.js';
import { declaredClusters } from './application-sets/cluster-secrets.js';
import { generate, kindsOf, MOST_APPLICATIONS } from './application-sets/generators.js';
import { withDefaults } from './application-sets/go-template/maps.js';
import { ANY_PARAMETERS, type Generation, type Parameters } from './application-sets/parameters.js';
import { deployRefusal } from './application-sets/refusal.js';
import { withTemplatePatch } from './application-sets/template-patch.js';
import { Templates } from './application-sets/templates.js';
import { isFields, isKnown, mapStrings, replaceUnknowns } from './application-sets/unknown.js';
import { isUnknown } from './variables.js';

interface Result {
  readonly key: string;
  readonly applications: readonly Application[];
  readonly notes: ReadonlySet<string>;
  readonly refusals: readonly Failure[];
}

const results = new WeakMap<object, Result>();

/** The Applications of an ApplicationSet, as far as the repository tells them. The rest is noted on the set's holder. */
export async function applicationsOf(object: ControllerObject, context: ControllerContext): Promise<Application[]> {
  const { deployer } = context;
  const [budget, notes] = [new Budget(), new Set<string>()];
  const note = (message: string): void => {
    if (!notes.has(message)) deployer.builder.note(deployer.holder(object), 'unresolved', object, message);
    notes.add(message);
  };
  const refusals: Failure[] = [];
  const refuse = (failure: string, file?: string, line?: number): void => void refusals.push({ failure, file, line });
  const templates = new Templates(object.spec, budget, note, refuse);
  try {
    return await remembered({ ...context, object, budget, note, refuse, templates }, notes, refusals);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    note('This ApplicationSet is too large to work out, so its parameters are unknown.');
    return [applicationOf(object, at(object.spec, 'template'), [])];
  }
}

/** A tree is linked several times, and most sets give the same each time. Those that read it are worked out again. */
async function remembered(
  generation: Generation,
  notes: ReadonlySet<string>,
  refusals: readonly Failure[],
): Promise<Application[]> {
  const { object, budget, note, deployer } = generation;
  const { spec } = object;
  if (!isFields(spec)) return [];
  const generators = JSON.stringify(listAt(budget.admit(spec), 'generators'));
  const hasClusters = generators.includes('"clusters":');
  // Overlays commonly patch the `values` of a clusters generator, which a set that was not built does not show.
  const isOpen = hasClusters && mayBePatched(generation);
  const readsTree = generators.includes('"git":') || spec.templatePatch !== undefined;

  const key = JSON.stringify([isOpen, hasClusters && !readsTree && (await declaredClusters(generation))]);
  let result = results.get(spec);
  if (result?.key !== key) result = { key, applications: await generated(generation, isOpen), notes, refusals };
  if (!readsTree) results.set(spec, result);
  for (const message of result.notes) note(message);
  // A cluster may have labels that its Secret in the repository lacks.
  const refusal = result.refusals.find(({ file }) => file !== undefined || !hasClusters);
  if (refusal) deployRefusal(deployer, object, refusal);
  return result.applications.map((application) => ({ ...application, object }));
}

/** With `isOpen`, there is one more Application, of whose parameters nothing is known. */
async function generated(generation: Generation, isOpen: boolean): Promise<Application[]> {
  const { object, templates } = generation;
  const shared = at(object.spec, 'template');
  const applications: Application[] = [];
  const names = new Set<string>();
  const add = (template: unknown, { fields, inputs }: Parameters): void => {
    for (const filled of withTemplatePatch(templates.fill(template, fields), fields, generation)) {
      const shown = mapStrings(filled, (text) => replaceUnknowns(text, (name) => `{{${name}}}`));
      applications.push(applicationOf(object, shown, [...new Set(inputs)]));
    }
    const name = applications.at(-1)?.name;
    // Which files a generator's glob finds depends on a setting of the controller.
    if (name !== undefined && inputs.length === 0 && isKnown(fields) && !isUnknown(name)) {
      if (names.has(name)) generation.refuse(`The ApplicationSet makes two Applications named ${quote(name)}.`);
      names.add(name);
    }
    if (applications.length > MOST_APPLICATIONS) throw new TooLarge();
  };
  for (const item of listAt(object.spec, 'generators')) {
    for (const kind of kindsOf(item)) {
      const own = kind && at(item, kind, 'template');
      const template = isFields(own) ? withDefaults(own, isFields(shared) ? shared : {}) : shared;
      for (const parameters of await generate(item, kind, generation)) add(template, parameters);
    }
  }
  if (isOpen) add(shared, ANY_PARAMETERS);
  return withDistinctNames(applications);
}

function mayBePatched({ object, deployer }: Generation): boolean {
  const { units } = deployer.builder;
  return !object.lineage && units.some(({ type, files }) => type === 'kustomize' && files.includes(object.file));
}

function applicationOf(object: ControllerObject, template: unknown, inputs: string[]): Application {
  const [annotations, labels, finalizers] = ['annotations', 'labels', 'finalizers'].map((key) =>
    at(template, 'metadata', key),
  );
  const name = textAt(template, 'metadata', 'name');
  return { object, name, spec: at(template, 'spec'), annotations, labels, finalizers, inputs };
}

/** Two Applications for unknown clusters are not one: the second `web-{{name}}` becomes `web-{{name 2}}`. */
function withDistinctNames(applications: readonly Application[]): Application[] {
  const counts = new Map<string | undefined, number>();
  return applications.map((application) => {
    const count = (counts.get(application.name) ?? 0) + 1;
    counts.set(application.name, count);
    return count === 1 ? application : { ...application, name: application.name?.replace('}}', ` ${count}}}`) };
  });
}

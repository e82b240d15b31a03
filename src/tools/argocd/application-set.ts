import type { ControllerObject } from '../../deployment/model.js';
import type { ControllerContext } from '../../deployment/tool.js';
import { at, listAt, textAt } from '../../yaml/data-access.js';
import type { Application } from './application.js';
import { Budget, TooLarge } from './application-sets/budget.js';
import { generate, kindsOf, MOST_APPLICATIONS } from './application-sets/generators.js';
import { withDefaults } from './application-sets/go-template/maps.js';
import { ANY_PARAMETERS, type Generation, type Parameters } from './application-sets/parameters.js';
import { withTemplatePatch } from './application-sets/template-patch.js';
import { Templates } from './application-sets/templates.js';
import { isFields, mapStrings, replaceUnknowns } from './application-sets/unknown.js';

/** The Applications of an ApplicationSet, as far as the repository tells them. The rest is noted on the set's holder. */
export async function applicationsOf(object: ControllerObject, context: ControllerContext): Promise<Application[]> {
  const { deployer } = context;
  const [budget, notes] = [new Budget(), new Set<string>()];
  const note = (message: string): void => {
    if (!notes.has(message)) deployer.builder.note(deployer.holder(object), 'unresolved', object, message);
    notes.add(message);
  };
  const generation = { ...context, object, budget, note, templates: new Templates(object.spec, budget, note) };
  try {
    return withDistinctNames(await generated(generation));
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    note('This ApplicationSet is too large to work out, so its parameters are unknown.');
    return [applicationOf(object, at(object.spec, 'template'), [])];
  }
}

async function generated(generation: Generation): Promise<Application[]> {
  const { object, templates, budget } = generation;
  const shared = at(budget.admit(object.spec), 'template');
  const applications: Application[] = [];
  const add = (template: unknown, { fields, inputs }: Parameters): void => {
    for (const filled of withTemplatePatch(templates.fill(template, fields), fields, generation)) {
      const shown = mapStrings(filled, (text) => replaceUnknowns(text, (name) => `{{${name}}}`));
      applications.push(applicationOf(object, shown, [...new Set(inputs)]));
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
  if (mayGetOtherValues(generation)) add(shared, ANY_PARAMETERS);
  return applications;
}

/** Overlays commonly patch the `values` of a clusters generator, which a set that was not built does not show. */
function mayGetOtherValues({ object, deployer }: Generation): boolean {
  return (
    !object.lineage &&
    JSON.stringify(listAt(object.spec, 'generators')).includes('"clusters":') &&
    deployer.builder.units.some(({ type, files }) => type === 'kustomize' && files.includes(object.file))
  );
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

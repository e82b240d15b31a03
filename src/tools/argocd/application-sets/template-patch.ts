import { at, textAt } from '../../../yaml/data-access.js';
import { parseYaml } from './go-template/values.js';
import type { Generation } from './parameters.js';
import { type Fields, isFields, nameOfUnknown } from './unknown.js';

/**
 * What the set's `templatePatch` makes of a filled template. If the patch has conditions that only the cluster knows,
 * there are two results: with all of them false, and with all of them true.
 */
export function withTemplatePatch(application: unknown, parameters: Fields, generation: Generation): unknown[] {
  const { object, templates, budget, deployer, note } = generation;
  const template = textAt(object.spec, 'templatePatch');
  if (template === undefined) return [application];
  const texts = new Set([false, true].map((assumption) => templates.fillText(template, parameters, assumption)));
  if (texts.size > 1) note('The templatePatch has conditions that only the cluster knows, so it counts both ways.');
  return [...texts].map((text) => {
    const known = text.split('\n').filter((line) => nameOfUnknown(line.trim()) === undefined);
    const patch = budget.admit(parseYaml(text) ?? parseYaml(known.join('\n')));
    if (patch === null) return application;
    if (isFields(patch)) return keepingProject(patched(application, patch), application);
    const cause = 'The templatePatch is not known until it runs';
    if (!/\b(path|valueFiles|components)\b/.test(template)) note(`${cause}, so it is left out.`);
    else if (!deployer.holder(object).problems.some(({ message }) => message.startsWith(cause)))
      deployer.builder.widen(deployer.holder(object), 'unresolved', object, cause);
    return application;
  });
}

/** A strategic merge patch, in which only the finalizers are a list that merges. */
function patched(original: unknown, patch: unknown, key?: string): unknown {
  if (key === 'finalizers' && Array.isArray(original) && Array.isArray(patch))
    return [...new Set<unknown>([patch, original].flat())];
  if (!isFields(patch)) return patch;
  const merged = new Map(isFields(original) && patch.$patch !== 'replace' ? Object.entries(original) : []);
  for (const [name, value] of Object.entries(patch)) {
    if (value === null || at(value, '$patch') === 'delete') merged.delete(name);
    else if (name !== '$patch') merged.set(name, patched(merged.get(name), value, name));
  }
  return Object.fromEntries(merged);
}

function keepingProject(application: unknown, original: unknown): unknown {
  return patched(application, { spec: { project: at(original, 'spec', 'project') ?? null } });
}

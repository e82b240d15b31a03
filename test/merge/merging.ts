// Shorthand for the tables: a merge gives its text, or the places of its conflicts.
import { compileRules } from '../../src/kubernetes/lists/rules.js';
import { mergeTexts } from '../../src/merge/merge-texts.js';
import { formatFieldPath } from '../../src/yaml/field-path.js';

export function attempt(base, ours, theirs, { file = 'values.yaml', lists = undefined, rules = undefined } = {}) {
  return mergeTexts({ base, ours, theirs }, { file, rules: compileRules({ rules }, lists) });
}

export function merge(base, ours, theirs, options = {}) {
  const result = attempt(base, ours, theirs, options);
  if (result.status === 'merged') return result.text;
  if (result.status === 'unstructured') return { unstructured: result.kind };
  return result.conflicts.map(({ reason, path }) => `${reason} ${formatFieldPath(path)}`);
}

export const RELAXED = { lists: 'relaxed' };

export const resource = (kind, name, rest = '', group = '') =>
  `apiVersion: ${group}v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}`;

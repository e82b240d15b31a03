import { at, listAt, textAt, textsAt } from '../../../yaml/data-access.js';
import { fieldOf, type Fields, isKnown } from './unknown.js';

export interface Requirement {
  readonly key: string;
  readonly operator: string;
  readonly values: readonly string[];
}

/** The requirements of a Kubernetes label selector. */
export function requirementsOf(selector: unknown): Requirement[] {
  return [
    ...Object.entries(at(selector, 'matchLabels') ?? {}).map(([key, value]) => ({
      key,
      operator: 'In',
      values: [String(value)],
    })),
    ...listAt(selector, 'matchExpressions').map((expression) => ({
      key: textAt(expression, 'key') ?? '',
      operator: textAt(expression, 'operator') ?? '',
      values: textsAt(expression, 'values'),
    })),
  ];
}

/** False only if the labels surely fail a requirement. */
export function mayMatch(requirements: readonly Requirement[], labels: Fields): boolean {
  return requirements.every(({ key, operator, values }) => {
    const value = fieldOf(labels, key);
    if (!isKnown(key)) return true;
    if (operator === 'Exists') return value !== undefined;
    if (operator === 'DoesNotExist') return !Object.hasOwn(labels, key);
    if (value !== undefined && !isKnown([value, values])) return true;
    return values.some((each) => each === value) === (operator === 'In');
  });
}

import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';

/** One operation of a JSON patch. Its pointers are split into their steps. */
export interface Operation {
  readonly op: string | undefined;
  readonly path: readonly string[] | undefined;
  readonly from: readonly string[] | undefined;
  readonly value: YamlNode | undefined;
}

export function operationsOf(patch: YamlNode): Operation[] {
  return itemsOf(patch).map((node) => {
    const [op, path, from] = ['op', 'path', 'from'].map((key) => textOf(valueAt(node, key)));
    return { op, path: stepsOf(path), from: stepsOf(from), value: valueAt(node, 'value') };
  });
}

function stepsOf(pointer: string | undefined): string[] | undefined {
  const steps = pointer?.split('/').slice(1);
  return steps?.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function formatPointer(steps: readonly (string | number)[]): string {
  return steps.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** A position in a list, or `-` for its end. */
export function isListStep(step: string): boolean {
  return /^(-|\d+)$/.test(step);
}

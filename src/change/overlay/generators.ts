import { resolvePath } from '../../tree/file-tree.js';
import { stringLiteral } from '../../yaml/literal.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import type { Source } from '../source.js';
import { generatorText, type Goal } from './rendered-change.js';
import { pathTo, type Revision, setting } from './candidate.js';
import type { OpenLayer, Stack } from './overlay.js';

export function generatorKey({ id }: Goal): string {
  return id.kind === 'Secret' ? 'secretGenerator' : 'configMapGenerator';
}

export function generatorsOf({ kustomization }: OpenLayer, goal: Goal): YamlNode[] {
  const generators = goal.dataKey === undefined ? [] : itemsOf(valueAt(kustomization.node, generatorKey(goal)));
  return generators.filter((generator) => goal.names.has(textOf(valueAt(generator, 'name')) ?? ''));
}

/** Kustomize drops one pair of quotes around a literal's value. Those that `old` had are kept. */
export function literalFor(key: string, value: string, old = ''): string {
  const quoteOf = (text: string): string => /^(["']).*\1$/s.exec(text)?.[1] ?? '';
  const quote = quoteOf(old.slice(key.length + 1)) || quoteOf(value);
  return `${key}=${quote}${value}${quote}`;
}

/** The literals and the lines of env files that set the goal's key. */
export function generatorRevisions(stack: Stack, layer: OpenLayer, goal: Goal): Revision[] {
  const { kustomization, directory } = layer;
  const [key, value] = [goal.dataKey, generatorText(goal, goal.wanted)];
  if (key === undefined || value === undefined || goal.wanted.type === 'null') return [];
  return generatorsOf(layer, goal).flatMap((generator) => {
    const literals = itemsOf(valueAt(generator, 'literals')).filter((item) => textOf(item)?.startsWith(`${key}=`));
    const envFiles = [...itemsOf(valueAt(generator, 'envs')), valueAt(generator, 'env')].flatMap(
      (item) => textOf(item) ?? [],
    );
    return [
      ...literals.map((item) =>
        setting(
          kustomization,
          [[pathTo(kustomization.node, item), stringLiteral(literalFor(key, value, textOf(item)))]],
          item,
        ),
      ),
      ...envFiles.flatMap((file) => envLine(stack.source(resolvePath(directory, file)), key, value)),
    ];
  });
}

function envLine(source: Source | undefined, key: string, value: string): Revision[] {
  if (!source || /[\r\n]/.test(value)) return [];
  const { file, text } = source;
  const lines = [...text.matchAll(/^(\ufeff?[ \t]*([^=\s]+)=)[^\r\n]*/gm)].filter((line) => line[2] === key);
  return lines.map(({ index, 0: line, 1: lead }) => ({
    file,
    line: source.lineAt(index),
    evident: false,
    apply: () => text.slice(0, index) + lead + value + text.slice(index + line.length),
  }));
}

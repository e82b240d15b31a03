import { type Generator, GENERATOR_KEYS, generatorsOf } from '../../tools/kustomize/kustomization.js';
import { resolvePath } from '../../tree/file-tree.js';
import { stringLiteral } from '../../yaml/literal.js';
import { textOf, valueAt } from '../../yaml/node.js';
import type { SourceFile } from '../source.js';
import { appending, type Candidate, mapOf, pathTo, setting } from './candidate.js';
import type { OpenLayer, Overlay, RenderedResource } from './overlay.js';

/** An entry of a ConfigMap's or a Secret's `data`, as a generator is given it. */
export interface DataEntry {
  readonly key: string;
  readonly text: string;
}

function generatorsFor({ kustomization }: OpenLayer, { id, names }: RenderedResource): Generator[] {
  return generatorsOf(kustomization.node).filter(({ kind, name }) => kind === id.kind && names.has(name));
}

/** Kustomize drops one pair of quotes around a literal's value. Those that `old` had are kept. */
function literalFor({ key, text }: DataEntry, old = ''): string {
  const quoteOf = (value: string): string => /^(["']).*\1$/s.exec(value)?.[1] ?? '';
  const quote = quoteOf(old.slice(key.length + 1)) || quoteOf(text);
  return `${key}=${quote}${text}${quote}`;
}

/** Edits to the literals and the lines of env files that set the entry in one layer. */
export function inGenerators(
  overlay: Overlay,
  layer: OpenLayer,
  resource: RenderedResource,
  entry: DataEntry,
): Candidate[] {
  const { kustomization, directory } = layer;
  return generatorsFor(layer, resource).flatMap(({ literals, envFiles }) => [
    ...literals
      .filter((item) => textOf(item)?.startsWith(`${entry.key}=`))
      .map((item) =>
        setting(
          kustomization,
          [[pathTo(kustomization.node, item), stringLiteral(literalFor(entry, textOf(item)))]],
          item,
        ),
      ),
    ...envFiles.flatMap((file) => inEnvFile(overlay.sources.get(resolvePath(directory, file)), entry)),
  ]);
}

/** A new literal in the overlay's own generator, or in a new one that merges into an inherited one. */
export function newLiteral({ own, layers }: Overlay, resource: RenderedResource, entry: DataEntry): Candidate[] {
  const [generator] = layers.flatMap((layer) => generatorsFor(layer, resource));
  if (!generator) return [];
  const [{ kustomization }, literal] = [own, stringLiteral(literalFor(entry))];
  if (generatorsFor(own, resource).length > 0) return [appending(kustomization, 'literals', literal, generator.node)];
  const [name, namespace, type] = ['name', 'namespace', 'type'].map((key) => textOf(valueAt(generator.node, key)));
  const merging = mapOf({ name, namespace, type, behavior: 'merge', literals: [literal] });
  return [appending(kustomization, GENERATOR_KEYS[generator.kind], merging)];
}

function inEnvFile(source: SourceFile | undefined, entry: DataEntry): Candidate[] {
  if (!source || /[\r\n]/.test(entry.text)) return [];
  const { file, text } = source;
  const lines = [...text.matchAll(/^(\ufeff?[ \t]*([^=\s]+)=)[^\r\n]*/gm)].filter((line) => line[2] === entry.key);
  return lines.map(({ index, 0: line, 1: lead }) => ({
    file,
    line: source.lineAt(index),
    marksSecret: false,
    apply: () => text.slice(0, index) + lead + entry.text + text.slice(index + line.length),
  }));
}

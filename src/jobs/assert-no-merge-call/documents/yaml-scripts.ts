import { dealias, entriesOf, textOf, valueAt, type YamlNode, type YamlScalar } from '../../../yaml/node.js';
import type { FileKind } from '../file-kinds.js';
import type { Site } from '../model/syntax.js';
import { placeholder } from '../model/value.js';
import type { Language } from '../operations/operation.js';
import type { EmbeddedFile, Program } from './document.js';

/** Replaces each `${{ … }}` or `{{ … }}` with a placeholder of the same length, so that offsets stay valid. */
export function withPlaceholders(text: string, language?: Language): string {
  const pattern =
    language === 'shell' ? /\$?\{\{((?:[^{}]|\{\d\}){1,2000})\}\}/g : /\$\{\{((?:[^{}]|\{\d\}){1,2000})\}\}/g;
  return text.replace(pattern, (whole, inside: string) =>
    placeholder(`${whole.startsWith('$') ? '__' : '_'}${inside}_`),
  );
}

/** Joins the scalars into one program, with a line break between them. */
export function programOfScalars(
  source: string,
  scalars: readonly YamlScalar[],
  language: Language,
  environment?: ReadonlyMap<string, string>,
): Program {
  const written = scalars.map((scalar) => scalar.text).join('\n');
  const locate = (offset: number): number => {
    for (const scalar of scalars) {
      if (offset <= scalar.text.length) return offsetInFile(source, scalar, offset);
      offset -= scalar.text.length + 1;
    }
    return scalars[0]?.start ?? 0;
  };
  return { language, text: withPlaceholders(written, language), written, locate, environment };
}

export function embeddedFile(source: string, path: string, kind: FileKind, scalar: YamlScalar): EmbeddedFile {
  return { path, kind, text: scalar.text, locate: (offset) => offsetInFile(source, scalar, offset) };
}

/** Where a key is written, with its value if that is a scalar. */
export function siteOfEntry(parent: YamlNode | undefined, key: string): Site | undefined {
  const pair = parent?.type === 'map' ? parent.pairs.find((each) => textOf(each.key) === key) : undefined;
  if (!pair) return valueAt(parent, key);
  return { start: pair.start, end: pair.value.type === 'scalar' ? pair.value.end : pair.key.end };
}

/** Folding and indentation change only white space, so the other characters are counted. */
function offsetInFile(source: string, { style, start, end, text }: YamlScalar, offset: number): number {
  let at =
    style === 'literal' || style === 'folded' ? source.indexOf('\n', start) + 1 : start + (style === 'plain' ? 0 : 1);
  let left = text.slice(0, offset).replace(/\s/g, '').length;
  for (; at < end - 1; at++) if (/\S/.test(source.charAt(at)) && left-- === 0) break;
  return at;
}

/** The variables of maps, where a later one wins. */
export function variablesOf(...nodes: (YamlNode | undefined)[]): Map<string, string> {
  const variables = new Map<string, string>();
  for (const [name, value] of nodes.flatMap((node) => [...entriesOf(node)]))
    if (value.type === 'scalar')
      variables.set(
        name,
        withPlaceholders(value.text).replace(
          /\$\{?(\w+)\}?/g,
          (_, other: string) => variables.get(other)?.slice(0, 500) ?? placeholder(other),
        ),
      );
  return variables;
}

/** The texts of a scalar or of lists in lists. Each is taken once, however often it is aliased. */
export function scalarsOf(node: YamlNode | undefined): YamlScalar[] {
  const [scalars, seen, pending] = [[] as YamlScalar[], new Set<YamlNode>(), [node]];
  while (pending.length > 0) {
    const next = dealias(pending.pop());
    if (!next || seen.has(next)) continue;
    seen.add(next);
    if (next.type === 'scalar') scalars.push(next);
    else if (next.type === 'list') for (const item of next.items.toReversed()) pending.push(item);
  }
  return scalars;
}

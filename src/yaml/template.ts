import type { YamlDocument } from './parse.js';
import { nodesOver } from './spans.js';

const WHERE_A_NODE_STARTS = /\{\{(?<=(?:^|[\ufeff\n:?[{,-]|[&!]\S{0,999})[ \t]*\{\{)/g;

/**
 * The offset of the first Go or Jinja template action that stands where YAML structure belongs, if there is one.
 * `{{ .Values.x }}` parses without error, as a map whose key is a map. Braces in strings and comments are only text.
 */
export function templateOffset(text: string, document: YamlDocument): number | undefined {
  const source = text.slice(document.start, document.end);
  if (!source.includes('{{') && !(document.problem && source.includes('{%'))) return undefined;
  if (document.problem) {
    const action = /(?:^[ \t]*|[:-][ \t]+)\{[{%]/m.exec(source);
    return action ? document.start + action.index + action[0].length - 2 : undefined;
  }
  const { root } = document;
  for (const { index } of source.matchAll(WHERE_A_NODE_STARTS)) {
    const start = document.start + index;
    if (root && nodesOver(root, { start, end: start }).some((node) => node.type === 'map' && node.start === start))
      return start;
  }
  return undefined;
}

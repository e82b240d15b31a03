// An entry that the simple parser cannot read. Most are a text that is wrapped, as a CRD's descriptions are.
import { CST } from 'yaml';
import type { Anchors } from './anchors.js';
import type { Span, YamlNode, YamlPair, YamlScalar } from './node.js';
import { parsePart } from './parse-full.js';
import { scalarNode } from './scanner.js';

/** The whole lines of an entry of a block collection. */
export interface Entry extends Span {
  readonly column: number;
  /** Just after its colon or dash. Undefined where the key is what cannot be read. */
  readonly valueStart: number | undefined;
  /** The number of levels around its value. */
  readonly depth: number;
}

export type Member = YamlPair | { readonly value: YamlNode };

const WORDS = String.raw`(?:[^ \t\r\n:]|:(?![ \t\r\n])| +(?![ \t\r\n#]))*`;
const PLAIN = String.raw`[^ \t\r\n?:,[\]{}#&*!|>'"%@\x60-]${WORDS}(?:(?: *\r?\n)+ +[^ \t\r\n#:]${WORDS})*`;
const QUOTED = String.raw`'(?:[^'\t]|'')*'|"(?:[^"\\\t]|\\[^\t])*"`;
const ONE_SCALAR = new RegExp(String.raw`^( +| *\r?\n +)(${PLAIN}|${QUOTED}) *\r?\n(?: *(?:#[^\r\n]*)?\r?\n)*$`);

const FORMS = {
  "'": ['single', 'single-quoted-scalar'],
  '"': ['double', 'double-quoted-scalar'],
} as const;

/** Undefined where the entry cannot be read apart from the rest of its document. */
export function parseEntry(text: string, entry: Entry, anchors: Anchors): Member | undefined {
  const scalar = wrappedScalar(text, entry);
  if (scalar) return { value: scalar };
  const { root } = parsePart(text, entry, anchors, entry.depth);
  if (!root || !('flow' in root) || root.flow || root.propsStart !== root.start) return undefined;
  const members = root.type === 'map' ? root.pairs : root.items.map((value) => ({ value }));
  return members.length === 1 ? members[0] : undefined;
}

/** The library's lexer is what takes the time, so it is given only the scalar to unquote and fold. */
function wrappedScalar(text: string, { valueStart, end, column }: Entry): YamlScalar | undefined {
  if (valueStart === undefined) return undefined;
  const [, lead = '', source] = ONE_SCALAR.exec(text.slice(valueStart, end)) ?? [];
  if (source === undefined) return undefined;
  const indents = `${lead}${source}`.match(/\n *(?=[^ \r\n])/g) ?? [];
  if (indents.some(({ length }) => length - 1 <= column)) return undefined;
  const [style, type] = FORMS[source[0] as keyof typeof FORMS] ?? ['plain', 'scalar'];
  let isValid = true;
  const { value } = CST.resolveAsScalar({ type, offset: 0, indent: 0, source }, true, () => (isValid = false));
  const start = valueStart + lead.length;
  return isValid ? scalarNode(start, start + source.length, style, value) : undefined;
}

import { lineBreakOf } from '../text/lines.js';
import { readBlockScalar, writeBlockScalar } from './block-scalar.js';
import { columnOf } from './insert.js';
import { type Literal, literalOf, sameLiteral, stringLiteral } from './literal.js';
import type { YamlPair, YamlScalar } from './node.js';
import { doubleQuoted, fitsPlain, isRetyped, singleQuoted, spell, type Syntax, TIMESTAMP } from './quoting.js';
import { refold } from './refold.js';
import { scalarType, shortTag } from './scalar-value.js';
import type { Splice } from './splice.js';

/** A scalar and as much of its surroundings as its spelling depends on. */
export interface ScalarSite {
  readonly scalar: YamlScalar;
  readonly syntax: Syntax;
  /** Undefined for an element of a list. */
  readonly pair: YamlPair | undefined;
  /** Where its key or its dash starts. */
  readonly entryStart: number;
}

/** What the scalar holds once `value` is written: a number or a boolean over a quoted or tagged string is a string. */
export function valueOnceWritten(scalar: YamlScalar, value: Literal): Literal {
  const keptAsText = scalarType(scalar) === 'string' && (scalar.style !== 'plain' || scalar.tag !== undefined);
  return keptAsText && value.type !== 'null' ? stringLiteral(value.text) : value;
}

/** Whether every reader already finds `value` there. A plain `off` is not the string "off" to Kubernetes. */
export function holds(scalar: YamlScalar, value: Literal): boolean {
  const doubtful = value.type === 'string' && scalar.style === 'plain' && !scalar.tag && isRetyped(scalar.text);
  return !doubtful && sameLiteral(literalOf(scalar), value);
}

/** The standard tags that readers reject in front of any other text. */
const TAG_FORMS: Readonly<Record<string, Pick<RegExp, 'test'>>> = {
  '!!int': /^-?\d+$/,
  '!!timestamp': TIMESTAMP,
  '!!binary': {
    test: (text) => /^[A-Za-z\d+/\n]*={0,2}$/.test(text.trimEnd()) && text.replaceAll('\n', '').length % 4 === 0,
  },
};

/** Whether the scalar's tag, if it has one, can stay in front of `value`. */
export function keepsTag(scalar: YamlScalar, value: Literal): boolean {
  if (scalar.tag === undefined) return true;
  const tag = shortTag(scalar.tag);
  if (scalarType(scalar) !== value.type || /^!!(map|seq|set|omap|pairs)$/.test(tag)) return false;
  return TAG_FORMS[tag]?.test(value.text) ?? true;
}

/**
 * The splice that gives a scalar `value`, which comes from `valueOnceWritten`. With `onOneLine`, a block scalar becomes
 * a quoted one: the way out where the lines after it would be read as part of the new block.
 */
export function setScalar(text: string, site: ScalarSite, value: Literal, onOneLine = false): Splice {
  const { scalar, pair } = site;
  const flat = respell(text, site, value, onOneLine);
  const mayFold = value.type === 'string' && !onOneLine;
  const written = mayFold ? refold(scalar, text.slice(scalar.start, scalar.end), flat, value.text) : flat;
  const gap = scalar.start < scalar.end ? '' : pair && pair.colon === undefined ? ': ' : ' ';
  if (keepsTag(scalar, value)) return { start: scalar.start, end: scalar.end, text: gap + written };
  const properties = text.slice(scalar.propsStart, scalar.start) + gap;
  return { start: scalar.propsStart, end: scalar.end, text: properties.replace(/(?<!\S)!\S*[ \t]*/, '') + written };
}

function respell(text: string, { scalar, syntax, entryStart }: ScalarSite, value: Literal, onOneLine: boolean): string {
  const isString = value.type === 'string';
  switch (scalar.style) {
    case 'literal':
    case 'folded': {
      const block = readBlockScalar(text.slice(scalar.start, scalar.end));
      const column = columnOf(text, entryStart);
      const lineBreak = block.ending || lineBreakOf(text);
      const kept = isString && !onOneLine ? writeBlockScalar(block, value.text, column, lineBreak) : undefined;
      return kept ?? (isString ? doubleQuoted(value.text) : value.text) + block.remark + block.ending;
    }
    case 'single':
      return isString ? singleQuoted(value.text) : value.text;
    case 'double':
      return isString ? doubleQuoted(value.text) : value.text;
    case 'plain': {
      // Kubernetes types a scalar after a lone `!` as if it had no tag.
      const typedByTag = scalar.tag !== undefined && scalar.tag !== '!' && keepsTag(scalar, value);
      return typedByTag && fitsPlain(value.text, syntax) ? value.text : spell(value, syntax);
    }
  }
}

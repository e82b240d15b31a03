import type { YamlNode, YamlScalar } from './node.js';

export type ScalarType = 'string' | 'number' | 'boolean' | 'null';
export type ScalarValue = string | number | boolean | null;

const NULL = /^(~|null|Null|NULL|)$/;
const BOOLEAN = /^(true|True|TRUE|false|False|FALSE)$/;
const NUMBER =
  /^([-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/;

const TAGGED: Readonly<Record<string, ScalarType>> = {
  '!!int': 'number',
  '!!float': 'number',
  '!!bool': 'boolean',
  '!!null': 'null',
};

/** A standard tag in its `!!` form, however it is written. */
export function shortTag(tag: string): string {
  return tag.replace(/^!<tag:yaml\.org,2002:(.*)>$/, '!!$1');
}

/** The type under YAML 1.2's core schema. Any tag but the four standard non-string ones gives a string. */
export function scalarType({ style, tag, text }: Pick<YamlScalar, 'style' | 'tag' | 'text'>): ScalarType {
  if (tag !== undefined) return TAGGED[shortTag(tag)] ?? 'string';
  if (style !== 'plain') return 'string';
  if (NULL.test(text)) return 'null';
  if (BOOLEAN.test(text)) return 'boolean';
  return NUMBER.test(text) ? 'number' : 'string';
}

export function isNull(node: YamlNode | undefined): boolean {
  return node?.type === 'scalar' && scalarType(node) === 'null';
}

/** The value under YAML 1.2's core schema. A number may lose digits: compare `text` where they matter. */
export function scalarValue(scalar: YamlScalar): ScalarValue {
  switch (scalarType(scalar)) {
    case 'null':
      return null;
    case 'boolean':
      return scalar.text.toLowerCase() === 'true';
    case 'number':
      return Number(scalar.text.replace(/\.inf$/i, 'Infinity'));
    case 'string':
      return scalar.text;
  }
}

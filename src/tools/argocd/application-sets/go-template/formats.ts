import { stringify } from 'yaml';
import { isFields, isKnown, nameOfUnknown } from '../unknown.js';
import { joinWithin, repeat } from './text.js';
import { asText, type Functions, parseYaml, show, sortedEntries, TemplateError } from './values.js';

const quoted = (value: unknown): string => JSON.stringify(show(value));
const present = (values: unknown[]): unknown[] => values.filter((value) => value !== undefined && value !== null);

function printf(format: unknown, ...values: unknown[]): string | undefined {
  if (!isKnown(format)) return undefined;
  const pending = values.reverse();
  let isSupported = true;
  const text = asText(format).replace(/%(0?)(\d{0,2})(.?)/gs, (_, zero: string, width: string, verb: string) => {
    if (verb === '%') return '%';
    isSupported &&= pending.length > 0;
    const value = pending.pop();
    const verbs: Record<string, string> = { string: 'sqv', bigint: 'dv', boolean: 'tv' };
    const fits = verb !== '' && (nameOfUnknown(value) ? 'sqvdt' : (verbs[typeof value] ?? 'v')).includes(verb);
    isSupported &&= fits && (width === '' || /^\w*$/.test(show(value)));
    return (verb === 'q' ? quoted(value) : show(value)).padStart(Number(width), zero || ' ');
  });
  return isSupported && pending.length === 0 ? text : undefined;
}

function indent(width: unknown, text: unknown): string | undefined {
  if (!isKnown(width)) return undefined;
  const padding = repeat(width, ' ');
  return padding + joinWithin(asText(text).split('\n'), `\n${padding}`);
}

function toJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(toJson).join(',')}]`;
  if (!isFields(value)) return typeof value === 'bigint' ? String(value) : JSON.stringify(value ?? null);
  const entries = sortedEntries(value).map(([key, item]) => `${JSON.stringify(key)}:${toJson(item)}`);
  return `{${entries.join(',')}}`;
}

function fromYaml(text: unknown, fits: (data: unknown) => boolean, empty: unknown): unknown {
  const data = parseYaml(asText(text));
  if (data !== null && !fits(data)) throw new TemplateError('a text is not the YAML that a function expects');
  return data ?? empty;
}

/** Text with unknown parts can be printed, but not a collection that has some. */
const ofPrintable =
  (call: (...values: unknown[]) => unknown) =>
  (...values: unknown[]): unknown =>
    values.every((value) => typeof value === 'string' || isKnown(value)) ? call(...values) : undefined;

export const TOLERANT_FORMAT_FUNCTIONS: Functions = {
  printf: ofPrintable(printf),
  print: ofPrintable((...values) =>
    values
      .map(
        (value, at) =>
          (at > 0 && typeof value !== 'string' && typeof values[at - 1] !== 'string' ? ' ' : '') + show(value),
      )
      .join(''),
  ),
  toString: ofPrintable(show),
  cat: ofPrintable((...values) => present(values).map(show).join(' ')),
  quote: ofPrintable((...values) => present(values).map(quoted).join(' ')),
  squote: ofPrintable((...values) =>
    present(values)
      .map((value) => `'${show(value)}'`)
      .join(' '),
  ),
  indent,
  nindent: (width, text) => (isKnown(width) ? `\n${indent(width, text)}` : undefined),
};

export const FORMAT_FUNCTIONS: Functions = {
  toRawJson: toJson,
  toJson: (value) => toJson(value).replace(/[<>&]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`),
  toYaml: (value) => {
    const layout = { sortMapEntries: true, indentSeq: false, aliasDuplicateObjects: false, lineWidth: 0 };
    return stringify(value ?? null, { version: '1.1', ...layout }).replace(/\n$/, '');
  },
  fromJson: (text) => (/^\s*[[{]/.test(asText(text)) ? parseYaml(asText(text)) : undefined),
  fromYaml: (text) => fromYaml(text, isFields, {}),
  fromYamlArray: (text) => fromYaml(text, Array.isArray, []),
};

import { quote } from '../text/phrases.js';
import { escapeRegExp } from '../text/regexp.js';

export const PARTS = ['team', 'type', 'description'] as const;
export type Part = (typeof PARTS)[number];
export type Parts = Readonly<Partial<Record<Part, string>>>;

export interface Template {
  readonly source: string;
  readonly parts: readonly Part[];
  /** The text before, between and after the parts: one more than there are parts. */
  readonly literals: readonly string[];
}

export class TemplateError extends Error {}

export function parseTemplate(source: string): Template {
  const pieces = source.split(/<([^<>]*)>/);
  const literals = pieces.filter((_, index) => index % 2 === 0);
  const names = pieces.filter((_, index) => index % 2 === 1);
  const fail = (problem: string): never => {
    throw new TemplateError(
      `The pattern ${quote(source)} ${problem}. It is a template such as <team>/<type>/<description>.`,
    );
  };

  const parts = names.map((name) => PARTS.find((part) => part === name) ?? fail(`has the unknown part <${name}>`));
  if (parts.length === 0) fail('has none of <team>, <type> and <description>');
  if (new Set(parts).size < parts.length) fail('has a part twice');
  if (literals.slice(1, -1).includes('')) fail('has two parts with nothing between them');
  const template = { source, parts, literals };
  if (/[<>]/.test(literals.join('')) || !isLegalInGit(fill(template, { team: 'a', type: 'b', description: 'c' }))) {
    fail('has text that no branch name can hold');
  }
  return template;
}

export function fill({ parts, literals }: Template, values: Parts): string {
  return literals[0] + parts.map((part, index) => `${values[part]}${literals[index + 1]}`).join('');
}

/** Reads a name by the template, given a regular expression for each part. */
export function read(
  { parts, literals }: Template,
  name: string,
  shapes: Readonly<Record<Part, string>>,
): Parts | undefined {
  const [first, ...rest] = literals.map(escapeRegExp);
  const source = parts.map((part, index) => `(?<${part}>${shapes[part]})${rest[index]}`).join('');
  return new RegExp(`^${first}${source}$`, 's').exec(name)?.groups;
}

/** The rules of `git check-ref-format`. */
export function isLegalInGit(name: string): boolean {
  return !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|(^|\/)([./]|$)|\.lock(\/|$)|\.$|^-/u.test(name);
}

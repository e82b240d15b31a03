import type { Codeowners } from '../owners/codeowners.js';
import { sortedUnique } from '../text/order.js';
import { quote } from '../text/phrases.js';
import { escapeRegExp } from '../text/regexp.js';
import type { BranchSettings } from './settings.js';
import { isLegalInGit, parseTemplate, type Part, type Parts, read, type Template, TemplateError } from './template.js';

const DEFAULT_PATTERN = '<team>/<type>/<description>';
const DEFAULT_TYPES = ['feat', 'fix', 'chore', 'docs', 'refactor', 'test', 'perf', 'ci', 'build', 'revert'];

/** GitHub's limit of 255 bytes for a ref, less `refs/heads/`. */
export const LONGEST_NAME = 244;

/** What a branch name must be like. */
export interface Convention {
  readonly template: Template;
  /** Undefined allows any lower-case slug. */
  readonly teams: readonly string[] | undefined;
  readonly types: readonly string[];
}

/** Whether `conventionOf` needs the repository's CODEOWNERS. */
export function usesCodeowners({ teams }: BranchSettings): boolean {
  return [teams ?? []].flat().some(isCodeowners);
}

function isCodeowners(team: string): boolean {
  return team.toLowerCase() === 'codeowners';
}

/** Throws `TemplateError` for a pattern that is no template, and for a team or type that no name can hold. */
export function conventionOf(settings: BranchSettings, codeowners: Codeowners | undefined): Convention {
  const template = parseTemplate(settings.pattern ?? DEFAULT_PATTERN);
  const types = settings.types?.length ? settings.types.map((type) => usable('type', type)) : DEFAULT_TYPES;
  if (!settings.teams?.length) return { template, types, teams: undefined };

  const owners = codeowners?.rules.flatMap((rule) => rule.owners).filter((owner) => owner.includes('/')) ?? [];
  const teams = [settings.teams]
    .flat()
    .flatMap((team) => (isCodeowners(team) ? owners : [usable('team', team)]))
    .flatMap(branchNamesOf);
  const aliases = Object.entries(settings.aliases ?? {})
    .filter(([, team]) => branchNamesOf(team).some((name) => teams.includes(name)))
    .map(([alias]) => alias.toLowerCase());
  return { template, types, teams: sortedUnique([...teams, ...aliases]) };
}

/** Rejects a malformed list of teams or types here, since it would otherwise be reported against every branch. */
function usable(part: Part, word: string): string {
  if (isLegalInGit(word)) return word;
  const remedy = 'List plain names, split by comma or line, or as a JSON array.';
  throw new TemplateError(`No branch name can hold the ${part} ${quote(word)}. ${remedy}`);
}

/** `@org/payments-team` is `payments` or `payments-team` in a branch. A plain name is only itself. */
export function branchNamesOf(team: string): string[] {
  const slug = team
    .slice(team.lastIndexOf('/') + 1)
    .replace(/^@/, '')
    .toLowerCase();
  return team.includes('/') ? [...new Set([slug.replace(/(?<=.)-team$/, ''), slug])] : [slug];
}

/** The parts of a valid name. Undefined for any other. */
export function partsOf(name: string, convention: Convention): Parts | undefined {
  const legal = name.length <= LONGEST_NAME && isLegalInGit(name);
  return legal ? read(convention.template, name, shapesOf(convention)) : undefined;
}

export function isValidPart(part: Part, value: string, convention: Convention): boolean {
  return new RegExp(`^(?:${shapesOf(convention)[part]})$`).test(value);
}

function shapesOf({ teams, types }: Convention): Record<Part, string> {
  const oneOf = (words: readonly string[]): string =>
    words
      .toSorted((a, b) => b.length - a.length)
      .map(escapeRegExp)
      .join('|');
  return { team: teams ? oneOf(teams) : '[a-z0-9]+(?:-[a-z0-9]+)*?', type: oneOf(types), description: '[\\w.-]+' };
}

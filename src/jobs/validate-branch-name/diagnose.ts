import { type Convention, isValidPart, LONGEST_NAME } from '../../branch/convention.js';
import { fill, isLegalInGit, type Part, type Parts, read } from '../../branch/template.js';
import { isNearMiss, nearest } from '../../text/nearest.js';
import { listSome, quote } from '../../text/phrases.js';
import { escapeRegExp } from '../../text/regexp.js';

/** Words that people use for a type, and that start a description of that type. */
const TYPE_WORDS: Readonly<Record<string, RegExp>> = {
  feat: /^(features?|add|new|enhancement)$/,
  fix: /^(bug|bugfix|hotfix|patch|fixes)$/,
  docs: /^(doc|documentation|readme)$/,
  chore: /^(bump|update|upgrade|deps|task|maintenance)$/,
  perf: /^performance$/,
  revert: /^rollback$/,
};

export interface Diagnosis {
  /** One sentence for each thing that is wrong. */
  readonly problems: readonly string[];
  /** The nearest valid name. */
  readonly suggestion: string;
}

/** Says what is wrong with a name that `partsOf` refused. */
export function diagnose(fullName: string, convention: Convention): Diagnosis {
  const name = fullName.slice(0, 2 * LONGEST_NAME);
  const { template } = convention;
  const inPlace = read(template, name, { team: '[^/]*?', type: '[^/]*?', description: '.*' });
  const sorted = sortWords(name, convention);
  const validCount = (parts: Parts): number =>
    template.parts.filter((part) => isValidPart(part, parts[part] ?? '', convention)).length;
  const fitsPlaces = inPlace && (typeLike(inPlace.type ?? '', convention) || validCount(inPlace) >= validCount(sorted));
  const parts = fitsPlaces ? inPlace : sorted;

  const problems = template.parts.flatMap((part) => problemOf(part, parts[part], convention) ?? []);
  if (fullName.length > LONGEST_NAME) problems.push(`It is longer than GitHub's limit of ${LONGEST_NAME} characters.`);
  else if (problems.length === 0 && !isLegalInGit(name)) problems.push('git does not allow this name.');
  else if (problems.length === 0) problems.push('Its parts are not in that order, or the text around them differs.');
  return { problems, suggestion: suggest(parts, convention) };
}

/** For a name that lacks the template's shape: finds the type wherever it is, then the team, and the rest describes. */
function sortWords(name: string, convention: Convention): Parts {
  const { parts, literals } = convention.template;
  const fixed = literals.flatMap((literal) => literal.split('/'));
  const words = withSlashes(name, convention)
    .split('/')
    .filter((word) => word !== '' && !fixed.includes(word));
  const take = (part: Part, test: (word: string) => boolean): string | undefined => {
    const index = parts.includes(part) ? words.findIndex(test) : -1;
    const needed = parts.includes('description') && index === words.length - 1;
    return index === -1 || needed ? undefined : words.splice(index, 1)[0];
  };
  const type =
    take('type', (word) => isValidPart('type', word, convention)) ??
    take('type', (word) => typeLike(word, convention) !== undefined);
  const team = take('team', (word) => convention.teams?.includes(word) ?? false) ?? take('team', () => true);
  return { type, team, description: words.join('/') };
}

/** `payments-feat-x` has its team and its type, only with other marks between them. */
function withSlashes(name: string, convention: Convention): string {
  const types = convention.types.map(escapeRegExp).join('|');
  const [, team = '', type, rest] = new RegExp(`^([^/]+?)[-_](${types})[-_/](.+)$`, 's').exec(name) ?? [];
  return isValidPart('team', team, convention) ? `${team}/${type}/${rest}` : name;
}

function problemOf(part: Part, value: string | undefined, convention: Convention): string | undefined {
  const { teams, types } = convention;
  if (value && isValidPart(part, value, convention)) return undefined;
  const rule = {
    team: teams ? `one of ${listSome(teams, 20)}` : 'lower-case letters and digits, joined by "-"',
    type: `one of ${types.join(', ')}`,
    description: 'only ASCII letters, digits, ".", "_" and "-"',
  }[part];
  return value ? `The ${part} ${quote(value, 60)} must be ${rule}.` : `The ${part} is missing: ${rule}.`;
}

function suggest(parts: Parts, convention: Convention): string {
  const { template, teams, types } = convention;
  const slug = simplify(parts.team ?? '', /[^a-zA-Z0-9]+/g)
    .toLowerCase()
    .slice(0, 60)
    .replace(/-$/, '');
  const mentioned = parts.description
    ?.toLowerCase()
    .split(/[^a-z\d]+/)
    .find((word) => teams?.includes(word));
  const team = teams ? nearest(parts.team || (mentioned ?? ''), teams)[0] : slug || 'team';
  const firstWord = /[a-z]+/i.exec(parts.description ?? '')?.[0] ?? '';
  const type = typeLike(parts.type ?? '', convention) ?? typeCalled(firstWord, types) ?? types[0];

  const room = LONGEST_NAME - fill(template, { team, type, description: '' }).length;
  const description = simplify(parts.description ?? '', /[^\w.]+/g)
    .replace(/\.{2,}/g, '.')
    .slice(0, room)
    .replace(/^[.-]+|[.-]+$/g, '')
    .replace(/\.lock$/, '-lock');
  return fill(template, { team, type, description: description || 'change' });
}

/** Drops accents, and turns each run of `unwanted` into one dash. */
function simplify(text: string, unwanted: RegExp): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(unwanted, '-').replace(/^-|-$/g, '');
}

function typeLike(word: string, { types }: Convention): string | undefined {
  const [near = ''] = nearest(word, types);
  return typeCalled(word, types) ?? (word !== '' && isNearMiss(word, near) ? near : undefined);
}

function typeCalled(word: string, types: readonly string[]): string | undefined {
  const lower = word.toLowerCase();
  return (
    types.find((type) => type.toLowerCase() === lower) ??
    types.find((type) => Object.hasOwn(TYPE_WORDS, type) && TYPE_WORDS[type]?.test(lower))
  );
}

// Which updates a setting of Renovate applies to.
import { parseExpression } from '@babel/parser';
import type { Node } from '@babel/types';
import { elementsOf, keyOf, propertiesOf, valueOf } from '../documents/json.js';
import { siteOf } from '../languages/babel.js';
import { addPatterns, always, type Conditions, type Reach } from './reach.js';

/** An object of the configuration, with the keys that lead to it and the objects that hold it. */
interface Section {
  readonly node: Node;
  readonly keys: readonly string[];
  readonly outer: readonly Node[];
}

const SELECTS =
  /^(match[A-Z]\w*|package(Name|Pattern)s?|depTypeList|updateTypes|managers|datasources|paths|languages|baseBranch(es|List|Patterns)|sourceUrlPrefixes|enabledManagers|includePaths)$/;
const EXCLUDES = /^(exclude[A-Z]\w*|ignoreDeps|ignorePaths)$/;
/** Renovate takes a package that any of these matches. */
const NAMES = /^(?:match)?(package|dep)(?:Name|Pattern|Prefixe)s?$/i;
const HOURS: Readonly<Record<string, number>> = { mi: 1 / 60, h: 1, d: 24, w: 168, mo: 720, y: 8760 };

/** Undefined for an offset in no object. `source` is JSON or JSON5 that parses. */
export function renovateReaches(source: string): (offset: number) => Reach | undefined {
  const sections = sectionsOf(parseExpression(source, { errorRecovery: true, attachComment: false }), [], []);
  const turnedOff = sections.filter(({ node }) => textsOf(valueOf(node, 'automerge')).join() === 'false');
  return (offset) => {
    const own = sections.findLast(({ node }) => siteOf(node).start <= offset && offset < siteOf(node).end);
    if (!own) return undefined;
    const unless = turnedOff.filter((section) => overrides(section, own)).map(selectionOf);
    return { cases: [conditionsOf(own)], unless };
  };
}

function sectionsOf(node: Node, keys: readonly string[], outer: readonly Node[]): Section[] {
  if (node.type !== 'ObjectExpression') return elementsOf(node).flatMap((each) => sectionsOf(each, keys, outer));
  const inner = propertiesOf(node).flatMap((each) => sectionsOf(each.value, [...keys, keyOf(each)], [...outer, node]));
  return [{ node, keys, outer }, ...inner];
}

/** A later package rule beats an earlier one, and any beats the other settings. */
function overrides(section: Section, own: Section): boolean {
  const isRule = ({ keys }: Section): boolean => keys.includes('packageRules');
  if (!isRule(own)) return section.keys.length > own.keys.length || isRule(section);
  return isRule(section) && siteOf(section.node).start > siteOf(own.node).start;
}

/** The updates that a section selects. What the file's root selects counts only for a setting of the root. */
function selectionOf({ node, keys, outer }: Section): Conditions {
  const conditions = always();
  for (const key of keys.filter((each) => each !== 'packageRules')) {
    if (/^(major|minor|patch|pin|digest|pinDigest|lockFileMaintenance)$/.test(key))
      addPatterns(conditions, 'matchUpdateTypes', [key]);
    else conditions.all.push(`under ${key}`);
  }
  for (const property of [...outer.slice(1), node].flatMap(propertiesOf)) {
    const [key, values] = [keyOf(property), textsOf(property.value)];
    const name = NAMES.exec(key)?.[1]?.toLowerCase() ?? key;
    if (EXCLUDES.test(key)) conditions.all.push(...values.map((value) => `${key} ${value}`));
    if (!SELECTS.test(key)) continue;
    const asPattern = (value: string): string =>
      /Patterns?$/.test(key) ? `/${value}/` : key.endsWith('Prefixes') ? `${value}**` : value;
    addPatterns(conditions, name, values.map(asPattern));
  }
  return conditions;
}

/** The selection, and what an update must pass before it is merged. */
function conditionsOf(section: Section): Conditions {
  const setting = (key: string): string =>
    [...section.outer, section.node].flatMap((node) => textsOf(valueOf(node, key))).at(-1) ?? '';
  const conditions = selectionOf(section);
  if (setting('ignoreTests') !== 'true') conditions.all.push('tests pass');
  if (setting('automergeType') !== 'branch') conditions.all.push('has a pull request');
  if (setting('enabled') === 'false') conditions.all.push('never');
  if (setting('dependencyDashboardApproval') === 'true') conditions.all.push('approved');
  const age = setting('minimumReleaseAge') || `${setting('stabilityDays')} days`;
  const [, amount = '0', unit = ''] = /^([\d.]+) *(mi|mo|[hdwy])/i.exec(age) ?? [];
  return { ...conditions, wait: Number(amount) * (HOURS[unit.toLowerCase()] ?? 0) };
}

function textsOf(node: Node | undefined): string[] {
  if (node?.type === 'StringLiteral' || node?.type === 'BooleanLiteral' || node?.type === 'NumericLiteral')
    return [String(node.value)];
  return elementsOf(node).flatMap(textsOf);
}

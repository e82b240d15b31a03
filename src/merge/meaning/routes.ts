import { entriesOf, itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import { otherSide, SIDES } from '../three.js';
import type { ValueIds } from '../value-ids.js';
import { elementsOf, type Rule } from './site.js';

/** A list in which the first element that matches wins. */
interface Router {
  readonly where: RegExp;
  /** The key with a route's alternative matches. Without one, the route itself is its match. */
  readonly matches?: string;
  /** Whether a key of a match is a condition. */
  readonly isCondition: (key: string) => boolean;
  /** Whether a route keeps what it matches from the later ones. */
  readonly stops: (route: YamlNode) => boolean;
  /** Where routes have only a verdict, one that hides another with the same verdict does no harm. */
  readonly verdict?: string;
}

const hasAny =
  (...keys: string[]) =>
  (route: YamlNode): boolean =>
    keys.some((key) => valueAt(route, key));
const MATCHERS = ['match', 'match_re', 'matchers', 'object_matchers'];

const ROUTERS: readonly Router[] = [
  {
    where: /(^VirtualService:spec|virtualService\w*(\[])?)\.(http|tls|tcp)$/i,
    matches: 'match',
    isCondition: (key) => key !== 'name' && key !== 'statPrefix',
    stops: hasAny('route', 'redirect', 'directResponse', 'delegate'),
  },
  // Envoy
  { where: /virtual_?hosts\[]\.routes$/i, matches: 'match', isCondition: () => true, stops: hasAny('match') },
  // Alertmanager and Grafana
  {
    where: /(route|policies\[])\.routes(\[]\.routes)*$/,
    isCondition: (key) => MATCHERS.includes(key),
    stops: (route) => hasAny('receiver', ...MATCHERS)(route) && textOf(valueAt(route, 'continue')) !== 'true',
  },
  // cloudflared
  {
    where: /[:.]ingress$/,
    isCondition: (key) => key !== 'service' && key !== 'originRequest',
    stops: (route) => /^(\w+:|hello_world$)/.test(textOf(valueAt(route, 'service')) ?? ''),
  },
  // SOPS
  { where: /^:creation_rules$/, isCondition: (key) => /^(path|filename)_regex$/.test(key), stops: () => true },
  // The API server's audit policy
  {
    where: /^Policy:rules$/,
    isCondition: (key) => !/^(level|omit\w+)$/.test(key),
    stops: hasAny('level'),
    verdict: 'level',
  },
  // Calico, and admin network policies
  {
    where: /NetworkPolicy:spec\.(ingress|egress)$/,
    isCondition: (key) => !/^(action|name|metadata)$/.test(key),
    stops: (route) => /^(Allow|Deny|Pass)$/.test(textOf(valueAt(route, 'action')) ?? ''),
    verdict: 'action',
  },
];

/** A match's conditions, by field, as in `uri.prefix`. */
type Match = ReadonlyMap<string, string>;

const ALWAYS = /^((uri\.)?prefix \/?|(uri\.regex|path_regex) \^?\/?\.\*\$?|hostname \*)$/;

/** A route that works for the side that wrote it stands, once merged, behind one that takes all it would match. */
export const shadowed: Rule = (site) => {
  const router = site.merged.type === 'list' ? ROUTERS.find(({ where }) => where.test(site.trail)) : undefined;
  if (!router) return undefined;
  const { values } = site.location.run;
  const known = new Map<YamlNode, Match[]>();
  const matchesOf = (route: YamlNode): Match[] => {
    const matches = known.get(route) ?? readMatches(route, router, values);
    known.set(route, matches);
    return matches;
  };
  const verdictOf = (route: YamlNode): unknown => (router.verdict ? textOf(valueAt(route, router.verdict)) : route);
  const hides = (first: YamlNode, later: YamlNode): boolean =>
    matchesOf(later).every((match) => matchesOf(first).some((wider) => covers(wider, match))) &&
    router.stops(first) &&
    verdictOf(first) !== verdictOf(later);
  const isHidden = (route: YamlNode | undefined, list: YamlNode): boolean => {
    const routes = itemsOf(list);
    return route !== undefined && routes.slice(0, routes.indexOf(route)).some((first) => hides(first, route));
  };

  const isLost = elementsOf(site).some((route) => {
    if (!isHidden(route.merged, site.merged)) return false;
    return SIDES.some((side) => {
      const [own, other] = [route[side], otherSide(side)];
      if (!own || isHidden(own, site[side])) return false;
      const isUntouched = route.base !== undefined && values.content(route.base) === values.content(own);
      return !isUntouched || !isHidden(route[other], site[other]);
    });
  });
  return isLost ? { reason: 'shadowed' } : undefined;
};

function readMatches(route: YamlNode, { matches, isCondition }: Router, values: ValueIds): Match[] {
  const given = matches === undefined ? route : valueAt(route, matches);
  const alternatives = given?.type === 'list' && given.items.length > 0 ? itemsOf(given) : [given];
  const read = (node: YamlNode): string => textOf(node) ?? `#${values.content(node)}`;
  const conditionsOf = ([key, node]: [string, YamlNode]): [string, string][] => {
    if (node.type === 'map') return [...entriesOf(node)].map(([inner, value]) => [`${key}.${inner}`, read(value)]);
    if (node.type === 'list' && MATCHERS.includes(key))
      return itemsOf(node).map((item) => [`${key} ${read(item)}`, '']);
    return [[key, read(node)]];
  };
  return alternatives.map(
    (match) =>
      new Map(
        [...entriesOf(match)]
          .filter(([key]) => isCondition(key))
          .flatMap(conditionsOf)
          .filter((condition) => !ALWAYS.test(condition.join(' '))),
      ),
  );
}

/** Whether all that meets `narrow` meets `wide` too. */
function covers(wide: Match, narrow: Match): boolean {
  for (const [field, text] of wide) {
    if (narrow.get(field) === text) continue;
    const stem = field.endsWith('prefix') ? field.slice(0, -'prefix'.length) : undefined;
    if (stem === undefined || !['prefix', 'exact', 'path'].some((way) => narrow.get(stem + way)?.startsWith(text)))
      return false;
  }
  return true;
}

import { holdsResources } from '../../kubernetes/lists/identify.js';
import { ROOT_TRAIL, trailAt, trailBelow } from '../../kubernetes/trail.js';
import { newClash } from '../../kubernetes/unions.js';
import { entriesOf, isMergeKey, itemsOf, textOf, type YamlDocument, type YamlNode } from '../../yaml/node.js';
import type { Location } from '../location.js';
import { allOf, mapThree, SIDES, type Three } from '../three.js';
import { cancelled } from './cancelled.js';
import { embeddedRoots } from './embedded.js';
import { emptied } from './emptied.js';
import { patchesCollide } from './json-patches.js';
import { shadowed } from './routes.js';
import { elementsOf, type Fault, type Rule, type Site } from './site.js';

const exclusive: Rule = ({ merged, ours, theirs, trail }) => {
  const clash = merged.type === 'map' ? newClash(merged, [ours, theirs], trail) : undefined;
  return clash && { reason: 'exclusive', keys: clash.map(({ key }) => key) };
};

const RULES: readonly Rule[] = [exclusive, emptied, cancelled, patchesCollide, shadowed];

type Versions = Three<YamlNode | undefined> & { readonly merged: YamlNode | undefined };
type Found = readonly [Site, Fault];

/**
 * Records a conflict wherever a cleanly merged document means what neither side meant, and tells the run to keep those
 * places apart. False if there is none.
 */
export function checkMeaning(result: YamlDocument, roots: Three<YamlNode | undefined>, location: Location): boolean {
  const { values, keptApart } = location.run;
  const seen = new Set<YamlNode>();

  /** What one side wrote in full is what that side meant, unless an alias brings the other side's change into it. */
  const isBlend = ({ merged, ...sides }: Site): boolean =>
    (result.aliases.length > 0 && merged.type !== 'scalar') ||
    SIDES.every((side) => values.content(sides[side]) !== values.content(merged));

  const visit = (versions: Versions, trail: string, at: () => Location, parent?: YamlNode): Found[] => {
    const { base, ours, theirs, merged } = versions;
    if (!merged || !ours || !theirs || seen.has(merged)) return [];
    const plain = { base, ours, theirs, merged, parent, trail, location };
    if (!isBlend(plain)) return [];
    seen.add(merged);
    const site = { ...plain, trail: trailAt(merged, trail), location: at() };
    const inner = below(site);
    if (inner.length > 0) return inner;
    for (const rule of RULES) {
      const fault = rule(site);
      if (fault) return [[site, fault]];
    }
    return [];
  };

  const below = (site: Site): Found[] => {
    const { merged, trail, location: here } = site;
    if (merged.type === 'map') {
      const maps = mapThree(site, entriesOf);
      return [...entriesOf(merged)].flatMap(([key, value]) => {
        const nodes = { ...mapThree(maps, (map) => map.get(key)), merged: value };
        return visit(
          nodes,
          trailBelow(trail, merged, key),
          () => here.at({ type: 'key', key }, nodes.ours?.start),
          merged,
        );
      });
    }
    if (merged.type === 'list') {
      return elementsOf(site).flatMap((element) => {
        const offset = element.ours?.start;
        const at = (): Location =>
          holdsResources(here) ? here.inResource(element, offset) : here.at(element.segment, offset);
        return visit(element, trailBelow(trail, merged), at, merged);
      });
    }
    // What is found in embedded YAML is reported at the text, which is masked as a whole if it holds a secret.
    const embedded = mapThree(site, embeddedRoots);
    return embeddedRoots(merged)
      .flatMap((root, index) =>
        visit({ ...mapThree(embedded, (all) => all[index]), merged: root }, ROOT_TRAIL, () => here),
      )
      .map(([, { reason }]) => [site, { reason }]);
  };

  const found = visit({ ...roots, merged: result.root }, ROOT_TRAIL, () => location);
  for (const [site, fault] of found) {
    site.location.conflict(fault.reason, shownParts(site, fault));
    keptApart.add(site.ours);
  }
  return found.length > 0;
}

/** The three versions without what has no part in the fault, which could push the rest out of a message. */
function shownParts(site: Site, { reason, keys }: Fault): Three<YamlNode | undefined> {
  const { values } = site.location.run;
  const contents = allOf(site).map((node) => new Set(itemsOf(node).map((item) => values.content(item))));
  const isChanged = (item: YamlNode): boolean => !contents.every((all) => all.has(values.content(item)));
  return mapThree<YamlNode | undefined, YamlNode | undefined>(site, (node) => {
    if (node?.type === 'list' && reason !== 'emptied') return { ...node, items: itemsOf(node).filter(isChanged) };
    if (node?.type !== 'map' || !keys) return node;
    return { ...node, pairs: node.pairs.filter(({ key }) => isMergeKey(key) || keys.includes(textOf(key) ?? '')) };
  });
}

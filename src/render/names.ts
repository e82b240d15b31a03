import type { Variant } from '../deployment/tool.js';
import { groupBy } from '../text/multimap.js';

/** Fit for a part of a file's name. */
export function plainLabel(text: string): string {
  return text.replace(/[^\w.-]+/g, '-').replace(/^\.+$/, '-');
}

/** Hands out each name once. */
export class Names {
  private readonly taken: Set<string>;

  constructor(taken: Iterable<string> = []) {
    this.taken = new Set(taken);
  }

  take(wanted: string): string {
    let name = wanted;
    for (let serial = 2; this.taken.has(name); serial++) name = `${wanted}~${serial}`;
    this.taken.add(name);
    return name;
  }
}

/** The label of each variant of one directory. Those that share one get what tells their deployments apart. */
export function distinctLabels(variants: readonly Variant[]): Map<Variant, string | undefined> {
  const labels = new Map<Variant, string | undefined>();
  for (const [label, alike] of groupBy(variants, (variant) => variant.label)) {
    const spread = (way: Way): number => new Set(alike.map(way)).size;
    const best = alike.length > 1 ? WAYS.reduce((a, b) => (spread(b) > spread(a) ? b : a)) : () => label;
    for (const variant of alike) {
      const own = best(variant);
      labels.set(variant, own ? plainLabel(own) : undefined);
    }
  }
  return labels;
}

type Way = (variant: Variant) => string | undefined;

const ownLabel: Way = ({ label }) => label;
const objectName: Way = ({ deployment }) => deployment?.instance ?? deployment?.name;
const namespace: Way = ({ deployment }) => deployment?.targetNamespace ?? deployment?.namespace;

/** The last `depth` parts of the directory, or the chart's label, from which a deployment descends. */
const home =
  (depth: number): Way =>
  ({ deployment }) =>
    (deployment?.object.lineage?.cluster ?? deployment?.file)
      ?.split(/[/@]/)
      .filter((part) => part !== 'flux-system')
      .slice(-depth)
      .join('-');

const joined =
  (...ways: Way[]): Way =>
  (variant) =>
    ways.flatMap((way) => way(variant) ?? []).join('-');

/** The briefest first. */
const WAYS: readonly Way[] = [
  objectName,
  joined(ownLabel, home(1)),
  joined(ownLabel, namespace),
  joined(objectName, home(1)),
  joined(objectName, home(2)),
  joined(objectName, namespace, home(3)),
];

// What the repo server's `kustomize edit` commands do to a kustomization.
import type { Failure } from '../../deployment/rendering.js';
import type { Value } from '../../kubernetes/values.js';
import { compareText } from '../../text/order.js';
import { quote } from '../../text/phrases.js';
import { at, listAt, textAt, textsAt } from '../../yaml/data-access.js';
import type { KustomizationData } from '../kustomize/edit.js';
import { parseImage } from '../kustomize/images.js';
import { entriesOf } from './options.js';

type Pairs = Readonly<Record<string, string>>;

/** The `kustomize` options of a source, with their variables filled in. */
export interface KustomizeOptions {
  readonly namePrefix: string;
  readonly nameSuffix: string;
  readonly namespace: string;
  readonly images: readonly string[];
  readonly replicas: readonly { readonly name: string; readonly count: string }[];
  readonly commonLabels: Pairs;
  readonly commonAnnotations: Pairs;
  readonly patches: readonly Value[];
  readonly components: readonly string[];
  readonly forceCommonLabels: boolean;
  readonly forceCommonAnnotations: boolean;
  readonly labelWithoutSelector: boolean;
  readonly labelIncludeTemplates: boolean;
}

export function edited(written: KustomizationData, options: KustomizeOptions): KustomizationData | Failure {
  const { namePrefix, nameSuffix, namespace, images, replicas, commonLabels, commonAnnotations } = options;
  const hasLabels = Object.keys(commonLabels).length > 0;
  const includeTemplates = options.labelIncludeTemplates;
  const labels = listAt(written, 'labels');
  const own = labels.find(
    (entry) => at(entry, 'includeSelectors') !== true && (at(entry, 'includeTemplates') === true) === includeTemplates,
  );
  const present = options.labelWithoutSelector ? at(own, 'pairs') : written.commonLabels;

  const [image, count] = [images.find((each) => !imageEntry(each)), replicas.find((each) => !/^\d+$/.test(each.count))];
  const failure = [
    image !== undefined && `The image ${quote(image)} of the Application has no new name, tag or digest.`,
    count && `The replica count of ${quote(count.name)} in the Application is no whole number.`,
    hasLabels &&
      includeTemplates &&
      !options.labelWithoutSelector &&
      'labelIncludeTemplates needs labelWithoutSelector.',
    !options.forceCommonLabels && clash(present, commonLabels, 'forceCommonLabels'),
    !options.forceCommonAnnotations && clash(written.commonAnnotations, commonAnnotations, 'forceCommonAnnotations'),
  ].find(Boolean);
  if (failure) return { failure };

  const pairs = added(present, commonLabels);
  const entry = { includeTemplates, ...Object.fromEntries(entriesOf(own)), pairs };
  const withEntry = own ? labels.map((each) => (each === own ? entry : each)) : [...labels, entry];
  const changes = {
    ...Object.fromEntries(Object.entries({ namePrefix, nameSuffix, namespace }).filter(([, text]) => text !== '')),
    ...(hasLabels && (options.labelWithoutSelector ? { labels: withEntry } : { commonLabels: pairs })),
    ...(images.length > 0 && { images: withImages(listAt(written, 'images'), images) }),
    replicas: byName([
      ...replicas.map(({ name, count }) => ({ name, count: Number(count) })).reverse(),
      ...listAt(written, 'replicas'),
    ]),
    commonAnnotations: added(written.commonAnnotations, commonAnnotations),
    patches: [...listAt(written, 'patches'), ...options.patches],
    components: [...new Set([...textsAt(written, 'components'), ...options.components])],
  };
  return { ...written, ...changes } as KustomizationData;
}

function clash(present: unknown, pairs: Pairs, force: string): string | undefined {
  const name = Object.keys(pairs).find((key) => at(present, key) !== undefined);
  return name && `The Application and the kustomization both set ${quote(name)}. Remove one, or set ${force}.`;
}

function added(present: unknown, pairs: Pairs): object {
  return { ...Object.fromEntries(entriesOf(present)), ...pairs };
}

/** An image replaces the whole entry of its name, but for the parts that it gives as `*`. */
function withImages(present: readonly unknown[], images: readonly string[]): unknown[] {
  const entries = images
    .map(imageEntry)
    .filter((entry) => entry !== undefined)
    .reverse();
  const kept = (entry: Pairs): object => {
    const old = present.find((each) => textAt(each, 'name') === entry.name);
    const parts = Object.entries(entry).map(([key, text]) => [key, text === '*' ? at(old, key) : text] as const);
    return Object.fromEntries(parts.filter(([, text]) => text));
  };
  return byName([...entries.map(kept), ...present]);
}

/** From `name=new:tag@digest`, of which some part beside the name must be there. */
function imageEntry(image: string): Pairs | undefined {
  const [first = '', second] = image.split('=');
  const { name, tag: newTag, digest } = parseImage(second ?? first);
  if (second) return { name: first, newName: name, newTag, digest };
  return second === undefined && newTag + digest !== '' ? { name, newTag, digest } : undefined;
}

/** The first entry of each name, sorted. */
function byName(entries: readonly unknown[]): unknown[] {
  const named = new Map(entries.toReversed().map((entry) => [textAt(entry, 'name') ?? '', entry]));
  return [...named].sort(([a], [b]) => compareText(a, b)).map(([, entry]) => entry);
}

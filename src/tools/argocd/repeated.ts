// Of several resources with one identity, Argo CD applies the last.
import type { Rendering } from '../../deployment/rendering.js';
import type { Source } from '../../deployment/source.js';
import { documentsOf } from '../../kubernetes/manifests.js';
import { readResources, type Resource } from '../../kubernetes/resources.js';
import { valueOf } from '../../kubernetes/values.js';

/**
 * A source as its Application applies it: in the destination's namespace, and without what it repeats or what `later`
 * sources of the Application give too.
 */
export function asApplied(source: Source, later: readonly Source[], namespace: string | undefined): Source {
  return {
    ...source,
    key: JSON.stringify([source.key, namespace, later.map(({ key }) => key)]),
    readsNoFiles: [source, ...later].every(({ readsNoFiles }) => readsNoFiles),
    traits: async (tree) => {
      const traits = await source.traits(tree);
      return { ...traits, namespace: namespace ?? traits.namespace };
    },
    async render(context) {
      const rendering = await source.render(context);
      const manifests = manifestsOf(rendering);
      if (manifests === undefined) return rendering;
      const others = await Promise.all(later.map((other) => other.render(context)));
      const winners = others.flatMap((other) => documentsOf(manifestsOf(other) ?? ''));
      const applied = { manifests: withoutRepeats(manifests, winners, namespace) };
      return 'failure' in rendering ? { ...rendering, partial: applied } : applied;
    },
  };
}

function manifestsOf(rendering: Rendering | undefined): string | undefined {
  return rendering && ('failure' in rendering ? manifestsOf(rendering.partial) : rendering.manifests);
}

function withoutRepeats(manifests: string, winners: readonly string[], destination: string | undefined): string {
  const documents = documentsOf(manifests);
  if (winners.length === 0 && !mayRepeat(documents)) return manifests;
  const seen = new Set<string>();
  const isLast = ({ id: { group, kind, namespace = destination, name } }: Resource): boolean => {
    const identity = JSON.stringify([group, kind, namespace, name]);
    return name === undefined || (!seen.has(identity) && !!seen.add(identity));
  };
  for (const resource of winners.flatMap(resourcesOrNone)) isLast(resource);
  const kept = documents.toReversed().flatMap((document) => {
    const all = resourcesOrNone(document);
    const last = all.toReversed().filter(isLast);
    return last.length === all.length ? [document] : last.map(({ node }) => JSON.stringify(valueOf(node)));
  });
  return kept
    .map((document) => document.replace(/(?<!\n)$/, '\n'))
    .reverse()
    .join('---\n');
}

/** Spares most renders from being parsed: false where each document plainly shows a kind and a name of its own. */
function mayRepeat(documents: readonly string[]): boolean {
  const seen = new Set<string>();
  return documents.some((document) => {
    if (!document.includes('kind')) return false;
    const kind = /^kind: ["']?(\w+)/m.exec(document)?.[1];
    const name = /^metadata:[ \r]*\n(?: {2}.*\r?\n)*? {2}name: ["']?([\w.:-]+)/m.exec(document)?.[1];
    return !kind || !name || seen.size === seen.add(`${kind}/${name}`).size;
  });
}

/** What does not parse is left for the diff to report. */
function resourcesOrNone(document: string): Resource[] {
  const read = readResources(document);
  return 'failure' in read ? [] : read.resources;
}
